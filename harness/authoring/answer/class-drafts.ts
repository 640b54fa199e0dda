/** Drafts an item for each method of the model answer's classes. */
import type { Submission } from "../../assignment/submission.ts";
import { type Parameter, type Signature, type Type, typesIn } from "../../languages/types.ts";
import type { FairInputs } from "../../probes/inputs/fair-input.ts";
import { ClassSubject } from "../../probes/sequences/class-subject.ts";
import { CONSTRUCTOR, inputOf, stepsIn, type WrittenClass } from "../../probes/sequences/sequences.ts";
import { listed } from "../../result/words.ts";
import { bareAssignment, type Drafts, type ItemDraft, STUDY_SEED, withReference } from "./draft.ts";
import { guessFairInputs } from "./fair-values.ts";
import { fairInWords } from "./in-words.ts";
import { isConstructor, type ModelAnswer, mentions, type Routine, reachedFrom } from "./model-answer.ts";
import { listsInNoOrder, promisedException } from "./promises.ts";
import { isKnown, recordsIn, signatureOf } from "./signature.ts";
import { givesNothing, obstacleIn, signatureText } from "./study-function.ts";

const DRAWS = 80;
/** Python's other special methods, and properties, are not called by name. */
const CALLABLE = /^(__(len|contains|getitem|setitem|delitem|str)__|[A-Za-z]\w*)$/;

function methodsOf({ routines }: ModelAnswer, className: string): Routine[] {
  return routines.filter(({ owner, head, isHelper }) => owner === className && !isHelper && !/\bstatic\b/.test(head));
}

/** A class that another's methods use, such as a node, is part of how the answer works. */
function assignedClasses(answer: ModelAnswer): string[] {
  const names = [...new Set(answer.routines.flatMap(({ owner }) => owner ?? []))];
  const offering = names.filter((name) => methodsOf(answer, name).some((it) => !isConstructor(it)));
  const isUsed = (name: string): boolean =>
    answer.routines.some(
      ({ owner = name, body }) => owner !== name && offering.includes(owner) && mentions(body, name),
    );
  return offering.filter((name) => !isUsed(name));
}

/** A generic class holds strings. */
async function methodSignature(answer: ModelAnswer, routine: Routine): Promise<Signature> {
  const { params, returns } = await signatureOf(answer, routine);
  const isGeneric = (text: string): boolean => /(^|[\s:])[A-Z]\b[\s&]*(\w+)?$/.test(text.trim());
  const held = ({ name, type }: Parameter): Parameter => {
    const written = routine.params.find((it) => it.name === name)?.text ?? "";
    return { name, type: !isKnown(type) && isGeneric(written) ? { kind: "str" } : type };
  };
  const isSilent = isConstructor(routine) || (returns.kind === "any" && givesNothing(routine));
  return { params: params.map(held), returns: isSilent ? { kind: "none" } : returns };
}

/** The methods that change no later answer. */
async function observersAmong(reference: Submission, whole: ClassSubject): Promise<string[]> {
  const { methods } = whole.options.written;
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
  const hasResult = (name: string): boolean => whole.domain.signatures[name]?.returns.kind !== "none";
  return Object.keys(methods).filter((name) => hasResult(name) && !changing.has(name));
}

