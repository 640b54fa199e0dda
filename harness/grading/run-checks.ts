import type { Assignment, Check, SpecBundle } from "../assignment/assignment.ts";
import { checkName } from "../assignment/keys.ts";
import { OpenSubmission } from "../assignment/open-submission.ts";
import { Oracle } from "../assignment/oracle.ts";
import { type Materials, Postponed, type Submission } from "../assignment/submission.ts";
import { Concluded, fail, type Verdict } from "../assignment/verdict.ts";
import { type HandIn, otherWorkIn } from "../intake/hand-in.ts";
import { CallFailed } from "../languages/call-failed.ts";
import { withDeclaredClassNames } from "../languages/class-names.ts";
import { hasExtension, withFiles } from "../languages/files.ts";
import type { Language } from "../languages/language.ts";
import { type Misspelling, mendSpelling } from "../languages/spelling.ts";
import { messageOf } from "../result/errors.ts";
import type { CheckRun, CheckStatus, Isolation } from "../result/result.ts";
import type { SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import type { Runaways } from "../sandbox/runaways.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { withKnockOn } from "./knock-on.ts";
import { acceptedBy, languageOf, languagesOf, materialsFor, withGivenFiles } from "./materials.ts";

/** Everything that running a submission found, before any of it is priced. */
export interface Runs {
  readonly language: string;
  readonly checks: readonly CheckRun[];
  readonly notes: readonly string[];
  /** A run was stopped early because of an earlier one, or one verdict rests on another, so these checks hold only together. */
  readonly areEntangled?: boolean;
}

type CheckVerdict = Pick<CheckRun, "status" | "observations">;

/** One status for every check, where nothing could be run. */
export function uniformRuns(assignment: Assignment, status: CheckStatus, message: string, language = "unknown"): Runs {
  const checks = assignment.items.flatMap((item) =>
    item.checks.map((check) => ({ item: item.id, check: check.id, status, observations: [{ message }] })),
  );
  return { language, checks, notes: [] };
}

/** A check is run once for a submission, though a failure of another may ask for it before its turn. */
async function verdictAlone(check: Check, submission: Submission, survey: unknown): Promise<Verdict> {
  const verdicts = await submission.once("verdicts", async () => new Map<Check, Verdict>());
  const verdict = verdicts.get(check) ?? (await check.run(submission, survey));
  verdicts.set(check, verdict);
  return verdict;
}

/** Undefined if the check has to wait for the others. */
export async function outcomeOf(
  check: Check,
  submission: Submission,
  survey: Promise<unknown>,
): Promise<CheckVerdict | undefined> {
  try {
    const alone = async (which: Check): Promise<Verdict> => verdictAlone(which, submission, await survey);
    const unlessThrown = (other: Check): Promise<Verdict | undefined> => alone(other).catch(() => undefined);
    const { status, observations } = await withKnockOn(submission, check, await alone(check), unlessThrown);
    return { status, observations };
  } catch (error) {
    if (error instanceof Postponed) return undefined;
    if (error instanceof Concluded) return error.verdict;
    if (error instanceof CallFailed) {
      return fail({ message: error.message, evidence: submission.evidenceOf(error.calls) });
    }
    return { status: "error", observations: [{ message: messageOf(error) }] };
  }
}

const oracles = new WeakMap<SpecBundle, Oracle>();

/** The first reference answers for every language, in a sandbox that no student's code shares. */
export function oracleOf(assignment: Assignment, isolation: Isolation): Oracle {
  const open = (): Submission | undefined => {
    for (const language of languagesOf(assignment)) {
      const materials = materialsFor(assignment, language);
      if (materials.reference.sources.length + materials.reference.binaries.length === 0) continue;
      const files = withGivenFiles(assignment, materials.reference);
      return new OpenSubmission(assignment, language, materials, files, new Sandbox(isolation), oracle);
    }
    return undefined;
  };
  const oracle: Oracle = oracles.get(assignment.bundle) ?? new Oracle(assignment.bundle.answers ?? {}, open);
  oracles.set(assignment.bundle, oracle);
  return oracle;
}

/** Puts right the names that the spec has a `spellingCheck` for. */
async function rightlySpelt(
  { items, api }: Assignment,
  language: Language,
  materials: Materials,
  written: readonly SourceFile[],
): Promise<{ sources: readonly SourceFile[]; misspellings: Misspelling[] }> {
  const codeIn = (files: readonly SourceFile[]): SourceFile[] =>
    files.filter((file) => hasExtension(file, language.extensions));
  const starter = codeIn(materials.starter.sources);
  const misspellings: Misspelling[] = [];
  let sources = written;
  for (const operation of items.flatMap(({ checks }) => checks.flatMap(({ spellingOf }) => spellingOf ?? []))) {
    const respelt = await mendSpelling(codeIn(sources), operation, { language, api, starter });
    if (respelt === undefined) continue;
    sources = withFiles(sources, respelt.code);
    misspellings.push(respelt.misspelling);
  }
  return { sources, misspellings };
}

/** Lends a submission to `use`, and afterwards ends its processes and removes its scratch folder. */
export async function withSubmission<T>(
  assignment: Assignment,
  handIn: HandIn,
  isolation: Isolation,
  use: (submission: Submission, sandbox: Sandbox) => Promise<T>,
  runaways?: Runaways,
): Promise<T> {
  const language = languageOf(assignment, handIn.language);
  const materials = materialsFor(assignment, language);
  // A function may be in a file of any name.
  const isCalled = assignment.functions !== undefined;
  const others = isCalled ? [] : otherWorkIn(handIn, acceptedBy(assignment));
  const sources = handIn.files.sources.filter((file) => !others.includes(file));
  const sandbox = new Sandbox(isolation, runaways);
  const named = withDeclaredClassNames(sources, assignment.api, language);
  const spelt = await rightlySpelt(assignment, language, materials, named.sources);
  const files = withGivenFiles(assignment, { ...handIn.files, sources: spelt.sources });
  try {
    const submission = new OpenSubmission(
      assignment,
      language,
      materials,
      files,
      sandbox,
      oracleOf(assignment, isolation),
    );
    submission.misspellings = spelt.misspellings;
    for (const note of named.notes) submission.notes.add(note);
    const unused = others.map((file) => file.path);
    if (unused.length > 0) submission.notes.add(`Not marked, as the work does not use them: ${listed(unused)}.`);
    return await use(submission, sandbox);
  } finally {
    await sandbox.dispose();
  }
}

/** Runs the checks that are named in `only`, or else all. `onCheck` hears of each as it ends. */
export function runChecks(
  assignment: Assignment,
  handIn: HandIn,
  isolation: Isolation,
  only?: ReadonlySet<string>,
  onCheck?: (run: CheckRun) => void,
): Promise<Runs> {
  return withSubmission(assignment, handIn, isolation, async (submission, sandbox) => {
    const survey = Promise.resolve(assignment.survey?.(submission));
    await survey.catch(() => undefined);
    const all = assignment.items.flatMap((item) => item.checks.map((check) => ({ item, check })));
    const wanted = all.filter(({ item, check }) => only?.has(checkName(item, check)) ?? true);
    const outcomes: (CheckVerdict | undefined)[] = [];
    for (const mayPostpone of [true, false]) {
      submission.mayPostpone = mayPostpone;
      for (const [at, { item, check }] of wanted.entries()) {
        if (outcomes[at] !== undefined) continue;
        const outcome = await outcomeOf(check, submission, survey);
        if (outcome !== undefined) onCheck?.({ item: item.id, check: check.id, ...outcome });
        outcomes[at] = outcome;
      }
    }
    const checks = wanted.map(({ item, check }, at) => ({
      item: item.id,
      check: check.id,
      ...(outcomes[at] as CheckVerdict),
    }));
    const notes = [...handIn.notes, ...submission.notes];
    const areEntangled = sandbox.runaways.hasCutShort || submission.areChecksEntangled;
    return { language: handIn.language, checks, notes, areEntangled };
  });
}
