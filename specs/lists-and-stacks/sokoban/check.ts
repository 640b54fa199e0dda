import { type Api, type Check, fail, pass, review, type Submission, type Verdict } from "fairmark";
import type { MistakeId } from "./mistakes.ts";
import type { Failure } from "./player.ts";
import type { Playable, SokobanSurvey } from "./survey.ts";

export type SokobanCheck = Check<Api, { readonly sokoban: SokobanSurvey }>;
export type Judge = (submission: Submission, game: Playable) => Verdict | Promise<Verdict>;

/** A check of a game that starts and can be read. A weight of 0 makes it advice, which is silent about any other. */
export function sokobanCheck(id: string, title: string, weight: number, judge: Judge): SokobanCheck {
  return {
    id,
    title,
    weight,
    run(submission, { sokoban }) {
      if (sokoban.kind === "playable") return judge(submission, sokoban);
      return weight === 0 ? pass() : sokoban.verdict;
    },
  };
}

/** A dialog that the grader cannot show or answer is no mistake, so a person must try it. */
export function verdictOn(
  { message, evidence, fault, breaks }: Omit<Failure, "command">,
  mistake: MistakeId,
  subject: string = mistake,
): Verdict {
  if (fault?.kind === "needs-display" || fault?.kind === "unanswered") return review(message, evidence);
  const cause = breaks === undefined ? mistake : "step-goes-wrong";
  return fail({ mistake: fault?.kind === "not-compiled" ? "does-not-compile" : cause, subject, message, evidence });
}
