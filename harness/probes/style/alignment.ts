import type { Block } from "./blocks.ts";

/** A line that is not where its block puts it. */
export interface Slip {
  readonly line: number;
  /** `flush`: no further in than the line that opens its block. `stray`: out of line with its neighbours. */
  readonly kind: "flush" | "stray";
  readonly weight: number;
}

/** The weight of a line that is one column out, or of a closing brace, which is often out only because its opener is. */
const SLIGHT = 0.5;

/** How a block looks at one tab width. */
export interface Alignment {
  readonly block: Block;
  readonly slips: readonly Slip[];
  /** Its depth from each line that opens it. Brace styles differ in which of these is the writer's width. */
  readonly steps: readonly number[];
}

/** The value that occurs most often, and the smallest of those that tie. */
export function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const ranked = [...counts].sort(([a, countOfA], [b, countOfB]) => countOfB - countOfA || a - b);
  return ranked[0]?.[0];
}

function indentOf(line: string, tabWidth: number): number {
  let column = 0;
  for (const character of line) {
    if (character === "\t") column += tabWidth - (column % tabWidth);
    else if (character === " ") column++;
    else break;
  }
  return column;
}

export function align(blocks: readonly Block[], lines: readonly string[], tabWidth: number): Alignment[] {
  const columnOf = (line: number) => indentOf(lines[line - 1] ?? "", tabWidth);
  // A body is also measured from where its opener should be, so that one stray `if` does not spoil all beneath it.
  const rightColumns = new Map<number, number>();

  return blocks.map((block) => {
    const margins = block.openers.flatMap((line) => [columnOf(line), rightColumns.get(line) ?? columnOf(line)]);
    const closerColumn = block.closer === undefined ? Number.POSITIVE_INFINITY : columnOf(block.closer);
    const leftEdge = block.mustIndent ? Math.min(...margins, closerColumn) : -1;
    const slips: Slip[] = [];
    const levels: number[] = [];
    for (const group of block.groups) {
      const level = commonest(group.map(columnOf).filter((column) => column > leftEdge));
      if (level !== undefined) levels.push(level);
      for (const line of group) {
        if (level !== undefined) rightColumns.set(line, level);
        const slip = slipOf(line, columnOf(line), level, leftEdge);
        if (slip !== undefined) slips.push(slip);
      }
    }
    if (block.closer !== undefined && ![...margins, ...levels].includes(closerColumn)) {
      slips.push({ line: block.closer, kind: "stray", weight: SLIGHT });
    }
    const steps = levels.flatMap((level) => margins.map((margin) => level - margin)).filter((step) => step > 0);
    return { block, slips, steps: [...new Set(steps)] };
  });
}

function slipOf(line: number, column: number, level: number | undefined, leftEdge: number): Slip | undefined {
  if (level === undefined || column <= leftEdge) return { line, kind: "flush", weight: 1 };
  if (column === level) return undefined;
  return { line, kind: "stray", weight: Math.abs(column - level) === 1 ? SLIGHT : 1 };
}
