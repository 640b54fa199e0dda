/** Learns all that a spec needs to know of one function, by reading the model answer and running it. */
import type { Submission } from "../../assignment/submission.ts";
import type { Data } from "../../languages/data.ts";
import { writeCall, writeValue } from "../../languages/show.ts";
import {
  describeType,
  type Parameter,
  parseSignature,
  type Signature,
  type Type,
  typesIn,
} from "../../languages/types.ts";
import { isNothing, isSameResult } from "../../probes/functions/compare.ts";
import { inUsualForm, isMeant, isOutOfRange } from "../../probes/functions/reference.ts";
import { applyAlone } from "../../probes/functions/trial.ts";
import { Domain, type Fairness } from "../../probes/inputs/domain.ts";
import { keyOf } from "../../probes/inputs/fair-input.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { agreesWhenWatched } from "../../probes/inputs/vet.ts";
import { describeOutcome } from "../../result/calls.ts";
import { InputError } from "../../result/errors.ts";
import { STUDY_SEED, Uncheckable } from "./draft.ts";
import { resultsIn } from "./examples.ts";
import { guessFairInputs } from "./fair-values.ts";
import { type Narrowed, narrowed, type Sample } from "./laws.ts";
import { codeOf, type ModelAnswer, type Routine } from "./model-answer.ts";
import { fitting, type GuessedSignature, isKnown, typeOfValues } from "./signature.ts";

export interface StudiedFunction extends Narrowed {
  readonly signature: Signature;
  readonly examples: readonly Input[];
}

