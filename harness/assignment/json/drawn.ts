/** The part of a spec.json that is about drawn inputs: `random` and `format` checks, `ifFair` and `unfair`. */

import { writeValue } from "../../languages/show.ts";
import { parseFunctions, plainName } from "../../languages/types.ts";
import { FunctionSubject } from "../../probes/functions/call-at-random.ts";
import { parseCall } from "../../probes/functions/literals.ts";
import { declared } from "../../probes/functions/trial.ts";
import { growingParams } from "../../probes/growth/sized-inputs.ts";
import type { Fairness, RuledOut } from "../../probes/inputs/domain.ts";
import { type FairInputs, USUAL_LARGEST } from "../../probes/inputs/fair-input.ts";
import type { InputSubject } from "../../probes/inputs/subject.ts";
import { ProgramSubject } from "../../probes/piped/pipe-at-random.ts";
import { ClassSubject } from "../../probes/sequences/class-subject.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { type JsonPath, problemAt } from "../schema-errors.ts";
import { classOptionsOf } from "./classes.ts";
import { at, type Context, checksIn } from "./context.ts";
import type { Action, JsonCheck, JsonSpec, Unfair } from "./format.ts";
import { FOR_FUNCTIONS, requireCallable } from "./functions.ts";

const NOT_FOR_CLASSES = [
  ...FOR_FUNCTIONS.filter((key) => key !== "forbid" && key !== "require"),
  ...(["returns", "throws", "changes", "inputs", "where", "growth", "limits", "filesGiven"] as const),
];

/** A number that stands alone is drawn below zero only if the spec's own calls show that to be fair. */
function inputsShownBy(spec: JsonSpec, name: string, stated: FairInputs): FairInputs {
  const functions = parseFunctions(spec.functions, spec.records);
  const shown = checksIn(spec).flatMap(([{ call, throws, ifFair }]) => {
    const isPlain = call !== undefined && throws === undefined && !ifFair && !classOptionsOf(spec, { call });
    const written = isPlain ? parseCall(call) : undefined;
    return written !== undefined && plainName(written.name) === plainName(name) ? [written.args] : [];
  });
  const negative = declared(functions, name)[1].params.filter((param, index) =>
    shown.some((args) => {
      const [, value] = args.find(([key]) => key === param.name) ?? args[index] ?? [];
      return (typeof value === "bigint" || typeof value === "number") && value < 0;
    }),
  );
  return { ...Object.fromEntries(negative.map((param) => [param.name, { min: -USUAL_LARGEST }])), ...stated };
}

function inputIn(
  subject: InputSubject,
  { call, input }: Pick<JsonCheck, "call" | "input">,
): ReturnType<InputSubject["read"]> {
  const written = { function: call, class: call, program: input }[subject.kind];
  return typeof written === "string" ? subject.read(written) : undefined;
}

/** Those of a spec's `unfair` that are about `subject`. */
export function ruledOutFor(subject: InputSubject, unfair: readonly Unfair[] = []): RuledOut[] {
  return unfair.flatMap(({ like, ...example }): RuledOut[] => {
    const items = inputIn(subject, example);
    if (items === undefined) return [];
    if (like === undefined) return [{ args: writeValue({ kind: "list", items }) }];
    const traits = subject.domain.traitsOf(items);
    if (traits.includes(like)) return [{ like }];
    const choices = traits.length === 0 ? "" : `, or choose from ${listed(traits.map((it) => `"${it}"`))}`;
    throw new InputError(`"${like}" is not said of ${JSON.stringify(subject.write(items))}; remove \`like\`${choices}`);
  });
}

/** What a `random` or a `format` check draws from. */
async function drawnBy(context: Context, check: JsonCheck, place: JsonPath): Promise<[InputSubject, Fairness]> {
  const { spec } = context;
  const { random = "", format, where } = check;
  const fc = await import("fast-check");
  const ofClass = classOptionsOf(spec, check);
  if (ofClass !== undefined) {
    const bare = at(context, place, () => new ClassSubject(fc, ofClass));
    const unfair = at(context, ["unfair"], () => ruledOutFor(bare, spec.unfair));
    return [new ClassSubject(fc, { ...ofClass, unfair }), { unfair }];
  }
  const subjectWith = (fairness: Fairness): InputSubject =>
    format === undefined
      ? new FunctionSubject(fc, ...declared(parseFunctions(spec.functions, spec.records), random), fairness)
      : new ProgramSubject(fc, format, fairness);
  const inputs = format === undefined ? inputsShownBy(spec, random, check.inputs ?? {}) : check.inputs;
  const key = format === undefined ? "random" : "format";
  const bare = at(context, [...place, ...(where ? [] : [check.inputs ? "inputs" : key])], () =>
    subjectWith({ inputs, where }),
  );
  const unfair = at(context, ["unfair"], () => ruledOutFor(bare, spec.unfair));
  const fairness = { inputs, where, ...(unfair.length > 0 && { unfair }) };
  return [subjectWith(fairness), fairness];
}

