/** Every trial has freshly loaded code and one board, so a static field would never show in them. */
import { describeCall, describeOutcome, fail, pass, type Verdict } from "fairmark";
import type { AmidaScript, AmidaSubmission } from "./api.ts";
import { perform, type Reply } from "./calls.ts";
import type { Step } from "./model.ts";

const STEPS: readonly Step[] = [
  ["addLine"],
  ["addLine"],
  ["addLine"],
  ["numLines"],
  ["addEdge", 1, 40],
  ["numEdges", 1],
];

async function useNewBoard(script: AmidaScript): Promise<Reply[]> {
  const board = await script.construct("AmidaBoard");
  const replies: Reply[] = [];
  for (const step of STEPS) replies.push(await perform(script, board, step));
  return replies;
}

/** The second board is compared with the first and not with the model, so no other mistake is charged again. */
export function judgeSecondBoard(submission: AmidaSubmission): Promise<Verdict> {
  return submission.script(async (script) => {
    const first = await useNewBoard(script);
    if (first.some(({ answer }) => answer === undefined)) return pass();
    const second = await useNewBoard(script);
    const at = second.findIndex(({ answer }, index) => answer !== first[index]?.answer);
    const call = second[at]?.call;
    if (call === undefined) return pass();
    return fail({
      mistake: "boards-share-state",
      message: `A second board does not behave as the first did: ${describeCall(call)} ${describeOutcome(call)}.`,
      evidence: [{ kind: "calls", calls: second.slice(0, at + 1).map((reply) => reply.call) }],
    });
  });
}
