/** Draws ladders as text, expected beside actual, with rungs of the same depth on the same row. */
import type { Ladder, LadderEvidence } from "../result/evidence.ts";

const MOST_RAILS = 12;
const MOST_ROWS = 20;
const RAIL_WIDTH = 4;
const ROOM = "○";
const NO_ROOM = "✗";

/** A rung on the last rail leads nowhere, and is drawn so. */
function row({ rungs, spot }: Ladder, rails: readonly number[], depth?: number): string {
  const hasRung = (rail: number): boolean => rungs.some((rung) => rung.rail === rail && rung.depth === depth);
  const cells = rails.map((rail) => {
    if (hasRung(rail)) return (hasRung(rail - 1) ? "┼" : "├").padEnd(RAIL_WIDTH, "─");
    return (hasRung(rail - 1) ? "┤" : "│").padEnd(RAIL_WIDTH);
  });
  const text = cells.join("");
  if (spot === undefined || spot.depth !== depth || !rails.includes(spot.rail)) return text;
  const midway = (spot.rail - 1) * RAIL_WIDTH + RAIL_WIDTH / 2;
  return text.slice(0, midway) + (spot.hasRoom ? ROOM : NO_ROOM) + text.slice(midway + 1);
}

function column(title: string, ladder: Ladder, depths: readonly number[]): string[] {
  if (ladder.rails < 1) return [title, "(empty)"];
  const rails = Array.from({ length: Math.min(ladder.rails, MOST_RAILS) }, (_, index) => index + 1);
  const across = (text: (rail: number) => string): string => rails.map((at) => text(at).padEnd(RAIL_WIDTH)).join("");
  const plain = (marked: number | undefined): string => across((rail) => (rail === marked ? "▼" : "│"));
  return [
    title,
    across(String) + (ladder.rails > MOST_RAILS ? `… ${ladder.rails}` : ""),
    plain(ladder.walk?.from),
    ...depths.map((depth) => row(ladder, rails, depth)),
    plain(ladder.walk?.to),
  ];
}

export function ladderLines({ expected, actual }: LadderEvidence): string[] {
  const rungs = [...expected.rungs, ...(actual?.rungs ?? [])];
  const spots = [expected.spot ?? [], actual?.spot ?? []].flat();
  const allDepths = [...new Set([...rungs, ...spots].map(({ depth }) => depth))].sort((a, b) => a - b);
  const depths = allDepths.slice(0, MOST_ROWS);
  const labelWidth = Math.max(0, ...depths.map((depth) => String(depth).length));
  const labels = ["", "", "", ...depths.map(String)];
  const left = column("expected", expected, depths);
  const right = actual === undefined ? [] : column("yours", actual, depths);
  const leftWidth = Math.max(...left.map((line) => line.length)) + RAIL_WIDTH;
  const lines = Array.from({ length: Math.max(left.length, right.length) }, (_, index) => {
    const label = (labels[index] ?? "").padStart(labelWidth);
    return `${label}  ${(left[index] ?? "").padEnd(leftWidth)}${right[index] ?? ""}`.trimEnd();
  });
  if (allDepths.length > MOST_ROWS) lines.push(`(${allDepths.length - MOST_ROWS} more rows)`);
  if (spots.length > 0) lines.push(`The place asked about: ${ROOM} there is room, ${NO_ROOM} too close.`);
  return lines;
}
