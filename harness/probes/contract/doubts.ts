/** Reasons to send a failure to a person, since it may be the effect of a mistake somewhere else. */
import { review, type Verdict } from "../../assignment/verdict.ts";
import { listed } from "../../result/words.ts";
import { absenceIn } from "../known-mistakes.ts";
import { helpersOf } from "../source-facts.ts";
import { calleesOf, isWritten } from "./code.ts";
import type { Failure, Fixture } from "./description.ts";
import type { OperationSurvey } from "./survey.ts";

/** What the operations that built a query's object call, directly or through each other. Only the query saw that object. */
async function behindState<State>(
  fixture: Fixture<State>,
  operation: string,
  { calls }: Failure<State>,
): Promise<string[]> {
  const { rules, submission } = fixture;
  if (!rules.operations[operation]?.isQuery) return [];
  const isCalled = (id: string): boolean =>
    id !== operation && calls.some(({ name }) => name === submission.nameOf(id));
  const builders = Object.keys(rules.operations).filter(isCalled);
  const reached = new Set(builders);
  for (const caller of reached) for (const callee of await calleesOf(fixture, caller)) reached.add(callee);
  return [...reached].filter((id) => id !== operation && !builders.includes(id));
}

/** Where all the operations that call one helper of the student's fail, the first is charged. */
async function sharedHelper<State>(survey: OperationSurvey<State>, operation: string): Promise<string | undefined> {
  const { submission, rules, className } = survey.fixture;
  const helpersIn = (id: string): Promise<string[]> =>
    helpersOf(submission, Object.keys(rules.operations), id, className);
  const checked = [...new Set(survey.reports.map(({ check }) => check.operation))];
  const called = await Promise.all(checked.map(helpersIn));
  for (const helper of await helpersIn(operation)) {
    const callers = checked.filter((_, at) => called[at]?.includes(helper));
    const [first = operation] = callers;
    if (first === operation || rules.mayInherit?.(operation, first) === false) continue;
    // The first may wait for this one, and then this one must pay.
    if (!callers.every(survey.failsOrdinaryWork) || (await calleesOf(survey.fixture, first)).includes(operation))
      continue;
    return `it may only be meeting a mistake in ${helper}, which ${submission.nameOf(first)} calls too.`;
  }
  return undefined;
}

/** Where only a fallback query sees the state, and faults several operations, the query may be what is wrong. */
function sharedWitness<State>({ fixture, reports }: OperationSurvey<State>, operation: string): string | undefined {
  const { rules, submission } = fixture;
  for (const witness of rules.observers?.flatMap(({ isFallback, uses = [] }) => (isFallback ? uses : [])) ?? []) {
    const faulted = reports
      .filter(
        ({ check, failed }) => check.operation !== witness && failed?.failure.mismatches[0].move?.step[0] === witness,
      )
      .map(({ check }) => check.operation);
    if (faulted.indexOf(operation) < 1 || rules.mayInherit?.(operation, witness) === false) continue;
    const [name, first] = [witness, faulted[0] as string].map((id) => submission.nameOf(id));
    return `${name} finds fault with ${first} too, so the mistake may be in ${name}.`;
  }
  return undefined;
}

async function observersDoubt<State>(fixture: Fixture<State>, operation: string): Promise<string | undefined> {
  const observer = fixture.rules.observers?.find(({ doubt }) => doubt);
  return observer && (await isWritten(fixture, operation)) ? observer.doubt?.(fixture, operation) : undefined;
}

/** Where the operation relies on another that is wrong, nobody can say whose mistake this is. */
export async function doubtAbout<State>(
  survey: OperationSurvey<State>,
  operation: string,
  failure: Failure<State>,
): Promise<string | undefined> {
  const { fixture } = survey;
  const { rules, submission } = fixture;
  const isSuspect = (callee: string): boolean =>
    survey.failsOrdinaryWork(callee) && (rules.mayInherit?.(operation, callee) ?? true);
  const own = (await calleesOf(fixture, operation)).filter(isSuspect);
  const suspects = own.length > 0 ? own : (await behindState(fixture, operation, failure)).filter(isSuspect);
  if (suspects.length > 0) {
    const caller = own.length > 0 ? submission.nameOf(operation) : "what built it";
    const names = listed(suspects.map((callee) => submission.nameOf(callee)));
    return `${caller} calls ${names}, whose mistake is charged already and may be the cause.`;
  }
  if (absenceIn(failure.culprit.call) !== undefined) return undefined;
  return (
    (await sharedHelper(survey, operation)) ?? sharedWitness(survey, operation) ?? observersDoubt(fixture, operation)
  );
}

/** What is blocked earns nothing, so that too waits for a person where the observers cannot be trusted. */
export async function unlessDoubted<State>(
  fixture: Fixture<State>,
  operation: string,
  verdict: Verdict,
): Promise<Verdict> {
  const [first] = verdict.observations;
  const doubt = verdict.status === "blocked" ? await observersDoubt(fixture, operation) : undefined;
  return doubt === undefined ? verdict : review(`${first?.message} But ${doubt}`, first?.evidence);
}