/** As few as give each observer more than one answer, so that one method's mistake costs few others' marks. */
async function buildersAmong(reference: Submission, whole: ClassSubject, observers: string[]): Promise<string[]> {
  const fc = await import("fast-check");
  const { written } = whole.options;
  const takes = (name: string): number => Number(whole.domain.signatures[name]?.params.length !== 0);
  const changers = Object.keys(written.methods).filter((name) => !observers.includes(name));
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

async function classDraft(folder: string, answer: ModelAnswer, className: string): Promise<Drafts> {
  const fc = await import("fast-check");
  const { records } = recordsIn(answer);
  const assigned = methodsOf(answer, className);
  const unchecked = new Map<Routine, string>();
  const parts = new Map<string, { routine: Routine; signature: Signature; inputs: FairInputs }>();
  for (const routine of assigned.filter(({ name }) => !name.startsWith("~"))) {
    const id = isConstructor(routine) ? CONSTRUCTOR : routine.name;
    const signature = await methodSignature(answer, routine);
    const isObject = (type: Type): boolean =>
      answer.language.id !== "python" &&
      typesIn(type).some(({ kind }) => kind === "any") &&
      mentions(routine.head.split("(")[0] ?? "", className);
    const odd = signature.params.find(({ type }) => !isKnown(type));
    const obstacle =
      (parts.has(id) && "another method has its name") ||
      (odd && `no value can be drawn for its parameter ${odd.name}`) ||
      (id !== CONSTRUCTOR &&
        (!CALLABLE.test(id) || /@\w|^get /.test(routine.head.replace(/@(Override|property)\b/, ""))) &&
        "it is not called by name") ||
      ((isObject(signature.returns) || /\breturn (self|\*?this)\s*(;|$)/m.test(routine.body)) &&
        "it returns an object") ||
      (/\b(print\w*|console\.log)\(|\bcout\b/.test(routine.body) &&
        signature.returns.kind === "none" &&
        id !== CONSTRUCTOR &&
        "it prints, and what a method prints is not compared") ||
      obstacleIn(answer, routine);
    if (obstacle) unchecked.set(routine, obstacle);
    else parts.set(id, { routine, signature, inputs: guessFairInputs(answer, routine, signature.params, []).inputs });
  }

  const made = parts.get(CONSTRUCTOR);
  const methods = [...parts].filter(([id]) => id !== CONSTRUCTOR);
  const isMute = methods.every(([, { signature }]) => signature.returns.kind === "none");
  if (isMute || (made === undefined && assigned.some(isConstructor))) {
    for (const [, { routine }] of methods)
      unchecked.set(routine, isMute ? "no method shows what it does" : `no ${className} can be made`);
    return { drafts: [], declared: {}, unchecked, assigned };
  }
  // A size that is seldom reached hides what happens when the object is full.
  const sized = Object.entries(made?.inputs ?? {}).map(([name, fair]) => [
    name,
    /cap|size|limit|max|^[nk]$/i.test(name) && fair.min !== undefined ? { min: 1, max: 5 } : fair,
  ]);
  if (made !== undefined) made.inputs = Object.fromEntries(sized);
  const taking = [...parts].filter(([, { signature }]) => signature.params.length > 0);
  const anyOrder = methods.flatMap(([id, it]) => (listsInNoOrder(answer, it.routine, it.signature.returns) ? id : []));
  const throws = methods.map(([id, it]) => [id, promisedException(answer, it.routine)]).filter(([, name]) => name);
  const plain: WrittenClass = {
    ...(made?.signature.params.length && { new: signatureText(made.signature).replace(" -> None", "") }),
    methods: Object.fromEntries(methods.map(([id, { signature }]) => [id, signatureText(signature)])),
    ...(anyOrder.length > 0 && { anyOrder }),
    ...(throws.length > 0 && { throws: Object.fromEntries(throws) }),
  };
  const inputs = Object.fromEntries(taking.map(([id, part]) => [id, part.inputs]));
  const { id: language } = answer.language;
  const assignment = await bareAssignment(folder, language, { classes: { [className]: plain }, records });
  const whole = new ClassSubject(fc, { className, written: { ...plain, inputs }, records });
  const written = await withReference(assignment, language, async (reference): Promise<WrittenClass> => {
    const observers = await observersAmong(reference, whole);
    return { ...plain, builders: await buildersAmong(reference, whole, observers), observers, inputs };
  });

  const saidOf = (id: string): string[] =>
    fairInWords(parts.get(id)?.signature.params ?? [], { inputs: inputs[id] }).map((it) => `In ${id}, ${it}`);
  const drafts = methods.map(
    ([method, { routine }], at): ItemDraft => ({
      subject: new ClassSubject(fc, { className, written, records, method }),
      routines: [routine, made?.routine ?? []].flat().flatMap((it) => reachedFrom(answer, it)),
      examples: [],
      random: { random: `${className}.${method}` },
      assumed: [
        ...(at === 0 ? saidOf(CONSTRUCTOR) : []),
        ...saidOf(method),
        ...(anyOrder.includes(method) ? ["Its list may be in any order."] : []),
        `It is tried after up to 7 calls of ${listed([...new Set([...(written.builders ?? []), method])])}.`,
      ],
    }),
  );
  return { drafts, declared: { classes: { [className]: written } }, unchecked, assigned };
}

/** `folder` holds the reference. */
export async function classDrafts(folder: string, answer: ModelAnswer): Promise<Drafts[]> {
  const all: Drafts[] = [];
  for (const className of assignedClasses(answer)) all.push(await classDraft(folder, answer, className));
  return all;
}
