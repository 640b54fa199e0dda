/** Learns how to talk to a submission and where its ring is, before any check runs. */
import {
  blocked,
  Concluded,
  type Dialect,
  describeEnding,
  learn,
  PLAIN_DIALECT,
  review,
  type Submission,
  type Verdict,
} from "fairmark";
import { type Catalogue, readCatalogue } from "./emojis.ts";
import { withoutLeftovers } from "./leftovers.ts";
import { added, deleted, MAX_SIZE, moved, type Side } from "./model.ts";
import { type AddStep, Player, type Table } from "./player.ts";
import { learnRing, type RingAccess, type Sample } from "./ring.ts";
import { adds, linksIn, playAll, wentIn } from "./trials.ts";

export const REFUSAL = /\bfull\b|cannot add|can't add|no (more )?(room|space)|maximum|capacity|too many|limit/i;
export const UNKNOWN_WORD = "zzxqj";
/** Enough to tell a wrong limit from none. */
export const MOST_FRAMES_TRIED = 8;
const SIDE_SPELLINGS = [
  ["left", "right"],
  ["l", "r"],
  ["L", "R"],
  ["LEFT", "RIGHT"],
  ["Left", "Right"],
  ["1", "2"],
  ["before", "after"],
] as const;

export interface Playable extends Table {
  /** A side on which adding works, for checks that only need frames. */
  readonly safeSide: Side;
  /** How many frames it takes before it refuses one. Undefined if it never did. */
  readonly limit: number | undefined;
  readonly ring: RingAccess | undefined;
}

/** A program that can be played, or the verdict of every check that needs to play it. */
export type Survey = Playable | Verdict;

export function playable(survey: Survey): Playable {
  if ("status" in survey) throw new Concluded(survey);
  return survey;
}

async function learnFirstAdd(table: Table): Promise<Dialect> {
  const keyStyles = ["lower", "upper", "number"] as const;
  const { dialect } = await learn(table.dialect, {
    variants: [[], ["name"]].flatMap((unworded) => keyStyles.map((keys) => ({ keys, unworded }))),
    async attempt(candidate) {
      const [turn] = await playAll({ ...table, dialect: candidate }, adds(1, "right"));
      const wasAsked = turn?.moves.some(({ at, isGuess }) => at === "name" && !isGuess);
      return wentIn(turn) ? 1 : Number(wasAsked) / 2;
    },
  });
  return dialect;
}

/** A program may take any word that it does not know for one side, so the right spelling is one that tells them apart. */
async function learnSides(table: Table): Promise<{ dialect: Dialect; safeSide: Side }> {
  const { unworded } = table.dialect;
  const safeSides = new Map<Dialect, Side>();
  const { dialect } = await learn(table.dialect, {
    variants: [unworded, [...unworded, "side"]].flatMap((guessed) =>
      SIDE_SPELLINGS.map(([left, right]) => ({ words: { left, right }, unworded: guessed })),
    ),
    async attempt(candidate) {
      const resultOn = async (side: Side): Promise<string | undefined> => {
        const third = (await playAll({ ...table, dialect: candidate }, adds(3, side)))[2];
        return third && wentIn(third) ? JSON.stringify([third.picture?.names, linksIn(third).toSorted()]) : undefined;
      };
      const results = [await resultOn("right"), await resultOn("left")];
      safeSides.set(candidate, results[0] === undefined && results[1] !== undefined ? "left" : "right");
      const worked = results.filter((result) => result !== undefined);
      return (worked.length + Number(new Set(worked).size === 2)) / 3;
    },
  });
  return { dialect, safeSide: safeSides.get(dialect) ?? "right" };
}

/** After a bad answer some programs show only a bare prompt. Giving a good one shows whether it was the question again. */
async function learnSecondChances(table: Table, side: Side): Promise<Dialect> {
  const trials: [string, AddStep][] = [
    ["name", { command: "add", side, badName: UNKNOWN_WORD }],
    ["side", { command: "add", side, badSide: UNKNOWN_WORD }],
  ];
  const givesUpOn: string[] = [];
  for (const [question, step] of trials) {
    const turn = (await playAll(table, [...adds(1, side), step]))[1];
    if (turn !== undefined && turn.outcome.kind !== "ended" && !wentIn(turn)) givesUpOn.push(question);
  }
  return { ...table.dialect, givesUpOn };
}

