/** Charges a wrong function once: where another that relies on it fails too, a person decides. */
import { plainName } from "../../languages/types.ts";
import { buildersToBlame, gettersOf } from "../../probes/sequences/blame.ts";
import { ClassSubject } from "../../probes/sequences/class-subject.ts";
import { namesCalledFrom } from "../../probes/source-facts.ts";
import { readStyle } from "../../probes/style/index.ts";
import { listed } from "../../result/words.ts";
import type { Submission } from "../submission.ts";
import { review, type Verdict } from "../verdict.ts";
import type { CheckInputs } from "./format.ts";

export interface PlainCheck {
  readonly item: string;
  readonly id: string;
  readonly trial: CheckInputs;
  /** Its verdict by itself. */
  run(submission: Submission): Promise<Verdict>;
}

/** The function or method that a check is about. */
function nameIn(trial: CheckInputs): string | undefined {
  if ("className" in trial) return trial.method;
  return "random" in trial ? trial.random : "call" in trial ? /\w+/.exec(trial.call)?.[0] : undefined;
}

function classIn(trial: CheckInputs): string | undefined {
  return "className" in trial ? trial.className : undefined;
}

function isNamed(
  name: string,
  className: string | undefined,
): (found: { name: string; owner?: string | undefined }) => boolean {
  return (found) => plainName(found.name) === plainName(name) && (className ?? found.owner) === found.owner;
}

/** The spec's other functions that `name` calls, by their plain names. */
async function calleesOf(submission: Submission, trial: CheckInputs, name: string): Promise<string[]> {
  const declared = Object.keys("className" in trial ? trial.written.methods : (submission.work.functions ?? {}));
  const others = declared.map(plainName).filter((id) => id !== plainName(name));
  if (others.length === 0) return [];
  const called = [...(await namesCalledFrom(submission, isNamed(name, classIn(trial))))].map(plainName);
  return others.filter((id) => called.includes(id));
}

/** A method also relies on what builds its object, unless it is only a stub. */
async function reliedOn(submission: Submission, trial: CheckInputs, name: string): Promise<string[]> {
  const callees = await calleesOf(submission, trial, name);
  if (!("className" in trial)) return callees;
  const subject = new ClassSubject(await import("fast-check"), trial);
  const blamed = await buildersToBlame(submission, subject);
  const { written } = await submission.once("written", () =>
    readStyle(submission.language.syntax, submission.code, { starter: [], assigned: [] }),
  );
  if (blamed.includes(name) || !written.filter(isNamed(name, trial.className)).some(({ trivial }) => !trivial))
    return [];
  const throughBuilders = await Promise.all(subject.domain.builders.map((it) => calleesOf(submission, trial, it)));
  // A getter that is wrong shows a wrong state, which any other method may meet.
  const getters = await gettersOf(submission, subject.domain);
  const witnesses = getters.includes(name) ? getters.slice(0, getters.indexOf(name)) : getters;
  const relied = [...callees, ...throughBuilders.flat(), ...[...blamed, ...witnesses].map(plainName)];
  return relied.filter((id) => id !== plainName(name));
}

function verdictAlone(submission: Submission, { item, id, run }: PlainCheck): Promise<Verdict> {
  return submission.once(`check ${item}/${id}`, () => run(submission));
}

export async function withKnockOn(
  submission: Submission,
  check: PlainCheck,
  all: readonly PlainCheck[],
): Promise<Verdict> {
  const name = nameIn(check.trial);
  if (name === undefined) return check.run(submission);
  const verdict = await verdictAlone(submission, check);
  const [first] = verdict.observations;
  if (verdict.status !== "failed" || first === undefined) return verdict;

  const relied = await reliedOn(submission, check.trial, name);
  if (relied.length > 0) submission.areChecksEntangled = true;
  const causes = new Set<string>();
  for (const other of all.filter(({ item, trial }) => item !== check.item && classIn(trial) === classIn(check.trial))) {
    const callee = nameIn(other.trial) ?? "";
    if (causes.has(callee) || !relied.includes(plainName(callee))) continue;
    if ((await verdictAlone(submission, other)).status === "failed") causes.add(callee);
  }
  if (causes.size === 0) return verdict;
  const shown = (id: string): string => submission.language.methodName(id);
  const cause = `${shown(name)} may only be meeting the mistake that is charged to ${listed([...causes].map(shown))}.`;
  return review(`${first.message} But ${cause}`, first.evidence);
}