async function fairnessOf(context: Context, check: JsonCheck, place: JsonPath): Promise<Fairness> {
  const [subject, fairness] = await drawnBy(context, check, place);
  if (subject.domain.draw(0, 8).length > 0) return fairness;
  throw problemAt(context.source, place, "no input can be drawn that meets `where` and is not among the `unfair`");
}

export async function randomOf(context: Context, check: JsonCheck, place: JsonPath): Promise<Action> {
  const { random = "", runs, growth, forbid, require, keepsArguments, anyOrder, signOnly } = check;
  requireCallable(context, check, place, true);
  const fairness = await fairnessOf(context, check, place);
  if (growth !== undefined) {
    const [, signature] = declared(parseFunctions(context.spec.functions, context.spec.records), random);
    at(context, [...place, "growth"], () => growingParams(signature, fairness.inputs));
  }
  return { random, ...fairness, runs, growth, forbid, require, keepsArguments, anyOrder, signOnly };
}

export async function requireSoundClasses(context: Context): Promise<void> {
  const { classes = {}, records } = context.spec;
  for (const [className, written] of Object.entries(classes)) {
    const fc = await import("fast-check");
    at(context, ["classes", className], () => new ClassSubject(fc, { className, written, records }));
  }
}

/** A `call` or a `random` check that names one of the spec's classes. */
export async function methodsOf(context: Context, check: JsonCheck, place: JsonPath): Promise<Action> {
  const { call, runs, forbid, require } = check;
  requireCallable(context, check, place, true);
  const useless = NOT_FOR_CLASSES.find((key) => check[key] !== undefined);
  if (useless !== undefined)
    throw problemAt(
      context.source,
      [...place, useless],
      `this is not for a check of a class${["anyOrder", "signOnly", "throws", "inputs"].includes(useless) ? "; give it in `classes`" : ""}`,
    );
  const [subject, { unfair }] = await drawnBy(context, check, place);
  if (call !== undefined) at(context, [...place, "call"], () => subject.read(call));
  const { options } = subject as ClassSubject;
  if ((forbid ?? require) && options.method === undefined)
    throw problemAt(context.source, place, "a rule is about one method; name it in `method`");
  return { ...options, unfair, calls: call, runs, forbid, require };
}

export async function formatOf(context: Context, check: JsonCheck, place: JsonPath): Promise<Action> {
  const { format = "", runs } = check;
  if (context.files.find("reference") === undefined)
    throw problemAt(context.source, place, "there is no model answer to say what is right; add one in reference/");
  if (check.seeds !== undefined)
    throw problemAt(context.source, [...place, "seeds"], "a program that uses chance needs a stated `input`");
  return { format, ...(await fairnessOf(context, check, place)), runs };
}

/** Whether a check with `ifFair` is left out, since no check that draws such inputs would now draw this one. */
export async function isLeftOut(context: Context, check: JsonCheck, place: JsonPath): Promise<boolean> {
  if (!check.ifFair) return false;
  if (check.call === undefined && typeof check.input !== "string")
    throw problemAt(
      context.source,
      [...place, "ifFair"],
      "this goes with a `call`, or an `input` that is written here",
    );
  const verdicts: boolean[] = [];
  for (const [other, where] of checksIn(context.spec)) {
    if ((other.random ?? other.format) === undefined) continue;
    const [subject] = await drawnBy(context, other, where);
    const input = at(context, place, () => inputIn(subject, check));
    if (input !== undefined) verdicts.push(subject.domain.allows(input));
    else if (subject.kind === "program" && check.input !== undefined) verdicts.push(false);
  }
  return verdicts.length > 0 && !verdicts.includes(true);
}
