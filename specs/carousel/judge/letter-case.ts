/** Plays the same commands in two letter cases. Any difference is then down to the case, and to no other fault. */
import { type Action, Player, type Turn } from "../player.ts";
import type { Playable } from "../survey.ts";
import type { Remark } from "./remark.ts";

const otherCase = (key: string): string => (key === key.toLowerCase() ? key.toUpperCase() : key.toLowerCase());
const mixedCase = (key: string): string => key.slice(0, 1).toUpperCase() + key.slice(1).toLowerCase();

function effectOf({ moves, outcome, picture, offered }: Turn): string {
  return JSON.stringify([moves.map(({ at }) => at), outcome.kind, picture?.names, offered]);
}

export async function judgeLetterCase(game: Playable): Promise<Remark[]> {
  const add: Action = { command: "add", side: game.safeSide };
  const others = (["left", "right", "info", "del", "quit"] as const).map((command) => ({ command }));
  const steps = [add, add, add, ...others];
  const usual: Turn[] = [];
  await Player.at(game, async (player) => {
    for (const step of steps) {
      if (usual.every(({ outcome }) => outcome.kind === "menu")) usual.push(await player.play(step));
    }
  });
  if (!usual[0]?.moves.some(({ at }) => at === "name")) return [];

  return Player.at(game, async (player): Promise<Remark[]> => {
    for (const [index, model] of usual.entries()) {
      const turn = await player.play(model.step, [], index === 1 ? mixedCase : otherCase);
      if (effectOf(turn) === effectOf(model)) continue;
      const message = `"${turn.moves[0]?.typed}" does not do what "${model.moves[0]?.typed}" does.`;
      const frame = turn.frames.find(({ until }) => until === "pause");
      const observation = { mistake: "case-sensitive", message, evidence: [player.evidence(frame)] };
      return [{ aspect: "menu/case", kind: "fault", observation, steps: index + 1 }];
    }
    return [{ aspect: "menu/case", kind: "fine" }];
  });
}
