/** The short plays that each show one thing about undo or redo, in the order in which they build on each other. */
import type { Command, Skill } from "./game.ts";
import { CROSS, HALL, HUDDLE, JAM, type Level } from "./levels.ts";
import type { Play } from "./player.ts";
import { DIRECTIONS, type Direction } from "./warehouse.ts";

const ACROSS: Record<Direction, Direction> = { left: "up", up: "right", right: "down", down: "left" };

export interface Puzzle extends Play {
  /** What is broken if it fails. */
  readonly shows?: Skill;
}

/** The same commands in each direction. The first step is always a move, and in CROSS the next two are pushes. */
function everyWay(levels: readonly Level[], commands: (way: Direction) => Command[], shows?: Skill): Puzzle[] {
  return levels.flatMap((level) => DIRECTIONS.map((way) => ({ level, commands: commands(way), shows })));
}

/** The last step shows that the program's own state, and not only its picture, went back. */
function undoing(level: Level, kind: "move" | "push"): Puzzle[] {
  return DIRECTIONS.map((way) => ({ level, commands: [way, way, "undo", way], shows: `undo ${kind} ${way}` }));
}

function redoing(level: Level, kind: "move" | "push"): Puzzle[] {
  return DIRECTIONS.map((way) => ({
    level,
    commands: [way, way, "undo", "redo", kind === "push" ? way : ACROSS[way]],
    shows: `redo ${kind} ${way}`,
  }));
}

function times(count: number, command: Command): Command[] {
  return Array(count).fill(command);
}

/** A round that no reordering of its steps would retrace. */
const ROUND: Command[] = ["right", "up", "left", "left", "down", "down"];

function loading(command: "restart" | "newLevel"): Puzzle[] {
  return [
    { level: HALL, commands: [...ROUND, command, "undo"] },
    ...everyWay([HALL, CROSS], (way) => [way, way, command, "undo", way, way, "undo"]),
  ];
}

export const ASPECTS = {
  undoMoves: undoing(HALL, "move"),
  undoInOrder: everyWay([HALL], (way) => [way, ACROSS[way], "undo"], "undo order"),
  undoPushes: [...undoing(CROSS, "push"), ...undoing(HUDDLE, "push")],
  undoFar: [
    { level: HALL, commands: [...ROUND, ...times(ROUND.length - 1, "undo")], shows: "undo far" },
    ...everyWay([CROSS], (way) => [way, way, way, "undo", "undo"], "undo far"),
    ...everyWay([HALL], (way) => [way, "undo"], "undo first"),
    ...everyWay([HALL], (way) => [way, way, "undo", "undo"], "undo far"),
  ],
  // A blocked step is made across the last one, or undoing it by mistake would look right.
  undoBlocked: [
    ...everyWay([HALL], (way) => [way, way, ACROSS[way], way, "undo"], "blocked"),
    ...everyWay([JAM], (way) => [way, way, way, "undo"], "blocked"),
    ...everyWay([JAM], (way) => [way, way, way, "undo", "undo"], "blocked"),
  ],
  undoNothing: [
    { level: HALL, commands: ["undo", "right"], shows: "undo nothing" },
    ...everyWay([HALL], (way) => [way, "undo", "undo", way], "undo nothing"),
  ],
  restart: loading("restart"),
  newLevel: loading("newLevel"),
  redoMoves: redoing(HALL, "move"),
  redoPushes: [...redoing(CROSS, "push"), ...redoing(HUDDLE, "push")],
  redoFar: [
    { level: HALL, commands: [...ROUND, ...times(4, "undo"), ...times(4, "redo")], shows: "redo far" },
    ...everyWay([HALL], (way) => [way, way, "undo", "undo", "redo", "redo"], "redo far"),
    ...everyWay([CROSS], (way) => [way, way, way, "undo", "undo", "redo", "redo"], "redo far"),
  ],
  undoRedone: [
    ...everyWay([HALL], (way) => [ACROSS[way], way, "undo", "redo", "undo"], "undo redone"),
    ...everyWay([CROSS], (way) => [way, way, "undo", "redo", "undo"], "undo redone"),
    { level: HALL, commands: [...ROUND, "undo", "redo", "undo", "undo", "undo"], shows: "undo redone" },
    ...everyWay([HALL], (way) => [way, way, "undo", "redo", "undo"], "undo redone"),
  ],
  redoNothing: [
    { level: HALL, commands: ["redo", "right", "redo"], shows: "redo nothing" },
    ...everyWay([HALL], (way) => [ACROSS[way], way, "undo", "redo", "redo"], "redo nothing"),
  ],
} satisfies Record<string, readonly Puzzle[]>;

export type Aspect = keyof typeof ASPECTS;
