import type { Syntax } from "../../languages/syntax.ts";
import { counted, listed } from "../../result/words.ts";
import { type Alignment, align, commonest } from "./alignment.ts";
import type { AuthoredPart } from "./authorship.ts";
import type { Block } from "./blocks.ts";
import { isDoubtful } from "./parsed-file.ts";
import { type StyleNote, TOP_LEVEL } from "./report.ts";
import { innermost } from "./spans.ts";
import type { Unit } from "./units.ts";

/** Indentation is poor when both the number of slips and their share of the whole reach a limit. */
interface Limit {
  readonly count: number;
  readonly share: number;
}

interface Limits {
  readonly slips: readonly Limit[];
  readonly oddWidths: readonly Limit[];
}

const TAB_WIDTHS = [4, 8, 2];
const IN_A_UNIT: Limits = {
  slips: [
    { count: 3, share: 0.2 },
    { count: 8, share: 0.1 },
  ],
  oddWidths: [{ count: 3, share: 0.3 }],
};
const IN_A_FILE: Limits = { slips: [{ count: 5, share: 0.2 }], oddWidths: [] };
/** Where the language keeps lines in their place, the width is the only thing left to get wrong. */
const IN_A_FILE_WHEN_ENFORCED: Limits = { slips: [], oddWidths: [{ count: 3, share: 0.2 }] };

/** What is wrong with some blocks, and where. */
interface Complaint {
  readonly lines: readonly number[];
  readonly advice: string;
}

export function indentationNotes({ layout }: Syntax, work: AuthoredPart): StyleNote[] {
  const { file } = work;
  const views = TAB_WIDTHS.map((tabWidth) => align(file.blocks, file.lines, tabWidth));
  const scopes = blocksByUnit(work);
  const givenBodies = new Set([...work.filledIn].map(({ bodyStart }) => bodyStart));

  const judge = (blocks: readonly Block[], limits: Limits): Complaint | undefined => {
    const chosen = new Set(blocks);
    const complaints = views.map((view) => {
      const alignments = view.filter(({ block }) => chosen.has(block));
      const ownWidths = alignments.filter(({ block }) => block.showsWidth && !givenBodies.has(block.start));
      return misplacedLines(alignments, limits.slips) ?? mixedWidths(ownWidths, limits.oddWidths);
    });
    return complaints.includes(undefined) ? undefined : complaints[0];
  };
  const noteOn = (subject: string, { lines, advice }: Complaint): StyleNote => ({
    rule: "indentation",
    place: { file: file.path, line: lines[0] ?? 1, endLine: lines.at(-1) ?? 1 },
    subject,
    message: advice,
  });

  const notes = [...scopes].flatMap(([unit, blocks]) => {
    const complaint = judge(blocks, layout.enforced ? { ...IN_A_UNIT, slips: [] } : IN_A_UNIT);
    return complaint ? [noteOn(unit?.name ?? TOP_LEVEL, complaint)] : [];
  });
  if (notes.length > 0) return notes;

  const complaint = judge([...scopes.values()].flat(), layout.enforced ? IN_A_FILE_WHEN_ENFORCED : IN_A_FILE);
  if (complaint === undefined) return [];
  const firstLine = complaint.lines[0] ?? 1;
  const unit = file.units.findLast(({ line, endLine }) => line <= firstLine && firstLine <= endLine);
  return [noteOn(unit?.name ?? TOP_LEVEL, complaint)];
}

/** The student's blocks, by the function or class that they are in; those outside any are under `undefined`. */
function blocksByUnit(work: AuthoredPart): Map<Unit | undefined, Block[]> {
  const scopes = new Map<Unit | undefined, Block[]>();
  for (const block of work.file.blocks) {
    // A block starts in a unit's body, which keeps a file that holds one definition from being taken for its part.
    const unit = innermost(
      work.file.units.filter(({ bodyStart }) => bodyStart <= block.start),
      block,
    );
    const isStudents = unit ? work.units.has(unit) : block.groups.flat().every(work.wroteLooseLine);
    if (!isStudents || isDoubtful(work.file, unit ?? block)) continue;
    const blocks = scopes.get(unit) ?? [];
    blocks.push(block);
    scopes.set(unit, blocks);
  }
  return scopes;
}

function reaches(limits: readonly Limit[], slips: number, total: number): boolean {
  return limits.some(({ count, share }) => slips >= count && slips / total >= share);
}

function misplacedLines(alignments: readonly Alignment[], limits: readonly Limit[]): Complaint | undefined {
  const slips = alignments.flatMap((alignment) => alignment.slips);
  const weight = slips.reduce((sum, slip) => sum + slip.weight, 0);
  if (!reaches(limits, weight, alignments.flatMap(({ block }) => block.groups.flat()).length)) return undefined;
  const lines = slips.map(({ line }) => line).sort((a, b) => a - b);
  const advice = slips.every(({ kind }) => kind === "flush")
    ? `${linesNamed(lines)} are not indented: move the inside of each block one step further in than the line that opens it.`
    : `${linesNamed(lines)} are out of line: start the statements of a block in one column, a step further in than the line that opens it.`;
  return { lines, advice };
}

function mixedWidths(alignments: readonly Alignment[], limits: readonly Limit[]): Complaint | undefined {
  const indented = alignments.filter(({ steps }) => steps.length > 0);
  const width = commonest(indented.flatMap(({ steps }) => steps)) ?? 0;
  const odd = indented.filter(({ steps }) => !steps.includes(width));
  if (!reaches(limits, odd.length, indented.length)) return undefined;
  const lines = odd.flatMap(({ block }) => block.groups[0]?.[0] ?? []).sort((a, b) => a - b);
  const advice = `${linesNamed(lines)} start blocks that are not indented by ${counted(width, "column")} as others are: choose one width and use it for every block.`;
  return { lines, advice };
}

function linesNamed(lines: readonly number[]): string {
  return `Lines ${listed(lines.map(String), 5)}`;
}
