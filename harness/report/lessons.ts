/** Puts a class's findings in the order in which to reteach them. */
import type { FindingTally } from "./overview.ts";

/** One student with two failures says nothing of whether one brings the other. */
const FEWEST_TO_FOLLOW = 2;

function isEffect({ id, knockOn }: FindingTally): boolean {
  return knockOn === true || id === "blocked";
}

/** A failure with no known mistake is taken for an effect too, if it only ever comes with one earlier in the rubric. */
function follows(effect: FindingTally, cause: FindingTally): boolean {
  const mayFollow =
    effect.id === "check-failed" && effect.students.length >= FEWEST_TO_FOLLOW && cause.position < effect.position;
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
    else if (isEffect(finding)) strays.push(finding);
    else effects.set(finding, []);
  }
  const chains = [...effects].map(([cause, after]) => [cause, ...after]).sort((a, b) => costOf(b) - costOf(a));
  return [...chains.flat(), ...strays, ...ranked.filter(({ cost }) => cost === 0)];
}
