/** Proves a spec before it meets a class, by grading work whose marks are known. */
import fs from "node:fs";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Assignment, Item, VisitTable } from "../assignment/assignment.ts";
import type { ResolvedSpec } from "../assignment/json/format.ts";
import { suiteCommands } from "../assignment/needs.ts";
import { WRONG_FOLDER } from "../assignment/spec-files.ts";
import { pass } from "../assignment/verdict.ts";
import { checkFolder, requireHandIn } from "../grading/grade.ts";
import { withSubmission } from "../grading/run-checks.ts";
import { readFolder } from "../intake/folder.ts";
import { hasExtension } from "../languages/files.ts";
import { languageById } from "../languages/registry.ts";
import { runAgainstFaults } from "../probes/faults/run.ts";
import { parted } from "../probes/student-tests/layout.ts";
import { InputError } from "../result/errors.ts";
import type { Finding, ItemResult, Result } from "../result/result.ts";
import { counted, listed } from "../result/words.ts";
import { bestIsolation } from "../sandbox/confine.ts";

const FAULTS_ITEM = "verify faults";
const VISITS_ITEM = "verify visits";

/** One thing that must be true of a spec. */
export interface Claim {
  readonly kind: "marks" | "reference" | "faults" | "visits" | "starter" | "wrong";
  /** `unknown`: the grader could not tell, as when a compiler is missing. */
  readonly status: "holds" | "fails" | "unknown";
  /** What was found. */
  readonly sentence: string;
  /** The work that was graded for it. */
  readonly folder?: string;
  readonly result?: Result;
  /** The findings that show why it does not hold. */
  readonly findings?: readonly Finding[];
  /** Lines to show under the sentence. */
  readonly details?: readonly string[];
}

function claimOf(kind: Claim["kind"], holds: boolean, sentence: string): Claim {
  return { kind, status: holds ? "holds" : "fails", sentence };
}

function idsOf(items: readonly ItemResult[]): string {
  return listed(items.map(({ id }) => id));
}

function marksClaim({ items, total }: Assignment): Claim {
  const sum = items.reduce((hundredths, { marks }) => hundredths + Math.round(marks * 100), 0) / 100;
  const found = `The marks of ${counted(items.length, "item")} add up to ${sum}`;
  if (total === undefined) return claimOf("marks", sum > 0, `${found}. The spec states no \`total\` to hold them to.`);
  return claimOf("marks", sum === total, `${found}, ${sum === total ? "which is" : `and not to ${total},`} the total.`);
}

/** For work that comes without tests of its own, and must not pass or fail by that. */
function withoutChecksOfTests(assignment: Assignment): Assignment {
  const items = assignment.items.flatMap((item) => {
    const checks = item.checks.filter(({ listTargets }) => listTargets === undefined);
    const isGone = checks.length < item.checks.length && checks.every(({ weight }) => weight === 0);
    return isGone ? [] : { ...item, checks };
  });
  return { ...assignment, items };
}

function lacksTests(id: string, folder: string): boolean {
  const language = languageById(id);
  return language !== undefined && parted(language, readFolder(folder).files).tests.length === 0;
}

/** Grades `folder`, and lets `judge` say what the result shows, unless the grader itself failed. */
async function graded(
  assignment: Assignment,
  { kind, name, folder }: { kind: Claim["kind"]; name: string; folder: string },
  judge: (result: Result) => Claim,
): Promise<Claim> {
  let whole: Result;
  try {
    whole = await checkFolder(assignment, folder);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...claimOf(kind, false, `${name} cannot be graded. ${error.message}`), folder };
  }
  const result = { ...whole, items: whole.items.filter(({ id }) => id !== FAULTS_ITEM && id !== VISITS_ITEM) };
  const findings = result.findings.filter(({ id }) => id === "error");
  if (findings.length === 0) return { ...judge(result), folder, result };
  return { kind, status: "unknown", sentence: `${name} could not be checked.`, folder, result, findings };
}

