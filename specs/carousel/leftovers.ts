/** A carousel may start with frames that were put in for testing. That is one mistake, and must not hide the rest. */
import type { Remark } from "./judge/remark.ts";
import { MAX_SIZE, type State } from "./model.ts";
import { Player, type Table, type Turn } from "./player.ts";
import { adds, linksIn, playAll, wentIn } from "./trials.ts";

/** How well a first ADD shows that the carousel was empty, from 0 to 2. Some programs ask for a side regardless. */
function emptinessBefore(turn: Turn | undefined): number {
  if (turn === undefined || !wentIn(turn)) return 0;
  const held = turn.picture?.names ?? linksIn(turn).flatMap((links) => links.split(">"));
  if (held.some((name) => name !== "" && name !== turn.emoji.name)) return 0;
  return turn.moves.some(({ at }) => at === "side") ? 1 : 2;
}

/** What the first screen shows under its pointer, from the current frame rightwards. */
function shownAtStart(table: Table): Promise<State> {
  return Player.at(table, async (player) => {
    const { names = [], pointedAt } = player.glance().picture ?? {};
    return pointedAt === undefined ? [] : [...new Set([pointedAt, ...names.toReversed()])];
  });
}

/** The table with any such frames deleted first. If DEL cannot do that, play starts from them. */
export async function withoutLeftovers(table: Table): Promise<Table> {
  const start = await shownAtStart(table);
  let best = { leftovers: 0, emptiness: 0 };
  for (let leftovers = 0; leftovers <= MAX_SIZE && best.emptiness < 2; leftovers++) {
    const turns = await playAll({ ...table, start }, [
      ...Array(leftovers).fill({ command: "del" }),
      ...adds(1, "right"),
    ]);
    if (turns.length <= leftovers) break;
    const emptiness = emptinessBefore(turns.at(-1));
    if (emptiness > best.emptiness) best = { leftovers, emptiness };
  }
  return best.emptiness > 0 ? { ...table, leftovers: best.leftovers } : { ...table, start };
}

export async function judgeLeftovers(table: Table): Promise<Remark[]> {
  if (table.leftovers + table.start.length === 0) return [];
  const evidence = await Player.at({ ...table, leftovers: 0 }, async (player) => [player.evidence()]);
  const message = "The carousel is not empty when the program starts.";
  return [
    { aspect: "add/first", kind: "fault", observation: { mistake: "starts-with-frames", message, evidence }, steps: 0 },
  ];
}
