/** What the reference does with a call. It is asked each one once, and a kit carries the answers. */
import type { Submission } from "../../assignment/submission.ts";
import { Concluded } from "../../assignment/verdict.ts";
import { type Data, decode, encode, isCompound } from "../../languages/data.ts";
import { showCall } from "../../languages/show.ts";
import { ANY, type Type } from "../../languages/types.ts";
import { describeOutcome } from "../../result/calls.ts";
import { InputError } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import { isNothing, isSame } from "./compare.ts";
import { requireComparable, typed } from "./literals.ts";
import { surroundingsFor } from "./surroundings.ts";
import { applyAlone, type Expected, type Question, refuses } from "./trial.ts";

/** `crash` completes a sentence about the call. `after` holds the arguments that a function with no result changed. */
type Answer = { crash: string } | { throws: true } | { value?: string[]; after: [number, string[]][] };

export function questionKey({ name, args, options }: Question): string {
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

async function ask(reference: Submission, question: Question): Promise<Answer> {
  const { name, signature, args } = question;
  const applied = await applyAlone(reference, question);
  if (refuses(applied)) return { throws: true };
  if (applied.kind === "failed") {
    const { outcome } = applied;
    const crash = describeOutcome({ name, outcome });
    if (outcome.kind === "threw" || (outcome.kind === "ended" && outcome.ending.kind !== "limit")) return { crash };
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

/** Gives the words for what happened if the reference crashed. */
export async function referenceAnswer(submission: Submission, question: Question): Promise<Expected | string> {
  const text = await submission.oracle.answer(questionKey(question), (reference) =>
    ask(reference, question).then(JSON.stringify, (error: unknown) => {
      if (!(error instanceof InputError || error instanceof Concluded)) throw error;
      throw new InputError(`The reference cannot answer ${showCall(question.name, question.args)}: ${error.message}`);
    }),
  );
  const answer: Answer = JSON.parse(text);
  if ("crash" in answer) return answer.crash;
  if ("throws" in answer) return answer;
  const after = new Map(answer.after.map(([at, fields]) => [at, decode(fields)[0] ?? null]));
  return { after, ...(answer.value && { value: decode(answer.value)[0] ?? null }) };
}
