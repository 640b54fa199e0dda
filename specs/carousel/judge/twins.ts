/** Plays the same commands with all emojis different, and with one in two frames. Any difference is down to the twins. */
import { describeState, isSame, opposite, type State } from "../model.ts";
import { type Action, type AddStep, Player, type Turn } from "../player.ts";
import { ringIn } from "../ring.ts";
import type { Playable } from "../survey.ts";
import { playAll } from "../trials.ts";
import type { Aspect, Remark } from "./remark.ts";

const ASPECTS: Partial<Record<Action["command"], Aspect>> = {
  add: "add/later",
  left: "navigate/left",
  right: "navigate/right",
  del: "delete/removes",
};
/** The fourth ADD brings the first emoji again. */
const TWIN_STEP = 3;

/** With twins, only a reference to the current node says where the ring starts. */
function itemsIn({ ring }: Playable, turn: Turn): State | undefined {
  return ring?.current && ringIn(turn, ring)?.items;
}

async function compare(game: Playable, after: readonly Action[]): Promise<Remark[]> {
  const emojis = game.catalogue.plain.filter(({ name }) => !game.start.includes(name));
  const adding = (index: number): AddStep => ({ command: "add", side: game.safeSide, emoji: emojis[index] });
  const steps = [0, 1, 2, TWIN_STEP].map(adding);
  const usual = await playAll(game, [...steps, ...after.map((step) => (step.command === "add" ? adding(4) : step))]);
  const twinned = (names: State = []): State =>
    names.map((name) => (name === emojis[TWIN_STEP]?.name ? (emojis[0]?.name ?? name) : name));

  return Player.at(game, async (player): Promise<Remark[]> => {
    for (const [index, model] of usual.entries()) {
      if (model.outcome.kind !== "menu") break;
      const turn = await player.play(index === TWIN_STEP ? adding(0) : model.step);
      const [items, wanted] = [itemsIn(game, turn) ?? [], twinned(itemsIn(game, model))];
      const [shown, wantedShown] = [turn.picture?.names ?? [], twinned(model.picture?.names)];
      const isRingSame = turn.outcome.kind === "menu" && isSame(items, wanted);
      if (isRingSame && isSame(shown, wantedShown)) continue;
      // A program may turn down an emoji that it holds already.
      const aspect = isRingSame && items.length > 0 ? "art/frames" : ASPECTS[model.step.command];
      if (index <= TWIN_STEP || aspect === undefined) break;
      const contrast =
        turn.outcome.kind !== "menu"
          ? "does not lead back to the menu"
          : isRingSame
            ? `should show ${wantedShown.join(" ")}, and shows ${shown.join(" ")}`
            : `should leave it ${describeState(wanted)}, but it is ${describeState(items)}`;
      const message = `With ${emojis[0]?.name} in two frames, ${turn.moves[0]?.typed.toUpperCase()} ${contrast}.`;
      const observation = { mistake: "confuses-twins", message, evidence: [player.evidence()] };
      return [{ aspect, kind: "fault", observation, steps: index + 1 }];
    }
    return [];
  });
}

export async function judgeTwins(game: Playable): Promise<Remark[]> {
  const [onwards, back] = [{ command: game.safeSide }, { command: opposite(game.safeSide) }] as const;
  const [add, del] = [{ command: "add", side: game.safeSide }, { command: "del" }] as const;
  // The newer twin is deleted, and then the older, so a search from either end goes wrong in one of them.
  for (const after of [[del], [add, back, onwards, onwards, del]]) {
    const remarks = await compare(game, after);
    if (remarks.length > 0) return remarks;
  }
  return [];
}
