import type { Block } from "./blocks.ts";

/** A line that is not where its block puts it. */
export interface Slip {
  readonly line: number;
  /** `flush`: no further in than the line that opens its block. `stray`: out of line with its neighbours. */
  readonly kind: "flush" | "stray";
  /** A line that is one column out is hardly seen, and weighs half. */
  readonly weight: number;
}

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
    const leftEdge = block.mustIndent ? Math.min(...margins) : -1;
    const slips: Slip[] = [];
    const levels: number[] = [];
    for (const group of block.groups) {
      const level = commonest(group.map(columnOf).filter((column) => column > leftEdge));
      if (level !== undefined) levels.push(level);
      for (const line of group) {
        if (level !== undefined) rightColumns.set(line, level);
        if (columnOf(line) <= leftEdge) slips.push({ line, kind: "flush", weight: 1 });
        else slips.push(...strayFrom(levels.slice(-1), line, columnOf(line)));
      }
    }
    if (block.closer !== undefined)
      slips.push(...strayFrom([...margins, ...levels], block.closer, columnOf(block.closer)));
    const steps = levels.flatMap((level) => margins.map((margin) => level - margin)).filter((step) => step > 0);
    return { block, slips, steps: [...new Set(steps)] };
  });
}

function strayFrom(allowed: readonly number[], line: number, column: number): Slip[] {
  const distance = Math.min(...allowed.map((other) => Math.abs(other - column)));
  return distance === 0 ? [] : [{ line, kind: "stray", weight: distance === 1 ? 0.5 : 1 }];
}
