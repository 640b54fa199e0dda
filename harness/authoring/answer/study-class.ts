/** Learns all that a spec needs to know of one class, by running the model answer. */
import type { Submission } from "../../assignment/submission.ts";
import { ANY, type Signature, type WrittenRecords } from "../../languages/types.ts";
import { ClassSubject } from "../../probes/sequences/class-subject.ts";
import { CONSTRUCTOR, inputOf, isOwnClass, stepsIn, type WrittenClass } from "../../probes/sequences/sequences.ts";
import { isPureOperator, type Member, type Members } from "./class-members.ts";
import { bareAssignment, STUDY_SEED, withReference } from "./draft.ts";
import type { ModelAnswer } from "./model-answer.ts";
import { listsInNoOrder, promisedException, promisesOnlyASign } from "./promises.ts";
import { recordsIn } from "./signature.ts";
import { signatureText } from "./study-function.ts";
import { disagreementIn, flawIn, samenessIn } from "./vet-draft.ts";

const DRAWS = 80;
const FILLS = /^(add|insert|push|append|enqueue|put|prepend)/;

/** By method, why a person must mark it. */
export type Flaws = ReadonlyMap<string, string>;

/** The methods that change a later answer. */
async function changersAmong(reference: Submission, whole: ClassSubject): Promise<string[]> {
  const changing = new Set<string>();
  for (const input of whole.domain.draw(STUDY_SEED, DRAWS * 2)) {
    const due = await whole.expected(reference, input);
    const steps = stepsIn(input);
    for (const [at, { method }] of steps.entries()) {
      if (due === undefined || at === 0 || changing.has(method)) continue;
      const without = await whole.expected(reference, inputOf(steps.toSpliced(at, 1)));
      if (JSON.stringify(without) !== JSON.stringify(due.toSpliced(at - 1, 1))) changing.add(method);
    }
  }
  return [...changing];
}

/** As few as give each observer more than one answer, so that one method's mistake costs few others' marks. */
async function buildersAmong(
  reference: Submission,
  whole: ClassSubject,
  changers: string[],
  observers: string[],
): Promise<string[]> {
  const fc = await import("fast-check");
  const { written } = whole.options;
  const takes = (name: string): number => Number(whole.domain.signatures[name]?.params.length !== 0);
  const reacting = async (builders: string[]): Promise<number> => {
    let count = 0;
    for (const method of observers) {
      const subject = new ClassSubject(fc, { ...whole.options, written: { ...written, builders, observers }, method });
      for (const input of subject.domain.draw(STUDY_SEED, DRAWS / 2)) {
        const bare = inputOf(stepsIn(input).filter((step) => !builders.includes(step.method)));
        const answer = await subject.answer(reference, input);
        if (answer === undefined || answer === (await subject.answer(reference, bare))) continue;
        count++;
        break;
      }
    }
    return count;
  };
  const builders: string[] = [];
  let most = 0;
  for (const name of changers.toSorted((a, b) => takes(b) - takes(a))) {
    const count = await reacting([...builders, name]);
    if (count > most) builders.push(name);
    most = Math.max(most, count);
  }
  return builders.length > 0 ? builders : changers;
}

/** The answer's plain records, and those that stand for the other classes which these members take. */
export function recordsOf(answer: ModelAnswer, className: string, members: Members["members"]): WrittenRecords {
  const types = [...members.values()].flatMap(({ signature }) => signature.params.map(({ type }) => type));
  const others = types.flatMap((type) =>
    type.kind === "record" && !isOwnClass(type, className)
      ? [[type.name, signatureText({ params: type.fields, returns: ANY })]]
      : [],
  );
  return { ...Object.fromEntries(others), ...recordsIn(answer).records };
}

