/** What the reference does with a call. It is asked each one once, and a kit carries the answers. */
import type { Submission } from "../../assignment/submission.ts";
import { Concluded } from "../../assignment/verdict.ts";
import type { Applied } from "../../languages/answers.ts";
import { type Data, decode, encode, isCompound } from "../../languages/data.ts";
import { showCall } from "../../languages/show.ts";
import { ANY, type Type } from "../../languages/types.ts";
import { describeOutcome } from "../../result/calls.ts";
import { InputError } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import { type FairInputs, leavesIn } from "../inputs/fair-input.ts";
import { agreesWhenWatched, equivalents } from "../inputs/vet.ts";
import { isNothing, isSame } from "./compare.ts";
import { requireComparable, typed } from "./literals.ts";
import { surroundingsFor } from "./surroundings.ts";
import { type AskedCall, applyAlone, discrepancyIn, type Expected, refuses } from "./trial.ts";

/** `crash` completes a sentence about the call. `after` holds the arguments that a function with no result changed. */
type ReferenceAnswer =
  { crash: string } | { throws: true; isMeant: boolean } | { value?: string[]; after: [number, string[]][] };

const LARGEST_INT = 2n ** 31n - 1n;
const LARGEST_FLOAT = 3e38;

function questionKey({ name, args, options }: AskedCall): string {
  return hashOf([JSON.stringify([name, args.map(encode), surroundingsFor(options)?.key])]);
}

/** Undoes the forms of the reference's own language, such as an array for a tuple, or 1 for true. */
export function inUsualForm(data: Data, type: Type): Data {
  if (isNothing(data)) return null;
  if (type.kind === "optional") return inUsualForm(data, type.of);
  if (!isCompound(data)) {
    if (type.kind === "bool" && typeof data === "bigint") return data !== 0n;
    return type.kind === "int" && Number.isInteger(data) ? BigInt(data as number) : data;
  }
  if (data.kind === "other" || data.kind === "object") throw new InputError(`${data.words} cannot be compared`);
  const entries = data.kind === "dict" ? data.entries : data.kind === "record" ? data.fields : undefined;
  const parts = "items" in data ? data.items : (entries ?? []).map(([, value]) => value);
  if (type.kind === "record") {
    const fields = parts.map((part, at): [string, Data] => ["", inUsualForm(part, type.fields[at]?.type ?? ANY)]);
    return { kind: "record", name: type.name, fields };
  }
  if (type.kind === "tuple")
    return { kind: "tuple", items: parts.map((it, at) => inUsualForm(it, type.parts[at] ?? ANY)) };
  if (entries === undefined) {
    const kind = type.kind === "set" || !("items" in data) ? "set" : data.kind;
    return { kind, items: parts.map((part) => inUsualForm(part, "of" in type ? type.of : ANY)) };
  }
  const [keys, values] = type.kind === "dict" ? [type.key, type.value] : [ANY, ANY];
  const keyOf = (key: Data): Data => (keys.kind === "int" && typeof key === "string" ? BigInt(key) : key);
  return {
    kind: "dict",
    entries: entries.map(([key, it]) => [inUsualForm(keyOf(key), keys), inUsualForm(it, values)]),
  };
}

/** Whether the reference's own code refused the call. An `assert` says that such a call is never made. */
export function isMeant(reference: Submission, applied: Applied): boolean {
  if (applied.kind !== "failed" || applied.outcome.kind !== "threw" || !refuses(applied)) return false;
  const { deliberate, place } = applied.outcome;
  const code = place ? reference.quote(place).lines : reference.code.map(({ text }) => text);
  return deliberate && applied.thrownTypes[0] !== "AssertionError" && code.some((it) => /\b(raise|throw)\b/.test(it));
}

