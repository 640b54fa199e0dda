/** Plays one run of steps, and has every turn judged. */
import type { Ring } from "fairmark";
import type { State } from "../model.ts";
import { type Action, Player, type Turn } from "../player.ts";
import { ringIn } from "../ring.ts";
import type { Playable } from "../survey.ts";
import { judgeDelete, judgeMove, judgeQuit, judgeUnchanged, type Ruling } from "./commands.ts";
import { judgeInfo } from "./info.ts";
import { isAvailable, judgeArt, judgeMenu, judgePacing } from "./presentation.ts";
import { judgeAddOrRefusal, judgeBadAnswer } from "./refusals.ts";
import { Hearing, type History, type Remark } from "./remark.ts";
import { isCrossed } from "./state.ts";
import { judgeStructure } from "./structure.ts";

/** What crossed links can make go wrong. It is charged to the structure, and not again to these. */
const FOLLOWS_LINKS = /^(add\/later|navigate|delete|art\/frames|info\/details)/;
/** What a command that is turned down seems to get wrong. */
const NEEDS_COMMAND = /^(navigate|info|delete\/removes|art|pacing)/;

function isHeldBack({ turn, before, history }: Hearing): boolean {
  const { command } = turn.step;
  if (command === "nonsense" || command === "add" || turn.outcome.kind !== "menu") return false;
  return isAvailable(command, before.length) && history.offered?.includes(command) === false;
}

function judgeCommand(hearing: Hearing): Ruling {
  const { turn, before } = hearing;
  const { step } = turn;
  if (step.command === "nonsense") {
    const when = step.text.trim() === "" ? "on an empty line at the menu" : `on the unknown command "${step.text}"`;
    return judgeUnchanged(hearing, "bad-input/command", when);
  }
  if (!isAvailable(step.command, before.length)) {
    const when = `on ${hearing.typed} with ${before.length === 0 ? "no frames" : "one frame"}`;
    return judgeUnchanged(hearing, "bad-input/not-offered", when);
  }
  switch (step.command) {
    case "add":
      return (step.badName ?? step.badSide) === undefined
        ? judgeAddOrRefusal(hearing, step)
        : judgeBadAnswer(hearing, step);
    case "left":
    case "right":
      return judgeMove(hearing, step.command);
    case "del":
      return judgeDelete(hearing);
    case "info":
      return judgeInfo(hearing);
    case "quit":
      return judgeQuit(hearing);
  }
}

function judgeTurn(hearing: Hearing, ringBefore: Ring | undefined): { remarks: Remark[]; state: State | undefined } {
  const { before, ring } = hearing;
  const ruling = judgeCommand(hearing);
  judgeStructure(hearing, ruling?.state ?? ring?.items ?? before);
  if (ruling !== undefined) judgeMenu(hearing, ruling.state);
  // Only a command that should change the carousel has to draw it again.
  if (ruling !== undefined && ruling.expected !== before && !hearing.turn.moves.some(({ isBad }) => isBad)) {
    judgeArt(hearing, ruling.state, ruling.expected);
    judgePacing(hearing);
  }
  const { left, right } = hearing.game.ring?.layout ?? {};
  const isExcused = (remark: Remark): boolean => {
    const { aspect } = remark;
    if (remark.kind === "fine" || !FOLLOWS_LINKS.test(aspect)) return false;
    // Only a stale link can lead to the wrong node. One that is never set cannot explain a well-known mistake.
    if (remark.observation.mistake !== undefined && (left === undefined || right === undefined)) return false;
    const lacksNeighbour = aspect === "art/frames" && ring?.fault === "not-circular";
    return isCrossed(ringBefore) || isCrossed(ring) || lacksNeighbour;
  };
  const followsDelete = hearing.history.deletes > 0 || (hearing.turn.step.command === "del" && before.length > 0);
  const remarks = hearing.remarks
    .filter((remark) => !isExcused(remark))
    .map((remark) => ({
      ...remark,
      followsDelete,
      wasHeldBack: isHeldBack(hearing) && NEEDS_COMMAND.test(remark.aspect),
    }));
  return { remarks, state: ruling?.state };
}

function judgeOpening(game: Playable, player: Player): Remark[] {
  const [emoji] = game.catalogue.plain;
  // The first screen of a program with frames left in it is charged to ADD.
  if (emoji === undefined || game.leftovers + game.start.length > 0) return [];
  const step: Action = { command: "nonsense", text: "" };
  const turn: Turn = {
    ...player.glance(),
    heap: undefined,
    moves: [],
    outcome: { kind: "menu" },
    step,
    emoji,
    text: "",
  };
  const history = { steps: 0, adds: 0, deletes: 0, offered: undefined };
  const hearing = new Hearing(game, turn, [], undefined, history, () => player.evidence());
  judgeMenu(hearing, []);
  judgeArt(hearing, [], []);
  return hearing.remarks;
}

/** The run ends early at a fault that leaves the carousel's state in doubt. */
export function judgeRun(game: Playable, steps: readonly Action[]): Promise<Remark[]> {
  return Player.at(game, async (player) => {
    const all = judgeOpening(game, player);
    let before = game.start;
    let ringBefore: Ring | undefined;
    let history: History = { steps: 1, adds: before.length, deletes: 0, offered: player.dialogue.offered };
    for (const step of steps) {
      const turn = await player.play(step, before);
      const ring = game.ring && ringIn(turn, game.ring);
      const hearing = new Hearing(game, turn, before, ring, history, (frame) => player.evidence(frame));
      const { remarks, state } = judgeTurn(hearing, ringBefore);
      all.push(...remarks);
      if (state === undefined) break;
      history = {
        steps: history.steps + 1,
        adds: history.adds + Number(state.length > before.length),
        deletes: history.deletes + Number(state.length < before.length),
        offered: turn.offered ?? history.offered,
      };
      [before, ringBefore] = [state, state.length === 0 ? undefined : ring];
    }
    return all;
  });
}
