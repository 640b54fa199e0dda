/** Charges a wrong function once: where another that relies on it fails too, a person decides. */
import type { Check } from "../assignment/assignment.ts";
import type { Submission } from "../assignment/submission.ts";
import { review, type Tried, type Verdict } from "../assignment/verdict.ts";
import { plainName } from "../languages/types.ts";
import { listed } from "../result/words.ts";

/** Runs another check by itself, and gives nothing if that ends with no verdict. */
type VerdictAlone = (other: Check) => Promise<Verdict | undefined>;

/** Those that `tried` relies on, and that fail in another item. Of two that rely on each other, the first pays. */
async function failingCallees(
  submission: Submission,
  tried: Tried,
  own: number,
  verdictAlone: VerdictAlone,
): Promise<string[]> {
  const relied = await tried.reliesOn();
  if (relied.length === 0) return [];
  submission.areChecksEntangled = true;
  const causes = new Set<string>();
  const mayBeCause = (name: string): boolean => !causes.has(name) && relied.includes(plainName(name));
  for (const [at, { checks }] of submission.assignment.items.entries()) {
    for (const other of at === own ? [] : checks) {
      if (other.tries !== undefined && !mayBeCause(other.tries)) continue;
      const { status, tried: callee } = (await verdictAlone(other)) ?? {};
      if (status !== "failed" || callee === undefined || callee.className !== tried.className) continue;
      if (mayBeCause(callee.name) && (at < own || !(await callee.reliesOn()).includes(plainName(tried.name))))
        causes.add(callee.name);
    }
  }
  return [...causes];
}

/** A helper whose every caller fails, with the first of those, if that is in an earlier item than `check`. */
async function sharedHelper(
  submission: Submission,
  tried: Tried,
  check: Check,
  verdictAlone: VerdictAlone,
): Promise<{ helper: string; first: Tried } | undefined> {
  const helpers = await tried.helpers();
  if (helpers.length === 0) return undefined;
  submission.areChecksEntangled = true;
  const callers: { tried: Tried; uses: string[]; fails: boolean; isOwn: boolean }[] = [];
  for (const { checks } of submission.assignment.items) {
    const found: (Verdict | undefined)[] = [];
    for (const other of checks.filter(({ tries }) => tries !== "")) found.push(await verdictAlone(other));
    const failed = found.find((it) => it?.status === "failed" && it.tried !== undefined);
    const caller = (failed ?? found.find((it) => it?.tried !== undefined))?.tried;
    if (caller === undefined) continue;
    const uses = [caller.name, ...(await caller.helpers())];
    callers.push({ tried: caller, uses, fails: failed !== undefined, isOwn: checks.includes(check) });
  }
  for (const helper of helpers) {
    const all = callers.filter(({ uses }) => uses.includes(helper));
    // Where the helper has an item, as a base class's method does, that comes first.
    const first = all.find((it) => it.tried.name === helper) ?? all[0];
    const isSame = first?.tried.name === tried.name && first.tried.className === tried.className;
    if (first === undefined || first.isOwn || isSame || !all.every(({ fails }) => fails)) continue;
    // The first may wait for this one, and then this one must pay.
    if (!(await first.tried.reliesOn()).includes(plainName(tried.name))) return { helper, first: first.tried };
  }
  return undefined;
}

export async function withKnockOn(
  submission: Submission,
  check: Check,
  verdict: Verdict,
  verdictAlone: VerdictAlone,
): Promise<Verdict> {
  const { items } = submission.assignment;
  const { status, observations, tried } = verdict;
  const [first] = observations;
  const item = items.find(({ checks }) => checks.includes(check));
  if (status !== "failed" || tried === undefined || first === undefined || item === undefined) return verdict;

  const shown = (id: string): string =>
    tried.className === undefined ? submission.language.methodName(id) : submission.nameOf(id);
  const waits = (cause: string): Verdict =>
    review(`${first.message} But ${shown(tried.name)} may only be meeting a mistake ${cause}.`, first.evidence);
  try {
    const callees = await failingCallees(submission, tried, items.indexOf(item), verdictAlone);
    if (callees.length > 0) return waits(`that shows in ${listed(callees.map(shown))}`);
    const shared = await sharedHelper(submission, tried, check, verdictAlone);
    if (shared === undefined) return verdict;
    const { helper, first: caller } = shared;
    return waits(
      caller.name === helper ? `that shows in ${helper}` : `in ${helper}, which ${shown(caller.name)} calls too`,
    );
  } finally {
    // Tracing a failure asks the reference too, and a process of its that is left waiting keeps the command from ending.
    await submission.oracle.rest();
  }
}