/** What an author probably meant, where the expected text looks like a mistyped input, wildcard or file. */
function slipIn(findings: readonly Finding[]): string {
  const expected = findings.flatMap(({ evidence }) =>
    evidence.flatMap((it) => (it.kind === "transcript" ? it.expected : [])),
  );
  const slips: readonly [RegExp, string][] = [
    [/<<.*>>$/, "Typed input goes between « and », which `fairmark record` writes for you."],
    [/\{\{[^{}]*\}\}/, "A pattern is written between slashes, as in {{/[1-6]/}}."],
    [/^[\w./-]+\.(txt|csv|out|json)$/, 'To expect what a file of the spec\'s holds, write { "file": … }.'],
  ];
  return slips
    .flatMap(([pattern, advice]) => (expected.some((line) => pattern.test(line)) ? ` ${advice}` : []))
    .join("");
}

function judgeReference(name: string, result: Result): Claim {
  const short = result.items.filter(({ manual, status }) => !manual && status !== "passed");
  const manual = result.pending > 0 && short.length === 0 ? `, and a person marks the other ${result.pending}` : "";
  const marks = `${name} earns ${result.score} of ${result.possible}${manual}`;
  if (short.length === 0) return claimOf("reference", true, `${marks}.`);
  const findings = result.findings.filter(({ item }) => short.some(({ id }) => id === item));
  return {
    ...claimOf("reference", false, `${marks}. It falls short in ${idsOf(short)}.${slipIn(findings)}`),
    findings,
  };
}

function judgeStarter(name: string, { items, score, possible }: Result, hasSuite: boolean): Claim {
  if (score === 0) return claimOf("starter", true, `${name} earns nothing.`);
  // A suite is taken as it is, and a stub that returns nothing often passes a test or two.
  if (hasSuite && score < possible) return claimOf("starter", true, `${name} earns ${score} of ${possible}.`);
  const earning = idsOf(items.filter(({ earned }) => earned > 0));
  const mend = "Make those checks ask for something that the starter does not do.";
  return claimOf("starter", false, `${name} earns ${score}, in ${earning}. ${mend}`);
}

function judgeWrong(name: string, { items }: Result): Claim {
  const losing = items.filter(({ earned, pending, possible }) => earned + pending < possible);
  if (losing.length > 0) return claimOf("wrong", true, `${name} is caught by ${idsOf(losing)}.`);
  return claimOf("wrong", false, `${name} loses no mark. Add a check that shows its mistake.`);
}

/** A last item, worth nothing, that looks at the run against the faults which the spec's own checks have made. */
function faultsItem({ faults = [] }: Assignment, name: string, tell: (claim: Claim) => void): Item {
  const run: Item["checks"][number]["run"] = async (submission) => {
    const report = await submission.once("faults", () => runAgainstFaults(submission, []));
    if (report.kind !== "ran") {
      tell(claimOf("faults", false, `${name} has no tests that run, so nothing shows that a fault can be caught.`));
      return pass();
    }
    const missed = faults.filter(({ id }) => !report.caughtBy.has(id)).map(({ id }) => id);
    const failing = report.units.filter(({ outcome }) => outcome !== "passed").map((unit) => unit.name);
    const problems = [
      ...(missed.length > 0 ? [`${name} has no test that catches ${listed(missed)}.`] : []),
      ...(failing.length > 0 ? [`${name} has tests that fail on correct code: ${listed(failing)}.`] : []),
    ];
    const success = `${name} has tests that catch every fault, ${faults.length} in all.`;
    tell(claimOf("faults", problems.length === 0, problems.join(" ") || success));
    return pass();
  };
  return { id: FAULTS_ITEM, title: "Faults", marks: 0, checks: [{ id: "caught", title: "are caught", run }] };
}

/** A last item, worth nothing, that holds the figures which students are shown to what the checks have just counted. */
function visitsItem(stated: VisitTable, name: string, tell: (claim: Claim) => void): Item {
  const run: Item["checks"][number]["run"] = ({ measuredVisits }) => {
    const holds = isDeepStrictEqual(measuredVisits, stated);
    const found = holds
      ? "what `referenceVisits` says"
      : `${JSON.stringify(measuredVisits)}. Make that its \`referenceVisits\``;
    tell(claimOf("visits", holds, `${name} visits ${found}.`));
    return pass();
  };
  return { id: VISITS_ITEM, title: "Visits", marks: 0, checks: [{ id: "stated", title: "are as stated", run }] };
}

