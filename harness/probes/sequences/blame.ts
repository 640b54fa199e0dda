/** Tells a wrong observer from a wrong builder, since each is only ever seen through the other. */
import type { Submission } from "../../assignment/submission.ts";
import { codeOnly } from "../../languages/braces.ts";
import { plainName } from "../../languages/types.ts";
import type { Input, Miss } from "../inputs/subject.ts";
import { calleesAmong, isNamed, namesCalledBy } from "../source-facts.ts";
import { readStyle } from "../style/index.ts";
import { type Sequences, stepsIn } from "./sequences.ts";

/** What a call must do. One with no result has no fields. */
export type Due = string[] | "throws";

const GETTER = /^\W*return (?!(?:true|false|null|None|True|False)\b)[A-Za-z_][\w.#>-]*(?<!\.(?:length|size))[\s;}]*$/;

/** One method of a class, on trial. */
interface MethodSubject {
  readonly name: string;
  readonly domain: Sequences;
  about(method: string): MethodSubject;
  usualInputs(submission: Submission): Promise<Input[]>;
  expected(submission: Submission, input: Input): Promise<Due[] | undefined>;
  missesWithout(
    submission: Submission,
    skipped: readonly string[],
    inputs: readonly Input[],
    most: number,
  ): Promise<Miss[]>;
}

function failsAlone(submission: Submission, observer: MethodSubject): Promise<boolean> {
  return submission.once(`observer ${observer.name}`, async () => {
    return (await observer.missesWithout(submission, [], await observer.usualInputs(submission), 1)).length > 0;
  });
}

async function failingObservers(submission: Submission, subject: MethodSubject): Promise<string[]> {
  const failing: string[] = [];
  for (const name of subject.domain.observers)
    if (await failsAlone(submission, subject.about(name))) failing.push(name);
  return failing;
}

/** The observers whose whole body returns a field. If one is wrong, so is what the field holds. */
async function gettersOf(submission: Submission, { className, written }: Sequences): Promise<string[]> {
  const functions = await submission.outline();
  return (written.observers ?? []).filter((observer) =>
    functions.some(({ name, owner, file, bodyStart, bodyEnd }) => {
      if (owner !== className || name !== submission.nameOf(observer)) return false;
      const body = submission.code.find(({ path }) => path === file)?.text.slice(bodyStart, bodyEnd) ?? "";
      return GETTER.test(codeOnly(body).replace(/""".*?"""|#.*?\n/gs, ""));
    }),
  );
}

/** Whether it is right on a new object, so that the constructor is not the cause. */
async function isRightAtFirst(submission: Submission, observer: MethodSubject): Promise<boolean> {
  const isUnbuilt = (input: Input): boolean =>
    !stepsIn(input).some(({ method }) => observer.domain.builders.includes(method));
  const inputs = (await observer.usualInputs(submission)).filter(isUnbuilt);
  return (await observer.missesWithout(submission, [], inputs, 1)).length === 0;
}

/**
 * A builder is to blame if its own call fails now and then, if a getter goes wrong only after it, or if two observers
 * that can be right go wrong together: whenever one does, so does the other.
 */
async function findBlame(submission: Submission, builder: MethodSubject): Promise<boolean> {
  const { observers, className } = builder.domain;
  const failing = await failingObservers(submission, builder);
  if (failing.length === 0) return false;
  const dues = new Map<Input, Due[]>();
  for (const input of await builder.usualInputs(submission)) {
    const due = (await builder.expected(submission, input)) ?? [];
    if (!due.includes("throws")) dues.set(input, due);
  }
  const inputs = [...dues.keys()];
  const missedBy = async (observer?: string): Promise<Input[]> => {
    const others = observers.filter((name) => name !== observer);
    return (await builder.missesWithout(submission, others, inputs, inputs.length)).map(({ input }) => input);
  };
  const alone = await missedBy();
  if (alone.length > 0) return alone.length < inputs.length;

  const suspects: string[] = [];
  for (const name of failing) if (await isRightAtFirst(submission, builder.about(name))) suspects.push(name);
  for (const getter of await gettersOf(submission, builder.domain)) {
    if (suspects.includes(getter) && (await missedBy(getter)).length > 0) return true;
  }

  const witnesses: { name: string; missed: Input[]; calls: Set<string> }[] = [];
  for (const name of suspects.length > 1 ? suspects : []) {
    const missed = await missedBy(name);
    const answerIn = (input: Input): unknown =>
      dues.get(input)?.[stepsIn(input).findLastIndex(({ method }) => method === name) - 1];
    const rightAnswers = new Set(
      inputs.flatMap((input) => (missed.includes(input) ? [] : JSON.stringify(answerIn(input)))),
    );
    const calls = await namesCalledBy(submission, className, submission.nameOf(name));
    if (missed.length > 0 && rightAnswers.size > 1) witnesses.push({ name: submission.nameOf(name), missed, calls });
  }
  return witnesses.some((one) =>
    witnesses.some(
      (other) =>
        other !== one &&
        !one.calls.has(other.name) &&
        !other.calls.has(one.name) &&
        one.missed.every((input) => other.missed.includes(input)),
    ),
  );
}

/** The builders whose mistakes make the observers look wrong. */
async function buildersToBlame(submission: Submission, subject: MethodSubject): Promise<string[]> {
  const blamed: string[] = [];
  for (const name of subject.domain.builders) {
    const builder = subject.about(name);
    if (await submission.once(`builder ${builder.name}`, () => findBlame(submission, builder))) blamed.push(name);
  }
  return blamed;
}

/** An observer that is wrong by itself has been charged in its own item. It is still used if nothing else can see. */
export async function unusableObservers(submission: Submission, subject: MethodSubject): Promise<string[]> {
  const { observers, signatures, method = "" } = subject.domain;
  const failing = await failingObservers(submission, subject);
  if (failing.length === 0 || (await buildersToBlame(submission, subject)).includes(method)) return [];
  return failing.length === observers.length && signatures[method]?.returns.kind === "none" ? [] : failing;
}

/** A method relies on what it calls, and unless it is only a stub, on what builds its object. */
export async function reliedOn(submission: Submission, subject: MethodSubject, name: string): Promise<string[]> {
  const { className, written: declared, builders } = subject.domain;
  const calleesOf = (method: string): Promise<string[]> =>
    calleesAmong(submission, Object.keys(declared.methods), method, className);
  const blamed = await buildersToBlame(submission, subject);
  const { written } = await submission.once("written", () =>
    readStyle(submission.language.syntax, submission.code, { starter: [], assigned: [] }),
  );
  if (blamed.includes(name) || !written.filter(isNamed(name, className)).some(({ trivial }) => !trivial)) return [];
  const callees = await Promise.all([name, ...builders].map(calleesOf));
  // A getter that is wrong shows a wrong state, which any other method may meet.
  const getters = await gettersOf(submission, subject.domain);
  const witnesses = getters.includes(name) ? getters.slice(0, getters.indexOf(name)) : getters;
  return [...callees.flat(), ...[...blamed, ...witnesses].map(plainName)].filter((id) => id !== plainName(name));
}
