/** Turns a draft into an item: public examples, hidden cases that kill the mutants, and a random check. */
import type { JsonCheck, JsonItem } from "../../assignment/json/format.ts";
import type { Submission } from "../../assignment/submission.ts";
import { writeValue } from "../../languages/show.ts";
import { FunctionSubject } from "../../probes/functions/call-at-random.ts";
import { inputKey } from "../../probes/inputs/domain.ts";
import { answered, type Input, type InputSubject } from "../../probes/inputs/subject.ts";
import { ProgramSubject } from "../../probes/piped/pipe-at-random.ts";
import { PRIVATE_FOLDER } from "../from/material.ts";
import { checkOn, type ItemDraft, STUDY_SEED } from "./draft.ts";
import type { Pool } from "./killers.ts";
import { smallestCover } from "./smallest-cover.ts";

export const MARKS_EACH = 10;
const EXAMPLES = 3;
const DRAWS = { function: 200, class: 80, program: 60 };
/** Where each is a start of a runtime. */
const SLOW_DRAWS = 20;
const ODD = /empty|negative|repeat|tie|\b[01]$|\bone\b|capital|punctuation|fraction/;
const LONGEST_OUTPUT_STATED = 400;

/** A check reads its input from the spec, so the text must give the same input back. */
function isWritable(subject: InputSubject, input: Input): boolean {
  const again = subject.read(subject.write(input));
  return again !== undefined && subject.domain.allows(again) && subject.write(again) === subject.write(input);
}

/** A starter would pass a case in which nothing is printed or changed, so those are left to the random check. */
export async function poolOf(reference: Submission, draft: ItemDraft): Promise<Pool> {
  const { subject } = draft;
  const isSlow = subject.kind === "program" && !reference.language.checksMemory;
  const drawn = subject.domain.draw(STUDY_SEED, isSlow ? SLOW_DRAWS : DRAWS[subject.kind]);
  const inputs: Input[] = [];
  for (const input of drawn.filter((it) => isWritable(subject, it))) {
    const answer = await subject.answer(reference, input);
    if (answer !== undefined && !/^(printed|gave) nothing$/.test(answer)) inputs.push(input);
  }
  return { draft, inputs };
}

/** The author's own, then short plain ones with different answers. A refusal is always shown, since it is checked. */
async function examplesOf(reference: Submission, { draft, inputs }: Pool): Promise<Input[]> {
  const { subject, examples } = draft;
  const own = await answered(reference, subject, [...new Map(examples.map((it) => [inputKey(it), it])).values()]);
  const oddness = (input: Input): number => subject.domain.traitsOf(input).filter((it) => ODD.test(it)).length;
  const short = inputs.slice(inputs.length * 0.25, inputs.length * 0.6).sort((a, b) => oddness(a) - oddness(b));
  const byAnswer = new Map<string | undefined, Input>();
  for (const input of [...own, ...short, ...inputs]) {
    const answer = await subject.answer(reference, input);
    if (!byAnswer.has(answer)) byAnswer.set(answer, input);
  }
  const refusal = [...byAnswer].filter(([answer]) => answer?.includes("an exception")).slice(0, 1);
  const plain = [...new Set([...own, ...byAnswer.values()])].slice(0, Math.max(EXAMPLES, own.length));
  return [...new Set([...plain, ...refusal.map(([, input]) => input)])];
}

/** What is expected, written out for whoever reads the spec. */
async function statedAnswer(reference: Submission, draft: ItemDraft, input: Input): Promise<Partial<JsonCheck>> {
  const { subject } = draft;
  if (subject instanceof ProgramSubject) {
    const output = (await subject.expected(reference, input)) ?? "";
    return output.length > LONGEST_OUTPUT_STATED || output.includes("{{") ? {} : { output };
  }
  if (!(subject instanceof FunctionSubject)) return { $comment: `It ${await subject.answer(reference, input)}.` };
  const { throws, value, after = [] } = (await subject.expected(reference, input)) ?? {};
  if (throws !== undefined) return { throws: draft.throws ?? throws };
  if (value !== undefined) return { returns: writeValue(value) };
  const changed = [...after].map(([at, data]) => [subject.signature.params[at]?.name, writeValue(data)]);
  return { changes: Object.fromEntries(changed) };
}

export async function checksOf(
  reference: Submission,
  pool: Pool,
  killers: readonly ReadonlySet<number>[],
): Promise<NonNullable<JsonItem["checks"]>> {
  const { subject, examples, random, assumed } = pool.draft;
  const { samples = [] } = pool.draft;
  const isNew = (input: Input): boolean => !samples.some(({ text }) => text === subject.write(input));
  const found = (await examplesOf(reference, pool)).filter(isNew);
  const shown = samples.length === 0 ? found : found.slice(0, Math.max(0, EXAMPLES - samples.length));
  const checks = samples.map(
    ({ path, text }, at): JsonCheck =>
      PRIVATE_FOLDER.test(path)
        ? { title: `hidden sample ${at + 1}`, input: text, audience: "staff" }
        : { title: `example ${at + 1}`, input: text },
  );
  for (const [at, input] of shown.entries()) {
    const stated = await statedAnswer(reference, pool.draft, input);
    const ifFair = examples.includes(input) ? undefined : true;
    checks.push({ title: `example ${samples.length + at + 1}`, ...checkOn(subject, input), ...stated, ifFair });
  }
  // An answer that only repeats the examples should still fail the hidden cases.
  const isHidden = (at: number): boolean => !shown.some((it) => inputKey(it) === inputKey(pool.inputs[at] ?? []));
  const hidden = killers.map((set) => new Set([...set].filter(isHidden))).filter(({ size }) => size > 0);
  for (const [number, at] of smallestCover(hidden).entries()) {
    const keys = checkOn(subject, pool.inputs[at] ?? []);
    checks.push({ title: `hidden case ${number + 1}`, ...keys, audience: "staff", ifFair: true });
  }
  return [...checks, { title: "random inputs", $comment: assumed.join(" "), ...random }];
}