async function referenceClaims(
  assignment: Assignment,
  name: string,
  folder: string,
  visits: VisitTable | undefined,
): Promise<Claim[]> {
  const told: Claim[] = [];
  const tell = (claim: Claim): void => void told.push(claim);
  const extra = [
    ...(assignment.faults?.length ? [faultsItem(assignment, name, tell)] : []),
    ...(visits ? [visitsItem(visits, name, tell)] : []),
  ];
  const probed = { ...assignment, items: [...assignment.items, ...extra] };
  const claim = await graded(probed, { kind: "reference", name, folder }, (result) => judgeReference(name, result));
  // A reference that could not be run has counted nothing, which is no fault of the figures.
  return [claim, ...told.filter(({ kind }) => kind !== "visits" || claim.status !== "unknown")];
}

/** Shows the instructor what students' tests will be asked to catch. */
async function* targetClaims(assignment: Assignment, reference: string): AsyncGenerator<Claim> {
  for (const item of assignment.items) {
    for (const { listTargets } of item.checks) {
      if (listTargets === undefined) continue;
      yield await withSubmission(
        assignment,
        await requireHandIn(assignment, reference),
        bestIsolation(),
        async (model) => {
          const tests = `Tests in ${model.language.title}`;
          try {
            const targets = await listTargets(model);
            const sentence = `${tests} must catch ${counted(targets.length, "wrong version")} for ${item.id}.`;
            return { ...claimOf("faults", true, sentence), details: targets.flat() };
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
            return claimOf("faults", false, `${tests} cannot be marked for ${item.id}. ${error.message}`);
          }
        },
      );
    }
  }
}

async function starterClaim(assignment: Assignment, name: string, folder: string, language: string): Promise<Claim> {
  const { sources, binaries } = readFolder(folder).files;
  const extensions = languageById(language)?.extensions ?? [];
  const hasCode = [...sources, ...binaries].some((file) => extensions.length === 0 || hasExtension(file, extensions));
  if (!hasCode) return claimOf("starter", true, `${name} has no code, so it earns nothing.`);
  const hasSuite = suiteCommands(assignment).length > 0;
  return graded(assignment, { kind: "starter", name, folder }, (result) => judgeStarter(name, result, hasSuite));
}

/** Tests that a course has used already need no proof, as a transcript that was typed by hand does. */
function statesItsAnswers({ bundle }: Assignment): boolean {
  if (bundle.format !== "json") return false;
  const trials = (JSON.parse(bundle.code) as ResolvedSpec).items.flatMap(({ checks }) =>
    checks.map(({ trial }) => trial),
  );
  return trials.length > 0 && trials.every((trial) => !("transcript" in trial));
}

function wrongAnswersIn(root: string): string[] {
  const folder = path.join(root, WRONG_FOLDER);
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  const answers = entries.filter((entry) => entry.isDirectory() && !entry.name.startsWith("."));
  return answers.map(({ name }) => `${WRONG_FOLDER}/${name}`).sort();
}

/** Gives each claim as soon as it is settled. Every reference, starter and wrong answer is graded once. */
export async function* verifyAssignment(assignment: Assignment): AsyncGenerator<Claim> {
  const inSpec = (folder: string): string => path.resolve(assignment.bundle.folder, folder);
  const languages = Object.entries(assignment.languages);
  yield marksClaim(assignment);
  if (languages.every(([, { reference }]) => reference === undefined)) {
    yield statesItsAnswers(assignment)
      ? claimOf(
          "reference",
          true,
          `There is no model answer, so the tests are taken on trust. One goes in ${inSpec("reference")}.`,
        )
      : claimOf("reference", false, `There is no model answer. Put one in ${inSpec("reference")}.`);
  }
  for (const [id, { reference, referenceVisits, starter, commands }] of languages) {
    const the = commands === undefined ? `The ${languageById(id)?.title}` : "The";
    if (reference !== undefined) {
      const spec = lacksTests(id, inSpec(reference)) ? withoutChecksOfTests(assignment) : assignment;
      const claims = await referenceClaims(spec, `${the} reference`, inSpec(reference), referenceVisits);
      yield* claims;
      if (claims[0]?.status === "holds") yield* targetClaims(assignment, inSpec(reference));
    }
    if (starter !== undefined) yield await starterClaim(assignment, `${the} starter`, inSpec(starter), id);
  }
  for (const name of wrongAnswersIn(assignment.bundle.folder)) {
    yield await graded(withoutChecksOfTests(assignment), { kind: "wrong", name, folder: inSpec(name) }, (result) =>
      judgeWrong(name, result),
    );
  }
}
