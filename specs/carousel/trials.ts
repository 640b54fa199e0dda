/** Plays steps without judging them, to learn how a program behaves. */
import type { Side } from "./model.ts";
import { type Action, type AddStep, Player, type Table, type Turn } from "./player.ts";

/** Plays the steps for as long as each leads back to the menu. */
export function playAll(table: Table, steps: readonly Action[]): Promise<Turn[]> {
  return Player.at(table, async (player) => {
    const turns: Turn[] = [];
    for (const step of steps) {
      turns.push(await player.play(step, table.start));
      if (turns.at(-1)?.outcome.kind !== "menu") break;
    }
    return turns;
  });
}

export function adds(count: number, side: Side): AddStep[] {
  return Array.from({ length: count }, () => ({ command: "add", side }));
}

/** The emojis in objects that link to their like, each with its neighbours. */
export function linksIn({ heap }: Turn): string[] {
  return (heap?.graph.objects ?? []).flatMap((object) => {
    const linked = Object.values(object.fields).flatMap((field) => heap?.follow(field) ?? []);
    const nodes = object.collection ? [] : [object, ...linked.filter(({ type }) => type === object.type)];
    return nodes.length > 1 ? [nodes.map((node) => heap?.labelOf(node)).join(">")] : [];
  });
}

/** Whether an ADD's emoji went in, by any sign at all. */
export function wentIn(turn: Turn | undefined): boolean {
  if (turn?.outcome.kind !== "menu" || !turn.moves.some(({ at }) => at === "name")) return false;
  const { name } = turn.emoji;
  return turn.picture?.names.includes(name) || linksIn(turn).some((links) => links.split(">")[0] === name);
}
