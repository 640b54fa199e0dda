/** Puts a class's findings in the order in which to reteach them. */

/** One kind of finding, across a class. Students are given by their place in its rows. */
export interface FindingTally {
  readonly id: string;
  /** What is wrong, where it is no known mistake but a crash, an endless loop or a failed build. */
  readonly symptom?: string;
  /** The titles of the items that it was found in. */
  readonly items: string[];
  /** The titles of the checks that failed, where it is no known mistake. */
  readonly checks: string[];
  /** The place in the rubric of the first of the items. */
  position: number;
  /** Present if the spec says so, or if everyone who has it also has the cause that is listed before it. */
  readonly knockOn?: true;
  /** The commonest way in which it showed. */
  example: string;
  hint?: string;
  cost: number;
  readonly students: number[];
}

/** One student with two failures says nothing of whether one brings the other. */
const FEWEST_TO_FOLLOW = 2;

function isEffect({ id, symptom, knockOn }: FindingTally): boolean {
  return knockOn === true || (id === "blocked" && symptom === undefined);
}

/**
 * A failure with no known mistake is taken for an effect too, if it only ever comes with a known one earlier in the
 * rubric. Of two such failures, nothing says that one brings the other.
 */
function follows(effect: FindingTally, cause: FindingTally): boolean {
  const mayFollow =
    effect.id === "check-failed" &&
    !["check-failed", "blocked"].includes(cause.id) &&
    effect.students.length >= FEWEST_TO_FOLLOW &&
    cause.position < effect.position;
  if (isEffect(cause) || !(isEffect(effect) || mayFollow)) return false;
  const had = new Set(cause.students);
  return effect.students.every((student) => had.has(student));
}

function costOf(chain: readonly FindingTally[]): number {
  return chain.reduce((sum, { cost }) => sum + cost, 0);
}

/** The dearest causes first, each with its own effects; then effects of several causes; and last whatever costs nothing. */
export function lessonsOf(findings: readonly FindingTally[]): FindingTally[] {
  const ranked = findings.toSorted((a, b) => b.cost - a.cost || b.students.length - a.students.length);
  const costly = ranked.filter(({ cost }) => cost > 0);
  const effects = new Map<FindingTally, FindingTally[]>();
  const strays: FindingTally[] = [];
  const causes = costly.filter((finding) => !isEffect(finding)).sort((a, b) => a.position - b.position);
  for (const finding of [...causes, ...costly.filter(isEffect)]) {
    const possible = [...effects.keys()].filter((other) => follows(finding, other));
    const cause = possible.findLast(({ position }) => position <= finding.position) ?? possible[0];
    if (cause !== undefined) effects.get(cause)?.push({ ...finding, knockOn: true });
    else if (isEffect(finding)) strays.push({ ...finding, knockOn: true });
    else effects.set(finding, []);
  }
  const chains = [...effects].map(([cause, after]) => [cause, ...after]).sort((a, b) => costOf(b) - costOf(a));
  return [...chains.flat(), ...strays, ...ranked.filter(({ cost }) => cost === 0)];
}
