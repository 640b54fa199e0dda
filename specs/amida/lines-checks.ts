/** The item about lines also answers for the constructor. */
import { CallFailed, type CallStep, type Check, fail } from "fairmark";
import { board, OF_LINES } from "./board.ts";
import { adding } from "./model.ts";

const ON_EACH_BOARD: CallStep[] = [...adding(3), ["numLines"], ["addEdge", 1, 40], ["numEdges", 1]];

export const linesChecks: Check[] = board.checks(...OF_LINES).map((check) => ({
  ...check,
  async run(submission) {
    const made = await submission.script((script) => script.construct("AmidaBoard").catch((error: unknown) => error));
    if (made instanceof CallFailed) {
      return fail({ mistake: "no-constructor", message: made.message, evidence: submission.evidenceOf(made.calls) });
    }
    const verdict = await check.run(submission, undefined);
    if (check.id !== "add-line" || verdict.status !== "passed") return verdict;
    const sharing = await (await board.fixture(submission)).findSharing(ON_EACH_BOARD);
    return sharing ? fail({ ...sharing, mistake: "boards-share-state" }) : verdict;
  },
}));