/** `skipsEndless`: a call that does not end counts as a crash. */
async function ask(reference: Submission, question: AskedCall, skipsEndless = false): Promise<ReferenceAnswer> {
  const { name, signature, args } = question;
  const applied = await applyAlone(reference, question);
  if (refuses(applied)) return { throws: true, isMeant: isMeant(reference, applied) };
  if (applied.kind === "failed") {
    const { outcome } = applied;
    const crash = describeOutcome({ name, outcome });
    if (outcome.kind === "threw" || (outcome.kind === "ended" && (skipsEndless || outcome.ending.kind !== "limit")))
      return { crash };
    throw new InputError(`it ${crash}`);
  }
  if (isNothing(applied.value) && applied.printed !== "") {
    throw new InputError("it prints and returns nothing, and what a function prints is not compared");
  }
  const mayBeNone = ["none", "optional", "any"].includes(signature.returns.kind);
  if (isNothing(applied.value) && !mayBeNone) return { crash: "returned nothing" };
  const fieldsOf = (data: Data, type: Type): string[] => {
    requireComparable([data], "its answer");
    return encode(typed(inUsualForm(data, type), type));
  };
  const after = signature.params.flatMap(({ type }, at): [number, string[]][] => {
    const now = applied.after[at] ?? null;
    const isChanged = !isSame(now, args[at] ?? null, { tellsSequencesApart: false });
    return isChanged && isNothing(applied.value) ? [[at, fieldsOf(now, type)]] : [];
  });
  const hasResult = signature.returns.kind !== "none" && after.length === 0;
  if (hasResult) return { value: fieldsOf(applied.value, signature.returns), after };
  // It may be a sort that was given a sorted list, so what it left alone must be left alone.
  const all = signature.params.map(({ type }, at): [number, string[]] => [
    at,
    fieldsOf(applied.after[at] ?? null, type),
  ]);
  return { after: all };
}

function expectedOf(answer: ReferenceAnswer): Expected | string {
  if ("crash" in answer) return answer.crash;
  if ("throws" in answer) return { throws: true };
  const after = new Map(answer.after.map(([at, fields]) => [at, decode(fields)[0] ?? null]));
  return { after, ...(answer.value && { value: decode(answer.value)[0] ?? null }) };
}

async function remembered(
  { oracle }: Submission,
  key: string,
  { name, args }: AskedCall,
  find: (reference: Submission) => Promise<ReferenceAnswer>,
): Promise<Expected | string> {
  const text = await oracle.answer(key, (reference) =>
    find(reference).then(JSON.stringify, (error: unknown) => {
      if (!(error instanceof InputError || error instanceof Concluded)) throw error;
      throw new InputError(`The reference cannot answer ${showCall(name, args)}: ${error.message}`);
    }),
  );
  return expectedOf(JSON.parse(text));
}

/** Gives the words for what happened if the reference crashed. */
export function referenceAnswer(submission: Submission, question: AskedCall): Promise<Expected | string> {
  return remembered(submission, questionKey(question), question, (reference) => ask(reference, question));
}

/** NaN, an infinity, or a whole number at or past the end of an `int`: an overflow, or a "best so far" left as it began. */
export function isOutOfRange(values: readonly Data[]): boolean {
  return values.flatMap(leavesIn).some((leaf) => {
    if (typeof leaf === "bigint") return leaf >= LARGEST_INT || leaf <= -LARGEST_INT;
    return typeof leaf === "number" && !(Math.abs(leaf) < LARGEST_FLOAT);
  });
}

async function askFairly(
  reference: Submission,
  question: AskedCall,
  others: readonly Data[][],
): Promise<ReferenceAnswer> {
  const answer = await ask(reference, question, true);
  const expected = expectedOf(answer);
  const unfair = { crash: "has no one right answer" };
  if (typeof expected === "string" || ("throws" in answer && !answer.isMeant)) return unfair;
  const results = [expected.value ?? null, ...(expected.after?.values() ?? [])];
  if (isOutOfRange(results) && !isOutOfRange(question.args)) return unfair;
  const agrees = async (work: Submission, args = question.args): Promise<boolean> => {
    const applied = await applyAlone(work, { ...question, args });
    const isUnbuilt = applied.kind === "failed" && ["missing", "not-compiled"].includes(applied.outcome.kind);
    const options = { ...question.options, keepsArguments: false };
    return isUnbuilt || discrepancyIn(work, { ...question, options, expected }, applied) === undefined;
  };
  for (const args of others) if (!(await agrees(reference, args))) return unfair;
  return (await agreesWhenWatched(reference, agrees)) ? answer : unfair;
}

/** The answer to drawn arguments. Undefined if it is an accident, or if a kit does not carry it. */
export async function fairAnswer(
  submission: Submission,
  question: AskedCall,
  inputs?: FairInputs,
): Promise<Expected | undefined> {
  const others = equivalents(question.signature.params, question.args, inputs);
  const key = `${questionKey(question)} fair ${others.length}${question.options.anyOrder ? " in any order" : ""}`;
  if (!submission.oracle.canAnswer(key)) return undefined;
  const expected = await remembered(submission, key, question, (reference) => askFairly(reference, question, others));
  return typeof expected === "string" ? undefined : expected;
}