const DRAWS = 120;
const TRIAL_DRAWS = 12;
/** An answer that fails on more than this share of the draws has been given the wrong types. */
const MOST_FAILING = 0.8;
const MOST_ENDLESS = 4;
const OTHER_TYPES = [
  "int",
  "list[int]",
  "str",
  "list[str]",
  "list[list[int]]",
  "list[tuple[str, int]]",
  "dict[str, int]",
];
const USES_CHANCE = /\b(random|randint|shuffle|s?rand|Random)\b|\b(now|today|currentTimeMillis)\(/;
const USES_OUTSIDE = /\b(input|open|fopen|scanf|getchar|Scanner|readFileSync)\s*\(|\bcin\b/;
const GIVES_NONE = /\breturn (None|null|undefined)\b|\belse None\b|= None\b/;

export function signatureText({ params, returns }: Signature): string {
  const result = returns.kind === "any" ? "" : ` -> ${describeType(returns)}`;
  return `(${params.map(({ name, type }) => `${name}: ${describeType(type)}`).join(", ")})${result}`;
}

export function givesNothing({ head, body }: Routine): boolean {
  return !/\breturn[ \t]+[^\s;]|\byield\b/.test(body) && !(head.endsWith("=>") && !body.startsWith("{"));
}

/** Why two right answers could differ on one call, if they could. */
export function obstacleIn(answer: ModelAnswer, routine: Routine): string | undefined {
  const code = codeOf(answer, routine);
  if (USES_CHANCE.test(code)) return "it uses chance or the clock, so right answers differ";
  if (USES_OUTSIDE.test(code)) return "it reads input or a file";
  return /\bglobal\b/.test(code) ? "it changes a global variable" : undefined;
}

class Experiments {
  private endless = 0;
  lastFailure = "";

  constructor(
    private readonly reference: Submission,
    private readonly name: string,
    private readonly returns: Type,
  ) {}

  async outcomeOf(params: readonly Parameter[], input: Input, isWatched = true): Promise<Sample> {
    const { reference, name, returns } = this;
    const question = { name, signature: { params, returns }, args: input, options: { limits: { cpuSeconds: 0.5 } } };
    const applied = await applyAlone(reference, question);
    if (applied.kind === "failed") {
      const { outcome } = applied;
      this.lastFailure = outcome.kind === "missing" ? "did not fit its parameters" : describeOutcome({ name, outcome });
      if (applied.outcome.kind === "ended" && applied.outcome.ending.kind === "limit") this.endless++;
      return { input, value: undefined, isRefused: isMeant(reference, applied) };
    }
    if (isNothing(applied.value) && applied.printed !== "")
      throw new Uncheckable("it prints its result, and what a function prints is not compared");
    const isSound = async (watched: Submission): Promise<boolean> => {
      const again = await applyAlone(watched, question);
      return again.kind === "returned"
        ? keyOf(again.value) === keyOf(applied.value)
        : again.outcome.kind === "not-compiled";
    };
    const isFair =
      (!isOutOfRange([applied.value]) || isOutOfRange(input)) &&
      (!isWatched || (await agreesWhenWatched(reference, isSound)));
    const result = returns.kind === "none" ? ({ kind: "tuple", items: applied.after } as const) : applied.value;
    try {
      return { input, value: isFair ? inUsualForm(result, returns) : undefined, isRefused: false };
    } catch (error) {
      throw error instanceof InputError ? new Uncheckable(`its result, ${error.message}`) : error;
    }
  }

  /** Once the answer has run away several times, the larger inputs that are left are taken to fail too. */
  async outcomesOf(params: readonly Parameter[], fairness: Fairness, draws: number): Promise<Sample[]> {
    const outcomes: Sample[] = [];
    this.endless = 0;
    for (const input of new Domain(await import("fast-check"), params, fairness).draw(STUDY_SEED, draws)) {
      const isHopeless =
        this.endless >= MOST_ENDLESS && outcomes.slice(-MOST_ENDLESS).every(({ value }) => value === undefined);
      outcomes.push(
        isHopeless && params.length === 1 && outcomes.some(({ value }) => value !== undefined)
          ? { input, value: undefined, isRefused: false }
          : await this.outcomeOf(params, input),
      );
    }
    return outcomes;
  }
}

/** The guess first, and then the same with one or all of the guessed types changed. */
function candidatesFor({ params, guessed }: GuessedSignature): (readonly Parameter[])[] {
  const types = OTHER_TYPES.map((text) => parseSignature(`() -> ${text}`).returns);
  const changed = (names: readonly string[]): Parameter[][] =>
    types.map((type) => params.map((param) => (names.includes(param.name) ? { ...param, type } : param)));
  return [params, ...guessed.flatMap((name) => changed([name])), ...(guessed.length > 1 ? changed(guessed) : [])];
}

/** None is a result only where the answer says so. Otherwise it has run off its end. */
function resultType(routine: Routine, declared: Type, values: readonly Data[]): Type {
  if (isKnown(declared)) return declared;
  const meansNone = GIVES_NONE.test(routine.body) || /\b(None|null)\b/.test(routine.doc);
  const present = values.filter((value) => value !== null);
  const shown = typeOfValues(meansNone || present.length === 0 ? values : present);
  return typesIn(shown).some(({ kind }) => kind === "any") && declared.kind !== "any" ? declared : shown;
}

/** A model answer that breaks its own examples would take marks from every student who follows them. */
async function requireStatedResults(
  { surroundings, language }: ModelAnswer,
  { name }: Routine,
  { signature, anyOrder }: StudiedFunction,
  ask: (input: Input) => Promise<Data | undefined>,
): Promise<void> {
  for (const { args, value } of resultsIn(surroundings, name, language.id === "python")) {
    const [input] = args.length === signature.params.length ? fitting(name, signature.params, [args]) : [];
    const given = input && (await ask(input));
    // Prose rounds its numbers.
    const how = { tellsSequencesApart: false, numberTolerance: "1%" };
    if (input === undefined || given === undefined || isSameResult(given, value, how, { anyOrder })) continue;
    throw new InputError(
      `The model answer gives ${writeValue(given)} for ${writeCall(name, input)}, where an example says ${writeValue(value)}. Mend one of them.`,
    );
  }
}

/** `reference` must have been built with this signature, unless it is in Python. Throws `Uncheckable`. */
export async function studyFunction(
  reference: Submission,
  answer: ModelAnswer,
  routine: Routine,
  written: GuessedSignature,
  name = routine.name,
): Promise<StudiedFunction> {
  const obstacle = obstacleIn(answer, routine);
  if (obstacle !== undefined) throw new Uncheckable(obstacle);
  const declared: Type = written.returns.kind === "any" && givesNothing(routine) ? { kind: "none" } : written.returns;
  const experiments = new Experiments(reference, name, declared);
  const works = (outcomes: readonly Sample[]): boolean =>
    outcomes.filter(({ value }) => value === undefined).length <= outcomes.length * MOST_FAILING;

  for (const params of candidatesFor(written)) {
    const examples = fitting(name, params, written.examples);
    const guess = guessFairInputs(answer, routine, params, examples);
    if (written.guessed.length > 0 && !works(await experiments.outcomesOf(params, guess, TRIAL_DRAWS))) continue;
    const drawn = await experiments.outcomesOf(params, guess, DRAWS);
    const returns = resultType(
      routine,
      declared,
      drawn.flatMap(({ value }) => (value === undefined ? [] : [value])),
    );
    const mayBeNone = ["none", "optional", "any"].includes(returns.kind);
    const outcomes = drawn.map((it) => (it.value === null && !mayBeNone ? { ...it, value: undefined } : it));
    const answered = outcomes.filter(({ value }) => value !== undefined);
    if (answered.length === 0) continue;
    if (
      declared.kind === "none" &&
      answered.every(({ input, value = null }) => keyOf(value) === keyOf({ kind: "tuple", items: input }))
    )
      throw new Uncheckable("it returns nothing, and changes none of its arguments");
    const ask = async (input: Input): Promise<Data | undefined> =>
      (await experiments.outcomeOf(params, input, false)).value;
    const found = await narrowed(guess, routine, params, examples, outcomes, ask);
    const studied = { ...found, signature: { params, returns }, examples };
    if (returns.kind !== "none") await requireStatedResults(answer, routine, studied, ask);
    return studied;
  }
  throw new Uncheckable(`no arguments were found on which it works (the last call ${experiments.lastFailure})`);
}
