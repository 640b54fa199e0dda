/** Charges a wrong function once: where another that relies on it fails too, a person decides. */
import type { Check } from "../assignment/assignment.ts";
import type { Submission } from "../assignment/submission.ts";
import { review, type Verdict } from "../assignment/verdict.ts";
import { plainName } from "../languages/types.ts";
import { listed } from "../result/words.ts";

/** `verdictAlone` runs another check by itself, and gives nothing if that ends with no verdict. */
export async function withKnockOn(
  submission: Submission,
  check: Check,
  verdict: Verdict,
  verdictAlone: (other: Check) => Promise<Verdict | undefined>,
): Promise<Verdict> {
  const { items } = submission.assignment;
  const { status, observations, tried } = verdict;
  const [first] = observations;
  const item = items.find(({ checks }) => checks.includes(check));
  if (status !== "failed" || tried === undefined || first === undefined || item === undefined) return verdict;

  const relied = await tried.reliesOn();
  if (relied.length === 0) return verdict;
  submission.areChecksEntangled = true;
  const causes = new Set<string>();
  const mayBeCause = (name: string): boolean => !causes.has(name) && relied.includes(plainName(name));
  for (const other of items.flatMap((it) => (it === item ? [] : it.checks))) {
    if (other.tries !== undefined && !mayBeCause(other.tries)) continue;
    const { status, tried: callee } = (await verdictAlone(other)) ?? {};
    const isCause = status === "failed" && callee?.className === tried.className;
    if (isCause && callee !== undefined && mayBeCause(callee.name)) causes.add(callee.name);
  }
  if (causes.size === 0) return verdict;
  const shown = (id: string): string =>
    tried.className === undefined ? submission.language.methodName(id) : submission.nameOf(id);
  const cause = `may only be meeting a mistake that shows in ${listed([...causes].map(shown))}`;
  return review(`${first.message} But ${shown(tried.name)} ${cause}.`, first.evidence);
}
