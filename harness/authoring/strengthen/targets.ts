/** What a spec.json checks, as subjects for which more inputs can be drawn. */
import type { Assignment } from "../../assignment/assignment.ts";
import { contentsOf, routineIn, runSettingsOf } from "../../assignment/json/compile.ts";
import { ruledOutFor } from "../../assignment/json/drawn.ts";
import type { CheckInputs, ResolvedSpec } from "../../assignment/json/format.ts";
import type { Submission } from "../../assignment/submission.ts";
import { languagesOf } from "../../grading/materials.ts";
import { plainName } from "../../languages/types.ts";
import { FunctionSubject } from "../../probes/functions/call-at-random.ts";
import { trialOf } from "../../probes/functions/call-function.ts";
import { declared } from "../../probes/functions/trial.ts";
import type { InputSubject } from "../../probes/inputs/subject.ts";
import type { FastCheck } from "../../probes/model.ts";
import { ProgramSubject } from "../../probes/piped/pipe-at-random.ts";
import { ClassSubject } from "../../probes/sequences/class-subject.ts";
import { InputError } from "../../result/errors.ts";
import { Uncheckable, withReference } from "../answer/draft.ts";
import { fairInWords } from "../answer/in-words.ts";
import { type ModelAnswer, readAnswer } from "../answer/model-answer.ts";
import { formatFrom } from "../answer/program-draft.ts";
import { isKnown, signatureOf } from "../answer/signature.ts";
import { studyFunction } from "../answer/study-function.ts";

export interface SearchTarget {
  readonly subject: InputSubject;
  /** The id of the item that has the checks of it. */
  readonly item: string;
  /** Which inputs were taken to be fair, where the spec does not say. */
  readonly assumed: readonly string[];
}

type Found = Omit<SearchTarget, "item"> | undefined;
type TrialWith<Key extends string> = Extract<CheckInputs, Record<Key, unknown>>;

function withFiles<T extends CheckInputs>(
  trial: T,
): Omit<T, "filesGiven" | "filesExpected"> & { filesGiven: ReturnType<typeof contentsOf> } {
  const { filesGiven, filesExpected, ...rest } = trial;
  return { ...rest, filesGiven: contentsOf(filesGiven) };
}

/** The trials that have the same key are about the same thing. */
function keyOf(trial: CheckInputs): string | undefined {
  if ("className" in trial) return `${trial.className}.${trial.method}`;
  if ("format" in trial || "input" in trial)
    return trial.filesExpected && Object.keys(trial.filesExpected).length > 0 ? undefined : "";
  const name = routineIn(trial);
  return name && plainName(name);
}

class Finder {
  constructor(
    private readonly fc: FastCheck,
    private readonly spec: ResolvedSpec,
    private readonly reference: Submission,
    private readonly answer: ModelAnswer,
  ) {}

  async find(trials: readonly CheckInputs[]): Promise<Found> {
    const { fc, reference } = this;
    const usesThrows = trials.some((trial) => "throws" in trial);
    for (const trial of trials) {
      if ("className" in trial) return { subject: new ClassSubject(fc, trial), assumed: [] };
      if ("format" in trial) return { subject: this.program(trial.format, trial), assumed: [] };
      if (!("random" in trial)) continue;
      const [name, signature] = declared(reference.work.functions, trial.random);
      return { subject: new FunctionSubject(fc, name, signature, withFiles(trial), usesThrows), assumed: [] };
    }
    const calls = trials.filter((trial) => "call" in trial);
    return calls.length > 0 ? this.fromCalls(calls, usesThrows) : this.fromInputs(trials.filter((it) => "input" in it));
  }

  private program(format: string, trial: CheckInputs): ProgramSubject {
    const { inputs, where } = trial as TrialWith<"format">;
    const setup = { ...runSettingsOf(trial), inputs, where };
    const unfair = ruledOutFor(new ProgramSubject(this.fc, format, setup), this.spec.unfair);
    return new ProgramSubject(this.fc, format, { ...setup, unfair });
  }

  private async fromCalls(calls: readonly TrialWith<"call">[], usesThrows: boolean): Promise<Found> {
    const { fc, reference, answer, spec } = this;
    const shown = calls.filter(({ throws }) => throws === undefined);
    const [first = calls[0] as TrialWith<"call">] = shown;
    const { name, signature: stated } = trialOf(reference.work.functions, first.call, {});
    const examples = shown.map(({ call }) => trialOf(reference.work.functions, call, {}).args);
    const routine = answer.routines.find((it) => plainName(it.name) === plainName(name));
    if (routine === undefined) return undefined;
    const isStated = stated.params.every(({ type }) => isKnown(type));
    const written = isStated ? { ...stated, examples, guessed: [] } : await signatureOf(answer, routine, examples);
    try {
      const studied = await studyFunction(reference, answer, routine, written, name);
      const { inputs, where, signature, reasons } = studied;
      const options = { ...withFiles(first), inputs, where };
      const bare = new FunctionSubject(fc, name, signature, options);
      const unfair = [...studied.unfair, ...ruledOutFor(bare, spec.unfair)];
      const subject = new FunctionSubject(fc, name, signature, { ...options, unfair }, usesThrows);
      return { subject, assumed: [...fairInWords(signature.params, options), ...reasons] };
    } catch (error) {
      if (error instanceof Uncheckable) return undefined;
      throw error;
    }
  }

  private async fromInputs(trials: readonly TrialWith<"input">[]): Promise<Found> {
    const plain = trials.filter(
      ({ args, seeds, filesGiven }) => !args && !seeds && Object.keys(filesGiven).length === 0,
    );
    const samples = plain.flatMap(({ input }) => (typeof input === "string" ? input.replaceAll("\r\n", "\n") : []));
    const found = plain[0] && (await formatFrom(this.reference, this.answer, samples));
    if (found === undefined) return undefined;
    const subject = this.program(found.format, { ...(plain[0] as CheckInputs), ...found });
    const form = `The input has the form ${JSON.stringify(found.format)}.`;
    return { subject, assumed: [form, ...fairInWords(subject.domain.params, found)] };
  }
}

/** Empty for a spec.ts, and where there is no reference or nothing but transcripts and suites. */
export async function targetsOf(assignment: Assignment): Promise<SearchTarget[]> {
  const language = languagesOf(assignment).find(({ id }) => assignment.languages[id]?.reference !== undefined);
  if (assignment.bundle.format !== "json" || language === undefined) return [];
  const spec: ResolvedSpec = JSON.parse(assignment.bundle.code);
  if (spec.run !== undefined) return [];
  const placed = spec.items.flatMap(({ id, checks }) => checks.map(({ trial }) => ({ item: id, trial })));
  const keys = new Set(placed.flatMap(({ trial }) => keyOf(trial) ?? []));
  return withReference(assignment, language.id, async (reference) => {
    const finder = new Finder(await import("fast-check"), spec, reference, await readAnswer(language, reference.code));
    const targets: SearchTarget[] = [];
    for (const key of keys) {
      const own = placed.filter(({ trial }) => keyOf(trial) === key);
      const found = await finder.find(own.map(({ trial }) => trial));
      if (found !== undefined) targets.push({ ...found, item: own[0]?.item ?? "" });
    }
    return targets;
  });
}

export async function requireTargets(assignment: Assignment): Promise<SearchTarget[]> {
  const targets = await targetsOf(assignment);
  if (targets.length > 0) return targets;
  throw new InputError(
    `No inputs can be drawn for ${assignment.title}. That needs a spec.json with a model answer, and with ` +
      "`call`, `random`, `input`, `cases` or `format` checks.",
  );
}
