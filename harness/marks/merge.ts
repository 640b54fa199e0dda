/** Puts several people's marks together. Where they disagree it says so, and chooses neither. */
import { keyOf, type Mark } from "./sheet.ts";

/** Different marks for one student's item. */
export type Conflict = readonly [Mark, ...Mark[]];

export interface Merged {
  readonly agreed: readonly Mark[];
  readonly conflicts: readonly Conflict[];
}

function joined(texts: readonly (string | undefined)[], separator: string): string | undefined {
  const distinct = [...new Set(texts.filter((text) => text !== undefined))];
  // Importing a file twice must add nothing to what was joined the first time.
  const isPartOf = (text: string, whole: string): boolean =>
    whole !== text && `${separator}${whole}${separator}`.includes(`${separator}${text}${separator}`);
  return distinct.filter((text) => !distinct.some((whole) => isPartOf(text, whole))).join(separator) || undefined;
}

function asOne(marks: Conflict): Mark {
  return {
    ...marks[0],
    marks: marks.find((mark) => mark.marks !== undefined)?.marks,
    comment: joined(
      marks.map(({ comment }) => comment),
      " / ",
    ),
    marker: joined(
      marks.map(({ marker }) => marker),
      " and ",
    ),
    submission: marks.findLast(({ submission }) => submission !== undefined)?.submission,
    others: Object.assign({}, ...marks.map(({ others }) => others)),
  };
}

export function merge(marks: readonly Mark[]): Merged {
  const groups = new Map<string, Conflict>();
  for (const mark of marks) {
    const earlier = groups.get(keyOf(mark));
    groups.set(keyOf(mark), earlier === undefined ? [mark] : [...earlier, mark]);
  }
  const isAgreed = (group: Conflict): boolean => new Set(group.flatMap((mark) => mark.marks ?? [])).size <= 1;
  return {
    agreed: [...groups.values()].filter(isAgreed).map(asOne),
    conflicts: [...groups.values()].filter((group) => !isAgreed(group)),
  };
}

export function describeConflict(conflict: Conflict): string {
  const opinions = conflict
    .filter(({ marks }) => marks !== undefined)
    .map(({ marks, marker, place }) => `${marks}${marker === undefined ? "" : ` from ${marker}`} (${place})`);
  return `${conflict[0].student}, ${conflict[0].item}: ${opinions.join(", but ")}.`;
}
