/**
 * The style probe. Each file is parsed once into plain data, the student's work is told from the starter's, and each
 * rule reads that work alone. The probe only reports: a spec decides what costs marks.
 */
import { onceForEachFile } from "../../languages/given-files.ts";
import { type Syntax, treeReader } from "../../languages/syntax.ts";
import type { SourceFile } from "../../result/source.ts";
import { workIn } from "./authorship.ts";
import { codeFinder } from "./code-in-comments.ts";
import { commentedOutNotes } from "./commented-out.ts";
import { type CommentRule, documentationIn } from "./documentation.ts";
import { indentationNotes } from "./indentation.ts";
import { parseFile } from "./parsed-file.ts";
import type { StyleReport } from "./report.ts";
import { giantNotes, testScaffoldingIn, undocumentedNotes, writtenUnit } from "./written.ts";

export type { StyleNote, StyleReport, StyleRule, WrittenUnit } from "./report.ts";

export interface StyleOptions {
  readonly starter: readonly SourceFile[];
  /** The functions that the student is asked to write, even where the starter has a stub for them. */
  readonly assigned: readonly string[];
  /** A function with more statements than this is giant. */
  readonly giantStatements?: number;
  /** `doc` asks for a doc comment on each class and public method. An overriding method inherits its own. */
  readonly comments?: CommentRule;
}

const GIANT_STATEMENTS = 60;

const parseStarterFile = onceForEachFile(parseFile);

export async function readStyle(
  syntax: Syntax,
  files: readonly SourceFile[],
  options: StyleOptions,
): Promise<StyleReport> {
  const { assigned, giantStatements = GIANT_STATEMENTS, comments = "any" } = options;
  const readTree = await treeReader(syntax);
  const starter = options.starter.map((file) => parseStarterFile(syntax, readTree, file));
  const parsed = files.map((file) => parseFile(syntax, readTree, file));
  const findCode = codeFinder(syntax, readTree);
  const isDocumented = documentationIn(syntax, parsed, starter, findCode, comments);
  const isScaffolding = testScaffoldingIn(parsed, assigned);

  const reports = workIn(parsed, starter, assigned).map((work): StyleReport => {
    const { file } = work;
    const units = [...work.units].filter((unit) => !isScaffolding(unit));
    const written = units.map((unit) => writtenUnit(file, unit, isDocumented(file, unit)));
    const notes = [
      ...indentationNotes(syntax, work),
      ...written.flatMap((unit) => undocumentedNotes(unit, comments)),
      ...units.flatMap((unit) => giantNotes(file, unit, giantStatements)),
      ...commentedOutNotes(work, starter, findCode),
    ];
    // A syntax error can spill the body of a function into the top level.
    const loose = file.doubtful.length > 0 ? [] : file.looseStatements.filter(({ line }) => work.wroteLooseLine(line));
    return { notes: notes.sort((a, b) => a.place.line - b.place.line), written, topLevelStatements: loose.length };
  });
  return {
    notes: reports.flatMap(({ notes }) => notes),
    written: reports.flatMap(({ written }) => written),
    topLevelStatements: reports.reduce((sum, { topLevelStatements }) => sum + topLevelStatements, 0),
  };
}
