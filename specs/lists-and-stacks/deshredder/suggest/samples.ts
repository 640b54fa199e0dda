/** Rebuilds a document's rows shred by shred, and records what the program suggests after each. */
import type { Evidence, Step } from "fairmark";
import { take } from "../arrange.ts";
import type { Button } from "../controls.ts";
import type { Launcher } from "../launcher.ts";
import { boxOf, outline, sceneOf, textOf } from "../layout.ts";
import type { Operator } from "../operator.ts";
import { type Row, rowsOf, type Shred, sameTable, type Table, TOP, WORKING } from "../table.ts";
import { type Look, looksIn, type Marks, marksIn } from "./marks.ts";

const HIGHLIGHT = "#00aa00";
const HIGHLIGHT_WIDTH = 3;

/** With no button, suggestions come unasked. A switch is pressed once, and any other button each time. */
export interface Way {
  readonly button?: Button;
  readonly isSwitch?: boolean;
}

export interface Sample {
  readonly last: Shred;
  readonly neighbour: Shred;
  readonly candidates: number;
  readonly marks: Marks;
  readonly isFound: boolean;
  /** Whether the button moved shreds, or drew more of them than the table has. */
  readonly isChanged: boolean;
  /** The step that should have brought the suggestions. */
  readonly step: Step;
  readonly evidence: readonly Evidence[];
}

function sampleOf(
  operator: Operator,
  [last, neighbour]: [Shred, Shred],
  asked: Table,
  resting: Look,
  step: Step,
): Sample {
  const [{ table, window }, { top }] = [operator, asked];
  const marks = marksIn(looksIn(window.shapes, table.top.length), resting);
  const marked = table.top.filter((_, column) => marks.columns.includes(column));
  const highlight = outline(boxOf({ row: TOP, column: top.indexOf(neighbour) }), HIGHLIGHT, HIGHLIGHT_WIDTH);
  const expected = { shapes: [...sceneOf(asked).shapes, highlight], rows: textOf(asked, [neighbour]) };
  const evidence = operator.evidence({ expected, actual: { rows: textOf(table, marked) } }, step);
  const images = new Set(window.shapes.flatMap((shape) => (shape.kind === "image" ? [`${shape.x} ${shape.y}`] : [])));
  const isChanged = images.size > rowsOf(table).flat().length || !sameTable(table, asked);
  return {
    last,
    neighbour,
    candidates: top.length,
    marks,
    isFound: marked.includes(neighbour),
    isChanged,
    step,
    evidence,
  };
}

async function sampleRow(
  operator: Operator,
  row: Row,
  decoy: Shred | undefined,
  { button, isSwitch }: Way,
): Promise<Sample[]> {
  const resting = looksIn(operator.window.shapes, 1)[0] ?? [];
  const agree = (): string => "1";
  // With another shred in front, a program that matches the first shred and not the last finds nothing.
  const decoyAt = operator.table.top.indexOf(decoy ?? "");
  if (decoyAt >= 0) await take(operator, [decoyAt]);
  if (button !== undefined && isSwitch) await operator.press(button, agree);
  const samples: Sample[] = [];
  for (const [place, last] of row.entries()) {
    const [neighbour, column] = [row[place + 1], operator.table.top.indexOf(last)];
    if (neighbour === undefined || column < 0) continue;
    let step = await operator.lift(column, operator.table.working.length);
    if (step.fault === undefined) await operator.settle(step);
    if (operator.table.top[column] === last && !operator.table.working.includes(last)) await take(operator, [column]);
    await bringToEnd(operator, last);
    const asked = operator.table;
    if (asked.working.at(-1) !== last || !asked.top.includes(neighbour)) continue;
    if (button !== undefined && !isSwitch) step = await operator.press(button, agree);
    samples.push(sampleOf(operator, [last, neighbour], asked, resting, step));
  }
  return samples;
}

/** For a program that drops shreds in the wrong place. */
async function bringToEnd(operator: Operator, shred: Shred): Promise<void> {
  const { working } = operator.table;
  const [column, end] = [working.indexOf(shred), working.length - 1];
  if (column < 0 || column === end) return;
  await operator.settle(await operator.drag({ row: WORKING, column }, { row: WORKING, column: end }));
}

/** One sample for each shred of `solution` that has a neighbour on its right, with a fresh start for each row. */
export async function sampleSuggestions(
  launcher: Launcher,
  folder: string,
  solution: readonly Row[],
  way: Way,
): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const [index, row] of solution.entries()) {
    const decoy = solution.at(index - 2)?.at(-1);
    samples.push(...(await launcher.loaded((operator) => sampleRow(operator, row, decoy, way), folder)));
  }
  return samples;
}