/** Some programs wait after INFO in words that no pattern foresees. */
async function learnInfo(table: Table): Promise<Dialect> {
  const { unworded } = table.dialect;
  const { dialect } = await learn(table.dialect, {
    variants: [{}, { unworded: [...unworded, "continue"] }],
    async attempt(candidate) {
      const info = (await playAll({ ...table, dialect: candidate }, [...adds(1, "right"), { command: "info" }]))[1];
      if (info?.outcome.kind !== "menu") return 0;
      return info.offered === undefined ? 0.5 : 1;
    },
  });
  return dialect;
}

async function findLimit(table: Table, side: Side): Promise<number | undefined> {
  const turns = await playAll(table, adds(MOST_FRAMES_TRIED, side));
  const held = turns.findIndex((turn) => !wentIn(turn));
  const turn = turns[held];
  if (turn === undefined || held === 0) return undefined;
  // Below the proper limit, an ADD that fails without a word of refusal is a fault of ADD's.
  const isRefusal = REFUSAL.test(turn.text) || turns[held - 1]?.offered?.includes("add") === false;
  const limit = table.start.length + held;
  return limit >= MAX_SIZE || isRefusal ? limit : undefined;
}

async function findRing(table: Table, side: Side): Promise<RingAccess | undefined> {
  const moves = (["left", "left", "right", "del", "right"] as const).map((command) => ({ command }));
  const turns = await playAll(table, [...adds(4 - table.start.length, side), ...moves]);
  let expected = table.start;
  const samples = turns.flatMap((turn): Sample[] => {
    const { command } = turn.step;
    if (command === "add") expected = added(expected, turn.emoji.name, side);
    if (command === "del") expected = deleted(expected);
    if (command === "left" || command === "right") expected = moved(expected, command);
    return turn.heap === undefined ? [] : [{ sight: turn, expected }];
  });
  return learnRing(samples);
}

/** Why the program cannot be played at all, if it cannot. */
function obstacle(table: Table): Promise<Verdict | undefined> {
  return Player.at(table, async (player) => {
    const { ending, text } = player.dialogue.session.reply;
    if (ending === undefined) return undefined;
    const message = `The program ${describeEnding(ending)} before it asked for a command.`;
    const lacksCourseFile = /(no such file|ENOENT).*\b(art\.txt|emojis\.json)/i.test(text);
    if (lacksCourseFile) return review(`${message} It looks for a file of the course's.`, [player.evidence()]);
    return blocked(message, [player.evidence()]);
  });
}

async function explore(submission: Submission, catalogue: Catalogue): Promise<Survey> {
  const plain: Table = { submission, catalogue, dialect: PLAIN_DIALECT, leftovers: 0, start: [] };
  const verdict = await obstacle(plain);
  if (verdict !== undefined) return verdict;
  const cleared = await withoutLeftovers({ ...plain, dialect: await learnFirstAdd(plain) });
  const tableIn = (dialect: Dialect): Table => ({ ...cleared, dialect });
  const { dialect, safeSide } = await learnSides(cleared);
  const table = tableIn(await learnInfo(tableIn(await learnSecondChances(tableIn(dialect), safeSide))));
  return { ...table, safeSide, limit: await findLimit(table, safeSide), ring: await findRing(table, safeSide) };
}

export async function survey(submission: Submission): Promise<Survey> {
  const catalogue = readCatalogue(submission);
  if (catalogue.plain.length < MOST_FRAMES_TRIED) return review("emojis.json has too few emojis to play with.");
  try {
    return await explore(submission, catalogue);
  } catch (error) {
    // A program that does not build must not stop the checks that only read its code.
    if (error instanceof Concluded) return error.verdict;
    throw error;
  }
}
