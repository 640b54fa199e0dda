/** The levels that the checks play. Most have more shelves than boxes, so that no play can win by accident. */
import type { DataFile } from "fairmark";

export interface Level {
  readonly lines: readonly string[];
  /** The same level under every number, since a student's game may start at any. */
  readonly files: readonly DataFile[];
}

const LEVEL_NUMBERS = [0, 1, 2, 3, 4];

function level(picture: string): Level {
  const lines = picture.trim().split(/\s+/);
  const text = `${lines.join("\n")}\n`;
  return { lines, files: LEVEL_NUMBERS.map((number) => ({ path: `warehouse${number}.txt`, text })) };
}

/** Two free steps in every direction, and then a wall. */
export const HALL = level(`
  #######
  #s...b#
  #.....#
  #..w..#
  #.....#
  #....s#
  #######`);

/** One free step in every direction, and then a box that can be pushed twice. */
export const CROSS = level(`
  ###########
  #s........#
  #....s....#
  #....b....#
  #.........#
  #s.b.w.bs.#
  #.........#
  #....b....#
  #.........#
  #....s....#
  ###########`);

/** A box next to the worker in every direction, which can be pushed twice. */
export const HUDDLE = level(`
  #########
  #s.....s#
  #.......#
  #...b...#
  #..bwb..#
  #...b...#
  #.......#
  #s.s...s#
  #########`);

/** To the left and above, a box that is pushed once and then meets a wall. To the right and below, another box. */
export const JAM = level(`
  ############
  #s.........#
  #....#.....#
  #..........#
  #....b.....#
  #..........#
  ##.b.w.b.b.#
  #..........#
  #....b.....#
  #..........#
  #....b.....#
  #ssssss....#
  ############`);

/** Crowded, so that random play often pushes and is often blocked. */
export const YARD = level(`
  ########
  #s..s..#
  #..b.#.#
  #sbw.bs#
  #..b...#
  #..s..s#
  ########`);

/** Solved by right, right, right. */
export const LAST_BOX = level(`
  #######
  #.....#
  #w.b.s#
  #.....#
  #######`);

/** As large as the course's smallest level, since students' searches may count on that. */
export const MAZE = level(`
  #############
  #.....#.....#
  #.###.#.###.#
  #.#.#.#.#s..#
  #.###.#.###.#
  #s...w..#.#.#
  #####.#######
  #..b...b.#..#
  #......#.#.s#
  #############`);
