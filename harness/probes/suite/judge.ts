/** The verdict on one test of a suite. The suite is run once for each submission, whichever tests are asked about. */
import type { Submission } from "../../assignment/submission.ts";
import { blocked, fail, pass, review, type Verdict } from "../../assignment/verdict.ts";
import { lackShownBy } from "../../languages/lack.ts";
import type { Repair } from "../../languages/language.ts";
import { isAmong } from "../../languages/suite.ts";
import type { Diagnostic } from "../../result/calls.ts";
import type { Evidence } from "../../result/evidence.ts";
import { hashOf } from "../../result/hash.ts";
import type { Place } from "../../result/source.ts";
import { runWholeSuite } from "./run.ts";
import type { Report, Suite, SuiteRun, SuiteTest } from "./suite.ts";

const MOST_LINES = 24;
const LONGEST_LINE = 300;
const MOST_LINES_OF_ASSERTION = 6;
const ADDRESS = / at 0x[\da-f]+| id='\d+'/g;
const GAP = /^(?<name>.*) (does not compile|is not defined)$/;

function runOnce(submission: Submission, suite: Suite): Promise<SuiteRun> {
  const { language, work, assignment } = submission;
  const { files, ...settings } = suite;
  const key = hashOf([
    JSON.stringify([settings, files.sources]),
    ...files.binaries.flatMap((it) => [it.path, it.bytes]),
  ]);
  const libraries = assignment.libraries?.[language.id] ?? [];
  return submission.once(`suite ${key}`, () => runWholeSuite({ language, work, libraries }, suite));
}

/** A test is reported again when its suite is rerun, and the student's code could report it too. One failure spoils it. */
function reportOn({ file, id }: SuiteTest, reports: readonly Report[]): Report {
  const own = reports.filter((it) => it.file === file && (it.test?.id === id || it.test?.id.startsWith(`${id}[`)));
  const isFailure = ({ outcome }: Report): boolean => outcome !== "passed";
  const around = reports.filter((it) => it.test === undefined && [file, ""].includes(it.file)).find(isFailure);
  return (
    own.find(isFailure) ?? own[0] ?? around ?? { file, outcome: "crashed", reason: "it was never run", places: [] }
  );
}

/** From its first line to the one on which its brackets are closed. */
function statementAt({ files }: Suite, { file, line }: Place): string[] {
  const lines = files.sources.find(({ path }) => path === file)?.text.split("\n") ?? [];
  const near = lines.slice(line - 1, line - 1 + MOST_LINES_OF_ASSERTION);
  const isClosed = (text: string): boolean => text.split(/[([]/).length <= text.split(/[)\]]/).length;
  const last = near.findIndex((_, at) => isClosed(near.slice(0, at + 1).join("")));
  return near.slice(0, Math.max(last, 0) + 1).map((text) => text.slice(0, LONGEST_LINE));
}

function quoted(submission: Submission, suite: Suite, place: Place | undefined): Evidence[] {
  if (place === undefined) return [];
  if (!isAmong(suite.files.sources, place.file)) {
    return isAmong(submission.work.files.sources, place.file) ? [submission.quote(place)] : [];
  }
  const lines = statementAt(suite, place);
  return [{ kind: "source", place: { ...place, endLine: place.line + lines.length - 1 }, lines }];
}

function diagnosed(submission: Submission, suite: Suite, diagnostic: Diagnostic): Evidence {
  const { place } = diagnostic;
  if (place === undefined || !isAmong(suite.files.sources, place.file)) return submission.quoteDiagnostic(diagnostic);
  return { kind: "diagnostic", ...diagnostic, code: statementAt(suite, place)[0] };
}

/** The compiler's word on a function that was stubbed out, and on any of the student's code that had to go altogether. */
function errorsBehind(name: string, repairs: readonly Repair[], { files }: Suite): Diagnostic[] {
  const own = repairs.find((repair) => repair.name === name);
  const isStudents = ({ diagnostic }: Repair): boolean => !isAmong(files.sources, diagnostic.place?.file);
  const removed = repairs.find((repair) => repair.kind === "declaration" && isStudents(repair));
  return [own, own && isStudents(own) ? undefined : removed].flatMap((repair) => repair?.diagnostic ?? []);
}

function accountOf(reason: string): Evidence {
  const lines = reason
    .replaceAll(ADDRESS, "")
    .split("\n")
    .filter((line) => line.trim() !== "");
  const cut = lines.map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line));
  return { kind: "assertion", lines: [...cut.slice(0, MOST_LINES), ...(cut.length > MOST_LINES ? ["…"] : [])] };
}

function evidenceOf(submission: Submission, suite: Suite, report: Report, repairs: readonly Repair[]): Evidence[] {
  const { reason, places } = report;
  const inTest = places.findLast(({ file }) => isAmong(suite.files.sources, file));
  const inWork = places.find(({ file }) => !isAmong(suite.files.sources, file));
  const name = GAP.exec(reason)?.groups?.name;
  const errors = name === undefined ? [] : errorsBehind(name, repairs, suite);
  const isTests = isAmong(suite.files.sources, errors[0]?.place?.file);
  return [
    ...(isTests ? [] : quoted(submission, suite, inTest)),
    accountOf(isTests ? "it does not compile with your code" : reason),
    ...(errors.length > 0 ? errors.map((it) => diagnosed(submission, suite, it)) : quoted(submission, suite, inWork)),
  ];
}

/** What this machine lacks, if that is why a test failed. Throws if it is the spec that needs the thing. */
function lackIn({ outcome, reason }: Report, submission: Submission, { files, command }: Suite): string | undefined {
  if (outcome === "unsupported") return `it needs ${reason}`;
  // A command that has reported anything has what it needs.
  if (command !== undefined) return undefined;
  const { materials, work, assignment, language } = submission;
  return lackShownBy(reason, {
    specTexts: [...(assignment.libraries?.[language.id] ?? []), ...files.sources.map(({ text }) => text)],
    studentFiles: [...materials.reference.sources, ...materials.starter.sources, ...work.files.sources],
  });
}

export async function judgeTest(submission: Submission, suite: Suite, test: SuiteTest): Promise<Verdict> {
  const run = await runOnce(submission, suite);
  if (run.kind === "broken") {
    return blocked("Your code does not compile with the tests.", [diagnosed(submission, suite, run.diagnostic)]);
  }
  if (run.kind !== "ran") return submission.verdictOn(run, "Your code");
  const report = reportOn(test, run.reports);
  if (report.outcome === "passed") return pass();

  const lack = lackIn(report, submission, suite);
  if (lack !== undefined) return review(`Your code could not be tested: ${lack}.`);
  const evidence = evidenceOf(submission, suite, report, run.repairs);
  if (report.outcome === "unsure") return review(`A person must mark the test ${test.title}.`, evidence);
  if (report.test === undefined) return blocked("The tests could not start on your code.", evidence);
  if (report.credit)
    return fail({ message: `The test ${test.title} passes in part.`, credit: report.credit, evidence });
  return fail({ message: `The test ${test.title} fails.`, evidence });
}
