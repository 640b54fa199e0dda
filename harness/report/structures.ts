/** Trees, hash tables and growth, as plain lines. */
import type { DrawnNode, GrowthEvidence, TableEvidence, TreeEvidence } from "../result/evidence.ts";
import { counted } from "../result/words.ts";
import { visible } from "./visible.ts";

function marked(line: string, mark: string | undefined): string {
  return visible(mark === undefined ? line : `${line}  ✗ ${mark}`);
}

function nodeLines({ key, left, right, omitted, mark }: DrawnNode): string[] {
  const children = Object.entries({ L: left, R: right }).flatMap(([side, child]) => (child ? [{ side, child }] : []));
  const below = children.flatMap(({ side, child }, index) => {
    const [first, rest] = index === children.length - 1 ? ["└─", "  "] : ["├─", "│ "];
    return nodeLines(child).map((line, row) => (row === 0 ? `${first}${side} ${line}` : `${rest}  ${line}`));
  });
  return [marked(`${key ?? "?"}${omitted ? ` (and ${omitted} more below)` : ""}`, mark), ...below];
}

export function treeLines({ root }: TreeEvidence): string[] {
  return root === undefined ? ["(empty)"] : nodeLines(root);
}

export function tableCaption({ slots, rows }: TableEvidence): string {
  return rows.length < slots
    ? `Your table, ${rows.length} of its ${slots} slots`
    : `Your table of ${counted(slots, "slot")}`;
}

export function tableLines(table: TableEvidence): string[] {
  const width = String(table.rows.at(-1)?.slot ?? "").length + 2;
  const rows = table.rows.map(({ slot, keys, omitted, mark }) => {
    const entries = [...keys.map((key) => `[${key}]`), ...(omitted ? [`(${omitted} more)`] : [])];
    return marked(`${String(slot).padStart(width)} │ ${entries.join(" → ")}`.trimEnd(), mark);
  });
  return [`${tableCaption(table)}:`, ...rows];
}

export function growthLines({ unit, bound, counts }: GrowthEvidence): string[] {
  return counts.map(({ size, count, expected }) => {
    const beside = expected === undefined ? "" : `${String(expected).padStart(10)} if it were ${bound}`;
    return `${`n = ${size}`.padEnd(9)}${String(count).padStart(10)} ${unit}${beside}`;
  });
}
