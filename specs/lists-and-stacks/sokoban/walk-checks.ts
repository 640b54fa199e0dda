import { canvasEvidence, fail, judge, listed, pass, review, type Submission, type Verdict } from "fairmark";
import { type SokobanCheck, sokobanCheck, verdictOn } from "./check.ts";
import { works } from "./history-checks.ts";
import { MAZE } from "./levels.ts";
import type { MistakeId } from "./mistakes.ts";
import type { Playable } from "./survey.ts";
import { atTable } from "./table.ts";
import { type Errand, runErrand, type Walked } from "./walks.ts";
import type { Square } from "./warehouse.ts";

const at = (row: number, col: number): Square => ({ row, col });
const to = (...clicks: Square[]): Errand => ({ clicks });

/** The worker starts at row 5, column 5 of MAZE. A second click shows whether a search forgets the one before. */
const ERRANDS = {
  straight: [to(at(5, 7)), to(at(1, 5)), to(at(5, 1)), to(at(8, 5)), to(at(5, 3), at(5, 6))],
  turning: [to(at(1, 7)), to(at(8, 1))],
  winding: [to(at(7, 2)), to(at(5, 11)), to(at(3, 9)), to(at(1, 2), at(7, 1), at(1, 9))],
  barred: [
    to(at(5, 9)),
    to(at(3, 3)),
    to(at(5, 8)),
    ...[at(7, 7), at(7, 8)].map((goal): Errand => ({ first: ["down", "down"], clicks: [goal] })),
  ],
  outside: [to(at(12, 16)), to(at(-1, -1))],
} satisfies Record<string, readonly Errand[]>;

type Kind = keyof typeof ERRANDS;

/** These go on after the callback has returned, in real time, so the grader does not see them. */
const REAL_TIME = /\b(Timer|Scheduled\w*Executor\w*|invokeLater|SwingWorker)\b/;

function walksOf(submission: Submission, { setup }: Playable, kind: Kind): Promise<Walked[]> {
  return submission.once(`sokoban walks ${kind}`, async () => {
    const walks: Walked[] = [];
    for (const errand of ERRANDS[kind]) walks.push(await runErrand(submission, setup, errand));
    return walks;
  });
}

/** The verdict on every check, if no click ever brings the worker to its cell. */
async function verdictOnAbsence(submission: Submission, game: Playable): Promise<Verdict | undefined> {
  const walks = [...(await walksOf(submission, game, "straight")), ...(await walksOf(submission, game, "turning"))];
  if (walks.some(({ slip }) => slip === undefined)) return undefined;
  const { listens, picture } = await atTable(submission, game.setup, MAZE, async ({ window }) => ({
    listens: window.listensTo("mouse"),
    picture: canvasEvidence(window),
  }));
  const mentions = (pattern: RegExp): boolean =>
    submission.code.some(({ path, text }) => !/shred[^/]*$/i.test(path) && pattern.test(text));
  const slip = walks[0]?.slip;
  if (game.strangeButtons.length > 0 && mentions(/setMouse\w*Listener/) && slip?.fault === undefined) {
    return review(`A click alone does not walk the worker. It may need ${listed(game.strangeButtons)}.`, [picture]);
  }
  if (!listens || slip === undefined)
    return fail({ mistake: "not-written", message: "Sokoban does not listen to the mouse." });
  if (mentions(REAL_TIME))
    return review("The walk seems to run on a timer, which the grader cannot follow.", [picture]);
  const verdict = verdictOn(slip, "never-works");
  return verdict.status === "failed"
    ? fail({ mistake: "never-works", message: slip.message, evidence: slip.evidence })
    : verdict;
}

function walkCheck(kind: Kind, title: string, weight: number, mistake: MistakeId): SokobanCheck {
  return sokobanCheck(kind, title, weight, async (submission, game) => {
    const absence = await submission.once("sokoban no walk", () => verdictOnAbsence(submission, game));
    if (absence !== undefined) return absence;
    const walks = await walksOf(submission, game, kind);
    const slip = walks.find((walk) => walk.slip)?.slip;
    if (slip !== undefined) return verdictOn(slip, mistake);
    // A worker that jumps anywhere, even where no way leads, has found no way at all.
    const trespass = (await walksOf(submission, game, "barred")).find(({ trespassed }) => trespassed)?.slip;
    return trespass && walks.some(({ jumped }) => jumped) ? verdictOn(trespass, "walks-where-it-cannot", kind) : pass();
  });
}

async function advice(submission: Submission, game: Playable): Promise<Verdict> {
  if (await submission.once("sokoban no walk", () => verdictOnAbsence(submission, game))) return pass();
  const walks: Walked[] = [];
  for (const kind of Object.keys(ERRANDS) as Kind[]) walks.push(...(await walksOf(submission, game, kind)));
  return judge(walks.flatMap(({ remark }) => remark ?? []));
}

/** After a step down and a walk along the row, Undo must stay on the way that the worker came. */
function undoAfterWalk(submission: Submission, game: Playable): Promise<Verdict> | Verdict {
  if (!works(game, "undo") || game.broken.includes("undo order")) return pass();
  return atTable(submission, game.setup, MAZE, async (table) => {
    const goal = at(8, 2);
    for (const direction of ["down", "down", "down"] as const) await table.give(direction);
    await table.click(goal);
    if (table.sight.worker?.col !== goal.col) return pass();
    const step = await table.give("undo");
    if ((table.sight.worker?.row ?? goal.row) === goal.row) return pass();
    const message = "After a walk, Undo takes back an older step from where the worker now stands.";
    return fail({
      mistake: "walk-not-recorded",
      message,
      evidence: table.evidence(step, { ...table.start, worker: goal }),
    });
  });
}

export const walkChecks: SokobanCheck[] = [
  walkCheck("straight", "walks along a row or a column", 3, "no-straight-walk"),
  walkCheck("turning", "walks round a corner", 1, "no-turning-walk"),
  walkCheck("winding", "finds any free way, and goes round boxes", 3, "no-winding-walk"),
  walkCheck("barred", "never goes through a wall, or pushes a box", 1, "walks-where-it-cannot"),
  sokobanCheck("tidy", "redraws, takes the shortest way, and throws nothing", 0, advice),
  sokobanCheck("recorded", "can be undone", 0, undoAfterWalk),
];