/** All but its builders and observers. */
function described(answer: ModelAnswer, className: string, members: Members["members"]): WrittenClass {
  const made = members.get(CONSTRUCTOR)?.signature;
  const methods = [...members].filter(([id]) => id !== CONSTRUCTOR);
  const those = (test: (member: Member) => boolean): string[] => methods.flatMap(([id, it]) => (test(it) ? id : []));
  const anyOrder = those(({ routine, signature }) => listsInNoOrder(answer, routine, signature.returns));
  const signOnly = those(({ routine }) => routine.name === "compareTo" || promisesOnlyASign(routine));
  const throws = methods.map(([id, it]) => [id, promisedException(answer, it.routine)]).filter(([, name]) => name);
  const takesObject = ({ signature }: Member): boolean =>
    signature.params.some(({ type }) => isOwnClass(type, className));
  const fillers = those((it) => it.signature.params.length === 1 && !takesObject(it)).filter((id) => FILLS.test(id));
  const fill = !made?.params.length && those(takesObject).length > 0 ? fillers[0] : undefined;
  const taking = [...members].filter(([, { inputs }]) => Object.keys(inputs).length > 0);
  return {
    ...(made?.params.length && { new: signatureText(made).replace(" -> None", "") }),
    methods: Object.fromEntries(methods.map(([id, { signature }]) => [id, signatureText(signature)])),
    ...(fill !== undefined && { fill }),
    ...(anyOrder.length > 0 && { anyOrder }),
    ...(signOnly.length > 0 && { signOnly }),
    ...(throws.length > 0 && { throws: Object.fromEntries(throws) }),
    inputs: Object.fromEntries(taking.map(([id, { inputs }]) => [id, inputs])),
  };
}

async function flawsAmong(ids: string[], find: (id: string) => Promise<string | undefined>): Promise<Flaws> {
  const flaws = new Map<string, string>();
  for (const id of ids) {
    const flaw = await find(id);
    if (flaw !== undefined) flaws.set(id, flaw);
  }
  return flaws;
}

/** Runs the answer to learn each method's part. If some cannot be checked, it gives those, since the rest may then differ. */
export async function studyClass(
  folder: string,
  answer: ModelAnswer,
  className: string,
  members: Members["members"],
): Promise<WrittenClass | Flaws> {
  const fc = await import("fast-check");
  const records = recordsOf(answer, className, members);
  const plain = described(answer, className, members);
  const ids = Object.keys(plain.methods);
  const inReference = async <T>(written: WrittenClass, use: (reference: Submission) => Promise<T>): Promise<T> => {
    const { id } = answer.language;
    return withReference(await bareAssignment(folder, id, { classes: { [className]: written }, records }), id, use);
  };
  const signatureOf = (id: string): Signature => members.get(id)?.signature as Signature;
  const makers = ids.filter((id) => isOwnClass(signatureOf(id).returns, className));
  // Until the observers are known, an object that is returned cannot be seen.
  const unseen = makers.map((id) => [id, signatureText({ ...signatureOf(id), returns: { kind: "none" } })]);
  const blind = { ...plain, methods: { ...plain.methods, ...Object.fromEntries(unseen) } };
  const whole = new ClassSubject(fc, { className, written: blind, records });

  const studied = await inReference(blind, async (reference): Promise<WrittenClass | Flaws> => {
    const flaws = await flawsAmong(ids, async (method) => {
      if (
        (plain.new ?? plain.fill) === undefined &&
        signatureOf(method).params.some(({ type }) => isOwnClass(type, className))
      )
        return `it takes another ${className}, and only an empty one can be made`;
      // As its own first builder, it answers for what one object leaves to the next.
      const alone = new ClassSubject(fc, { className, written: { ...blind, builders: [method] }, records, method });
      return disagreementIn(reference, alone);
    });
    if (flaws.size > 0) return flaws;
    const changing = await changersAmong(reference, whole);
    const impure = changing.filter(isPureOperator);
    if (impure.length > 0)
      return new Map(impure.map((id) => [id, "it changes its own object, which a right answer need not"]));
    const isSilent = (id: string): boolean => signatureOf(id).returns.kind === "none";
    const changers = ids.filter((id) => changing.includes(id) || isSilent(id));
    const observers = ids.filter(
      (id) => !changers.includes(id) && !makers.includes(id) && !whole.domain.hasObjects(id),
    );
    if (makers.length > 0 && observers.length === 0)
      return new Map(makers.map((id) => [id, `no method shows the ${className} that it returns`]));
    const { inputs, ...rest } = plain;
    return { ...rest, builders: await buildersAmong(reference, whole, changers, observers), observers, inputs };
  });
  if (!("methods" in studied)) return studied;
  const flaws = await inReference(studied, (reference) =>
    flawsAmong(ids, async (method) => {
      const subject = new ClassSubject(fc, { className, written: studied, records, method });
      const { routine } = members.get(method) as Member;
      return (await flawIn(reference, subject)) ?? (await samenessIn(reference, subject, routine));
    }),
  );
  // A builder's flaw shows in every other method too.
  const ofBuilders = [...flaws].filter(([id]) => studied.builders?.includes(id));
  return flaws.size === 0 ? studied : ofBuilders.length > 0 ? new Map(ofBuilders) : flaws;
}
