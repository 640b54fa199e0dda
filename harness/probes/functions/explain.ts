/** Words a discrepancy, and names the slip behind it where that is one of the usual ones. */
import { distance } from "fastest-levenshtein";
import type { Submission } from "../../assignment/submission.ts";
import type { Applied } from "../../languages/answers.ts";
import { parameterOf } from "../../languages/cpp/declarators.ts";
import { type Data, isCompound } from "../../languages/data.ts";
import { definitionsOf, stillDefined } from "../../languages/find-functions.ts";
import { showCall, showValue } from "../../languages/show.ts";
import type { FunctionOutline } from "../../languages/syntax.ts";
import { plainName } from "../../languages/types.ts";
import { type Call, describeOutcome, type Value } from "../../result/calls.ts";
import type { Observation } from "../../result/result.ts";
import { counted, listed, ordinal } from "../../result/words.ts";
import { isNothing, isSame } from "./compare.ts";
import { applyAlone, changedArgument, comparisonFor, type Discrepancy, discrepancyIn, type TestCall } from "./trial.ts";

type Returned = Extract<Applied, { kind: "returned" }>;

/** Two values that are longer than this are hard to compare by eye. */
const EASILY_READ = 60;
const LETTERS_ROUND_A_DIFFERENCE = 20;
const MOST_TYPING_ERRORS = 2;

export function functionsOf(submission: Submission): Promise<FunctionOutline[]> {
  const { language } = submission;
  return submission.once("functions", async () => stillDefined(language.syntax, await submission.outline()));
}

function whereTheyDiffer(submission: Submission, actual: Data, expected: Data): string | undefined {
  const show = (data: Data): string => showValue(data, submission.language);
  if (typeof actual === "string" && typeof expected === "string") {
    let at = 0;
    while (at < actual.length && actual[at] === expected[at]) at++;
    const [has, needs] = [actual, expected].map((text) => show(text.slice(at, at + LETTERS_ROUND_A_DIFFERENCE)));
    return `From index ${at} it has ${has}, where ${needs} is due.`;
  }
  if (!isCompound(actual) || !isCompound(expected) || !("items" in actual) || expected.kind !== "list")
    return undefined;
  const [own, due] = [actual.items, expected.items];
  if (own.length !== due.length) return `It has ${counted(own.length, "item")}, and should have ${due.length}.`;
  const at = due.findIndex((item, index) => !isSame(own[index] ?? null, item, comparisonFor(submission, {})));
  return `At index ${at} it has ${show(own[at] ?? null)}, where ${show(due[at] ?? null)} is due.`;
}

