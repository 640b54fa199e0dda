/** The item about lines also answers for the constructor. */
import { type Call, CallFailed, type Check, describeCall, describeOutcome, fail, type Script } from "fairmark";
import { board, OF_LINES } from "./board.ts";
import { adding } from "./model.ts";

const STEPS = [...adding(3), ["numLines"], ["addEdge", 1, 40], ["numEdges", 1]] as [string, ...number[]][];

async function useNewBoard(script: Script): Promise<Call[]> {
  const instance = await script.construct("AmidaBoard");
  const attempts = await Promise.all(STEPS.map(([id, ...args]) => script.attempt(instance, id, args)));
  return attempts.map(({ call }) => call);
}

/** Every trial has freshly loaded code and one board, so a static field would never show in them. */
async function callsOfOddSecondBoard(script: Script): Promise<Call[]> {
  const first = await useNewBoard(script);
  if (first.some(({ outcome }) => !(outcome.kind === "returned" || ("deliberate" in outcome && outcome.deliberate))))
    return [];
  // It is compared with the first and not with the model, so no other mistake is charged again.
  const gist = ({ outcome }: Call): unknown =>
    "value" in outcome && typeof outcome.value !== "object" ? outcome.value : outcome.kind;
  const second = await useNewBoard(script);
  return second.slice(0, second.findIndex((call, at) => gist(call) !== gist(first[at] as Call)) + 1);
}

export const linesChecks: Check[] = board.checks(...OF_LINES).map((check) => ({
  ...check,
  async run(submission) {
    const made = await submission.script((script) => script.construct("AmidaBoard").catch((error: unknown) => error));
    if (made instanceof CallFailed) {
      return fail({ mistake: "no-constructor", message: made.message, evidence: submission.evidenceOf(made.calls) });
    }
    const verdict = await check.run(submission, undefined);
    if (check.id !== "add-line" || verdict.status !== "passed") return verdict;
    const calls = await submission.script(callsOfOddSecondBoard);
    const odd = calls.at(-1);
    if (odd === undefined) return verdict;
    const message = `A second board does not behave as the first did: ${describeCall(odd)} ${describeOutcome(odd)}.`;
    return fail({ mistake: "boards-share-state", message, evidence: [{ kind: "calls", calls }] });
  },
}));
