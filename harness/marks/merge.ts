/** Puts several people's marks together. Where they disagree it says so, and chooses neither. */
import { groupBy } from "../intake/layouts/layout.ts";
import { keyOf, type Mark } from "./sheet.ts";

/** Different marks, or rival comments, for one student's item. */
export type Conflict = readonly [Mark, ...Mark[]];

export interface Merged {
  readonly agreed: readonly Mark[];
  readonly conflicts: readonly Conflict[];
}

export function joined(texts: readonly (string | undefined)[], separator: string): string | undefined {
  const distinct = [...new Set(texts.flatMap((text) => text || []))];
  // Importing a file twice must add nothing to what was joined the first time.
  const isPartOf = (text: string, whole: string): boolean =>
    whole !== text && `${separator}${whole}${separator}`.includes(`${separator}${text}${separator}`);
  return distinct.filter((text) => !distinct.some((whole) => isPartOf(text, whole))).join(separator) || undefined;
}

export const BETWEEN_COMMENTS = " / ";
export const BETWEEN_MARKERS = " and ";

function asOne(rows: Conflict): Mark {
  const marking = rows.filter(({ marks }) => marks !== undefined);
  const credited = marking.length > 0 ? marking : rows;
  return {
    ...(marking[0] ?? rows[0]),
    comment: joined(
      rows.map(({ comment }) => comment),
      BETWEEN_COMMENTS,
    ),
    marker: joined(
      credited.map(({ marker }) => marker),
      BETWEEN_MARKERS,
    ),
    submission: marking.findLast(({ submission }) => submission !== undefined)?.submission,
    others: Object.assign({}, ...rows.map(({ others }) => others)),
  };
}

export function merge(rows: readonly Mark[]): Merged {
  const groups = [...groupBy(rows, keyOf).values()];
  const shareIn = ({ marks, outOf }: Mark): number[] => (marks === undefined ? [] : [marks / (outOf || 1)]);
  const isAgreed = (group: Conflict): boolean => new Set(group.flatMap(shareIn)).size <= 1;
  return { agreed: groups.filter(isAgreed).map(asOne), conflicts: groups.filter((group) => !isAgreed(group)) };
}

/** It tells the marks where those differ, and otherwise the comments. */
export function describeConflict(conflict: Conflict): string {
  const differ = (field: "marks" | "outOf"): boolean => new Set(conflict.map((mark) => mark[field])).size > 1;
  const opinions = conflict.map(({ marks, outOf, comment, marker, place }) => {
    const number = marks === undefined ? "no mark" : `${marks}${differ("outOf") && outOf ? ` out of ${outOf}` : ""}`;
    const words = comment ? `"${comment}"` : "no comment";
    const opinion = differ("marks") || differ("outOf") ? number : words;
    return `${opinion}${marker === undefined ? "" : ` from ${marker}`} (${place})`;
  });
  return `${conflict[0].student}, ${conflict[0].item}: ${opinions.join(", but ")}.`;
}
