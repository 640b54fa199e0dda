/** Tells a wrong observer from a wrong builder, since each is only ever seen through the other. */
import type { Submission } from "../../assignment/submission.ts";
import { codeOnly } from "../../languages/braces.ts";
import { plainName } from "../../languages/types.ts";
import type { Input, Miss } from "../inputs/subject.ts";
import { calleesAmong, isMethod, namesCalledBy } from "../source-facts.ts";
import { functionsWritten } from "../style/of-submission.ts";
import { inputOf, type Sequences, stepsIn } from "./sequences.ts";
import type { Due } from "./steps.ts";

const MISSES_TRACED = 5;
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
 * The first of `among` that shows a builder to be at fault: its own call fails, a getter goes wrong after it, or two
 * observers that can be right go wrong together, so that whenever one does, so does the other.
 */
async function evidenceAgainst(
  submission: Submission,
  builder: MethodSubject,
  among: readonly Input[],
): Promise<Input | undefined> {
  const { observers, className } = builder.domain;
  const failing = await failingObservers(submission, builder);
  const dues = new Map<Input, Due[]>();
  for (const input of among) {
    const due = (await builder.expected(submission, input)) ?? [];
    if (!due.includes("throws")) dues.set(input, due);
  }
  const inputs = [...dues.keys()];
  const missedBy = async (observer: string): Promise<Input[]> => {
    const others = observers.filter((name) => name !== observer);
    return (await builder.missesWithout(submission, others, inputs, inputs.length)).map(({ input }) => input);
  };
  const [own] = await builder.missesWithout(submission, observers, inputs, 1);
  if (own !== undefined) return own.input;

  const suspects: string[] = [];
  for (const name of failing) if (await isRightAtFirst(submission, builder.about(name))) suspects.push(name);
  for (const getter of await gettersOf(submission, builder.domain)) {
    const [missed] = suspects.includes(getter) ? await missedBy(getter) : [];
    if (missed !== undefined) return missed;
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
  return witnesses.find((one) =>
    witnesses.some(
      (other) =>
        other !== one &&
        !one.calls.has(other.name) &&
        !other.calls.has(one.name) &&
        one.missed.every((input) => other.missed.includes(input)),
    ),
  )?.missed[0];
}

/** Whether a new object is wrong already, so that any builder may only be meeting the constructor's mistake. */
async function isWrongAtBirth(
  submission: Submission,
  subject: MethodSubject,
  failing: readonly string[],
): Promise<boolean> {
  const wrong: string[] = [];
  for (const name of failing) if (!(await isRightAtFirst(submission, subject.about(name)))) wrong.push(name);
  const getters = await gettersOf(submission, subject.domain);
  return wrong.length === subject.domain.written.observers?.length || wrong.some((name) => getters.includes(name));
}

/**
 * Each builder is tried by itself first. Those that hold are then tried together, where the one with the shortest
 * failure is blamed, since a longer one is likely to hold that.
 */
async function findBlame(submission: Submission, subject: MethodSubject): Promise<string[]> {
  const { builders } = subject.domain;
  const [first] = builders;
  const failing = first === undefined ? [] : await failingObservers(submission, subject.about(first));
  if (failing.length === 0 || (await isWrongAtBirth(submission, subject, failing))) return [];
  const against = async (name: string, without: readonly string[]): Promise<Input | undefined> => {
    const builder = subject.about(name);
    const isWithout = (input: Input): boolean => !stepsIn(input).some(({ method }) => without.includes(method));
    return evidenceAgainst(submission, builder, (await builder.usualInputs(submission)).filter(isWithout));
  };
  const blamed: string[] = [];
  for (const name of builders) {
    const others = builders.filter((other) => other !== name);
    if ((await against(name, others)) !== undefined) blamed.push(name);
  }
  while (builders.length - blamed.length > 1) {
    const failures: { name: string; length: number }[] = [];
    for (const name of builders.filter((it) => !blamed.includes(it))) {
      const input = await against(name, blamed);
      if (input !== undefined) failures.push({ name, length: stepsIn(input).length });
    }
    const [shortest] = failures.toSorted((a, b) => a.length - b.length);
    if (shortest === undefined) break;
    blamed.push(shortest.name);
  }
  return blamed;
}

/** The builders whose mistakes make other methods look wrong. */
function buildersToBlame(submission: Submission, subject: MethodSubject): Promise<string[]> {
  return submission.once(`builders of ${subject.domain.className}`, () => findBlame(submission, subject));
}

/** Whether a method has no plain result, and every observer that could show what it did is wrong. */
async function isUnseen(submission: Submission, subject: MethodSubject): Promise<boolean> {
  const { domain } = subject;
  const returns = domain.signatures[domain.method ?? ""]?.returns;
  if (returns?.kind !== "none" && !domain.isObject(returns)) return false;
  const failing = await failingObservers(submission, subject);
  return domain.observers.every((name) => failing.includes(name));
}

/** An observer that is wrong by itself has been charged in its own item. It is still used if nothing else can see. */
export async function unusableObservers(submission: Submission, subject: MethodSubject): Promise<string[]> {
  const { method = "" } = subject.domain;
  const failing = await failingObservers(submission, subject);
  if (failing.length === 0 || (await buildersToBlame(submission, subject)).includes(method)) return [];
  return (await isUnseen(submission, subject)) ? [] : failing;
}

/** Those of `failing` that show the object to be wrong already, whenever the method on trial goes wrong. */
async function wrongBeforehand(
  submission: Submission,
  subject: MethodSubject,
  failing: readonly string[],
): Promise<string[]> {
  const { lookers, builders, method = "" } = subject.domain;
  const witnesses = failing.filter((name) => lookers.includes(name));
  if (witnesses.length === 0 || builders.includes(method)) return [];
  const misses = await subject.missesWithout(submission, failing, await subject.usualInputs(submission), MISSES_TRACED);
  const shows = async (observer: string, { input }: Miss): Promise<boolean> => {
    const steps = stepsIn(input);
    const before = steps.flatMap((step, at) =>
      step.method === method ? [inputOf([...steps.slice(0, at), { method: observer, args: [] }])] : [],
    );
    const witness = subject.about(observer);
    const fair: Input[] = [];
    for (const it of before) if ((await witness.expected(submission, it)) !== undefined) fair.push(it);
    return (await witness.missesWithout(submission, [], fair, 1)).length > 0;
  };
  const found: string[] = [];
  for (const observer of witnesses) {
    let isAlways = misses.length > 0;
    for (const miss of misses) isAlways &&= await shows(observer, miss);
    if (isAlways) found.push(observer);
  }
  return found;
}

/** The observers that are written, and wrong on a new object. Where there are several, the constructor may be the cause. */
async function wrongOnNewObjects(submission: Submission, subject: MethodSubject): Promise<string[]> {
  const { className, written } = subject.domain;
  const functions = await functionsWritten(submission);
  const wrong: string[] = [];
  for (const name of written.observers ?? [])
    if (
      functions.some(isMethod(submission, name, className)) &&
      !(await isRightAtFirst(submission, subject.about(name)))
    )
      wrong.push(name);
  return wrong;
}

/** A method relies on what it calls, and unless it is only a stub, on what builds its object. */
export async function reliedOn(submission: Submission, subject: MethodSubject, name: string): Promise<string[]> {
  const { className, written: declared, builders } = subject.domain;
  const ids = Object.keys(declared.methods);
  const calleesOf = (method: string): Promise<string[]> => calleesAmong(submission, ids, method, className);
  if (!(await functionsWritten(submission)).some(isMethod(submission, name, className))) return [];
  const blamed = await buildersToBlame(submission, subject);
  // A builder that calls a method which is wrong without it is only passing that mistake on.
  const sources: string[] = [];
  for (const builder of blamed.includes(name) ? [name] : blamed) {
    const called = await calleesOf(builder);
    for (const id of ids.filter((it) => called.includes(plainName(it))))
      if (!(await isRightAtFirst(submission, subject.about(id)))) sources.push(id);
  }
  if (blamed.includes(name)) return sources.map(plainName);
  if (sources.includes(name)) return calleesOf(name);
  const callees = await Promise.all([name, ...builders].map(calleesOf));
  // A getter that is wrong shows a wrong state, which any other method may meet.
  const getters = await gettersOf(submission, subject.domain);
  const witnesses = getters.includes(name) ? getters.slice(0, getters.indexOf(name)) : getters;
  const wrong = getters.length === 0 ? await wrongOnNewObjects(submission, subject) : [];
  const earlier = wrong.slice(0, Math.max(0, wrong.indexOf(name)));
  const filler = declared.fill !== undefined && subject.domain.hasObjects(name) ? [declared.fill] : [];
  const failing = await failingObservers(submission, subject);
  const isBlind = (await isUnseen(submission, subject)) || (await isWrongAtBirth(submission, subject, failing));
  const blind = isBlind ? failing : await wrongBeforehand(submission, subject, failing);
  return [...callees.flat(), ...[...blamed, ...witnesses, ...earlier, ...blind, ...filler].map(plainName)].filter(
    (id) => id !== plainName(name),
  );
}