function slipInResult(submission: Submission, trial: TestCall, applied: Returned, expected: Data): string | undefined {
  const { value, printed } = applied;
  const squeezed = (text: string): string => text.replaceAll(/\.0\b|[\s'"[\](){},]/g, "").toLowerCase();
  const answer = squeezed(showValue(expected, submission.language));
  if (printed.trim() !== "" && (isNothing(value) || squeezed(printed) === answer)) {
    return "It prints, where it should return: printing shows a value, and does not give it to the caller.";
  }
  if (isNothing(value) && changedArgument(trial, applied) !== undefined) {
    return "It changes its argument, where it should return the result.";
  }
  if (isNothing(value)) return "It may reach its end without a return.";
  if (typeof expected === "number" && (typeof value === "number" || typeof value === "bigint")) {
    const isCut = [Math.trunc(expected), Math.floor(expected)].includes(Number(value));
    if (isCut)
      return "The fraction is lost. Look for an integer division, or a variable that holds only whole numbers.";
  }
  if (typeof expected === "bigint" && typeof value === "number" && Math.floor(value) === Number(expected)) {
    return "A whole number is due. Look for a division that should be an integer division.";
  }
  if (typeof value === "string" && typeof expected !== "string" && squeezed(value) === answer) {
    return "It returns a string, where it should return the value itself.";
  }
  if (isCompound(value) && isCompound(expected) && value.kind !== expected.kind) {
    if (isSame(value, expected, { tellsSequencesApart: false }))
      return `That is a ${value.kind}, not a ${expected.kind}.`;
  }
  const isLong = showValue(expected).length > EASILY_READ;
  return isLong ? whereTheyDiffer(submission, value, expected) : undefined;
}

/** It is only said if the names show it, and the function is right when it is called their way. */
async function swappedParameters(
  submission: Submission,
  trial: TestCall,
  own: FunctionOutline,
): Promise<string | undefined> {
  const { signature, args } = trial;
  const names = signature.params.map((param) => plainName(param.name));
  const nameIn = (text: string): string =>
    (/^\w+\??\s*(:(?!:)|=|$)/.test(text) ? text.split(/\W/)[0] : parameterOf(text).name) ?? "";
  const order = own.parameters.map((text) => names.indexOf(plainName(nameIn(text)))).filter((at) => at !== -1);
  const words = `Its parameters are swapped: they should be ${listed(signature.params.map((param) => param.name))}, in that order.`;
  if (order.length === names.length) return order.some((at, index) => at !== index) ? words : undefined;
  const [first = null, second = null] = args;
  if (args.length !== 2 || isCompound(first) === isCompound(second)) return undefined;
  const swapped = await applyAlone(submission, { ...trial, args: [second, first] });
  return swapped.kind === "returned" && discrepancyIn(submission, trial, swapped) === undefined ? words : undefined;
}

async function absence(submission: Submission, name: string): Promise<Observation> {
  const asked = Object.keys(submission.work.functions ?? {}).map(plainName);
  const typingErrors = (found: FunctionOutline): number => distance(plainName(found.name), plainName(name));
  const [near] = (await functionsOf(submission))
    .filter((found) => !asked.includes(plainName(found.name)) && found.name !== "main")
    .filter((found) => typingErrors(found) <= Math.min(MOST_TYPING_ERRORS, name.length / 2))
    .toSorted((a, b) => typingErrors(a) - typingErrors(b));
  const message = `${submission.language.methodName(name)} is not defined.`;
  if (near === undefined) return { message };
  const line = submission.quote({ file: near.file, line: near.line });
  return { message: `${message} There is a ${near.name}: check its spelling.`, evidence: [line] };
}

function shouldHave(
  submission: Submission,
  { expected, signature, args, options }: TestCall,
  applied: Applied,
  discrepancy: Discrepancy,
): string {
  const show = (data: Data = null): string => showValue(data, submission.language);
  const { throws, value, after } = expected;
  if ("at" in discrepancy && applied.kind === "returned") {
    const what = `its ${args.length > 1 ? `${ordinal(discrepancy.at + 1)} ` : ""}argument, ${signature.params[discrepancy.at]?.name},`;
    const now = show(applied.after[discrepancy.at]);
    if (discrepancy.kind === "changed-argument") return `changed ${what} to ${now}, and should leave it as it was`;
    return `left ${what} as ${now}, and should leave it as ${show(after?.get(discrepancy.at))}`;
  }
  const type = throws === true ? undefined : throws?.[submission.language.id];
  if (throws !== undefined) return `should throw ${type ?? "an exception of its own"}`;
  if (options.signOnly && Number(value)) return `should return a ${Number(value) < 0 ? "negative" : "positive"} number`;
  return value === undefined ? "should not" : `should return ${show(value)}`;
}

export async function explain(
  submission: Submission,
  trial: TestCall,
  applied: Applied,
  discrepancy: Discrepancy,
): Promise<Observation> {
  const { language } = submission;
  const { args, expected } = trial;
  const [own] = definitionsOf(trial.name, await functionsOf(submission));
  const name = own?.name ?? language.methodName(trial.name);
  const shown = (data: Data): Value => ({ opaque: showValue(data, language) });
  const given =
    applied.kind === "failed" ? applied.outcome : ({ kind: "returned", value: shown(applied.value) } as const);
  const outcome = "name" in given && plainName(given.name) === plainName(name) ? { ...given, name } : given;
  const printed = applied.kind === "returned" && applied.printed !== "" && { printed: applied.printed };
  const call: Call = { name, args: args.map(shown), outcome, ...printed };
  const written = showCall(name, args, language);

  if (outcome.kind === "not-compiled" || (outcome.kind === "missing" && outcome.name !== name)) {
    return { message: `${name} ${describeOutcome(call)}.`, evidence: submission.evidenceOf([call]) };
  }
  if (own === undefined && outcome.kind === "missing") return absence(submission, trial.name);
  const mayBeSwapped = own !== undefined && args.length > 1 && outcome.kind !== "ended";
  const swap = mayBeSwapped ? await swappedParameters(submission, trial, own) : undefined;
  if (own !== undefined && outcome.kind === "missing") {
    const isMisplaced = own.owner !== undefined && language.notation === "python";
    const advice = isMisplaced
      ? `It should be a function, outside the class ${own.owner}.`
      : "Check its parameters and its result.";
    const message = `${name} cannot be called as ${written}. ${swap ?? advice}`;
    return { message, evidence: [submission.quote({ file: own.file, line: own.line })] };
  }

  const should = shouldHave(submission, trial, applied, discrepancy);
  const did = outcome.kind === "ended" ? `${describeOutcome(call)}. It` : `${describeOutcome(call)}, and`;
  const isWrong = discrepancy.kind === "wrong-value" && applied.kind === "returned";
  const slip = swap ?? (isWrong ? slipInResult(submission, trial, applied, expected.value ?? null) : undefined);
  const [calls, ...line] = submission.evidenceOf([call]);
  const due = expected.value !== undefined && calls?.kind === "calls" && { ...calls, expected: shown(expected.value) };
  return {
    message: `${written} ${"at" in discrepancy ? should : `${did} ${should}`}.${slip === undefined ? "" : ` ${slip}`}`,
    evidence: [...(due ? [due] : calls ? [calls] : []), ...(line.length > 0 || !own ? line : [submission.quote(own)])],
  };
}

/** Tells of a changed argument that costs nothing. */
export function noteChanges(submission: Submission, trial: TestCall, applied: Applied): void {
  const at = changedArgument(trial, applied);
  // In C, a list that is returned may have been left in the argument.
  const isResult = submission.language.checksMemory && trial.signature.returns.kind === "list";
  if (at === undefined || isResult) return;
  const [name, param] = [submission.language.methodName(trial.name), trial.signature.params[at]?.name];
  submission.notes.add(`${name} changes its argument ${param}, which its caller may not expect.`);
}
