import {
  counted,
  fail,
  judge,
  listed,
  type Observation,
  type StyleReport,
  type Submission,
  styleObservation,
  styleOf,
} from "fairmark";
import type { CarouselCheck } from "./played-check.ts";

/** Less than this is a starter with a line or two changed. */
const LEAST_STATEMENTS = 15;
const MOST_TOP_LEVEL_STATEMENTS = 30;
/** One function with more than this share of its file is the whole program. */
const LARGEST_SHARE = 0.75;
const MOST_NOTES = 3;

type Unit = StyleReport["written"][number];

function functionsIn({ written }: StyleReport): Unit[] {
  return written.filter(({ kind, trivial }) => kind === "function" && !trivial);
}

function statementsOf(units: readonly Unit[]): number {
  return units.reduce((sum, { statements }) => sum + statements, 0);
}

function styleCheck(
  id: string,
  title: string,
  find: (submission: Submission, style: StyleReport) => Observation[],
): CarouselCheck {
  return {
    id,
    title,
    async run(submission) {
      const style = await styleOf(submission);
      if (statementsOf(functionsIn(style)) + style.topLevelStatements >= LEAST_STATEMENTS) {
        return judge(find(submission, style));
      }
      return fail({ mistake: "nothing-written", message: "Too little is written for its style to be marked." });
    },
  };
}

function indentationFaults(submission: Submission, { notes }: StyleReport): Observation[] {
  const found = notes.filter(({ rule }) => rule === "indentation").slice(0, MOST_NOTES);
  return found.map((note) => styleObservation(submission, note, "poor-indentation"));
}

function documentationFaults(submission: Submission, style: StyleReport): Observation[] {
  const functions = functionsIn(style);
  // An exception class with no methods of its own says all there is to say in its name.
  const hasMethods = ({ name }: Unit): boolean =>
    functions.some(({ owner }) => owner === name) && !/Error|Exception/.test(name);
  const classes = style.written.filter((unit) => unit.kind === "class" && !unit.documented && hasMethods(unit));
  const quote = ({ place }: Unit) => [submission.quote({ file: place.file, line: place.line })];
  const faults: Observation[] = classes.slice(0, MOST_NOTES).map((unit) => ({
    mistake: "undocumented-class",
    subject: unit.name,
    message: `The class ${unit.name} has no comment.`,
    evidence: quote(unit),
  }));
  const bare = functions.filter(({ documented }) => !documented);
  if (bare[0] === undefined || bare.length * 2 <= functions.length) return faults;
  const names = listed([...new Set(bare.map(({ name }) => name))], 5);
  const message = `There is no comment on ${bare.length} of your ${counted(functions.length, "function")}: ${names}.`;
  return [...faults, { mistake: "undocumented-functions", message, evidence: quote(bare[0]) }];
}

function splittingFaults(submission: Submission, style: StyleReport): Observation[] {
  const functions = functionsIn(style);
  const statementsInFile = (path: string): number => statementsOf(functions.filter(({ place }) => place.file === path));
  // Loose statements may be a demonstration in another file, which is no fault if the menu's file is in functions.
  const menuFiles = submission.code.filter(({ text }) => /["'`]info["'`]/i.test(text));
  const inFunctions = Math.max(0, ...menuFiles.map(({ path }) => statementsInFile(path)));
  const { topLevelStatements } = style;
  if (
    topLevelStatements > MOST_TOP_LEVEL_STATEMENTS &&
    inFunctions < Math.min(topLevelStatements, MOST_TOP_LEVEL_STATEMENTS)
  ) {
    return [{ mistake: "one-long-block", message: `${topLevelStatements} statements are outside any function.` }];
  }
  const isWholeFile = ({ place }: StyleReport["notes"][number]): boolean =>
    functions.some(
      (unit) => unit.place.file === place.file && unit.statements > LARGEST_SHARE * statementsInFile(place.file),
    );
  const giant = style.notes.find((note) => note.rule === "giant-function" && isWholeFile(note));
  return giant === undefined ? [] : [styleObservation(submission, giant, "one-long-block")];
}

export const styleChecks: CarouselCheck[] = [
  styleCheck("indentation", "is indented consistently", indentationFaults),
  styleCheck("comments", "documents its classes and most of its functions", documentationFaults),
  styleCheck("functions", "is split into functions", splittingFaults),
];
