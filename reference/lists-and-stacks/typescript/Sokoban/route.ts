import { DIRECTIONS, type Direction, type Position } from "./Position.ts";

/** The steps of a shortest walk over free cells, or undefined if there is none. The search is breadth first. */
export function shortestRoute(
  start: Position,
  goal: Position,
  isFree: (pos: Position) => boolean,
): Direction[] | undefined {
  const seen = new Set([start.toString()]);
  const frontier: [Position, Direction[]][] = [[start, []]];
  for (const [here, route] of frontier) {
    if (here.row === goal.row && here.col === goal.col) return route;
    for (const direction of DIRECTIONS) {
      const there = here.next(direction);
      if (!isFree(there) || seen.has(there.toString())) continue;
      seen.add(there.toString());
      frontier.push([there, [...route, direction]]);
    }
  }
  return undefined;
}
