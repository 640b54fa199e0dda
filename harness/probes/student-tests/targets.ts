/**
 * The wrong versions that a student's tests should catch. A mutant is one only once it has been seen to give a wrong
 * answer, so an equivalent mutant never is. Nor is one that only crashes or hangs, which any call would catch.
 */
import fs from "node:fs";
import path from "node:path";
import { OpenSubmission } from "../../assignment/open-submission.ts";
import { WRONG_FOLDER } from "../../assignment/spec-files.ts";
import type { Submission } from "../../assignment/submission.ts";
import { Concluded, type Verdict } from "../../assignment/verdict.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import { hasExtension, lackingIn } from "../../languages/files.ts";
import { type Mutant, mutantsOf, spreadOut, withMutant } from "../../languages/mutation/mutants.ts";
import { outsideStarter } from "../../languages/mutation/own-code.ts";
import { toolchainIdentity } from "../../languages/registry.ts";
import { isAmong } from "../../languages/suite.ts";
import { plainName } from "../../languages/types.ts";
import { diffLines } from "../../result/diff-lines.ts";
import { InputError } from "../../result/errors.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { Files } from "../../result/source.ts";
import { listed } from "../../result/words.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { Sandbox } from "../../sandbox/sandbox.ts";
import { type Parted, parted } from "./layout.ts";
import { failuresIn, idOf, isVerdict, passesIn, runTests, type TestLimits } from "./run.ts";

const USUAL_MOST = 10;
/** A count and not a time, so that every machine chooses the same ones. */
const TRIES_FOR_EACH = 5;
const CHOICE_FILE = "chosen.json";

export interface TargetOptions {
  /** `mutants` of the reference, or the answers in the spec's `wrong` folder. */
  readonly catches: "mutants" | "wrong";
  /** The functions to mutate. The default is all that the starter does not supply. */
  readonly of?: readonly string[];
  /** How many mutants. The default is 10. */
  readonly most?: number;
  readonly limits?: TestLimits;
}

export type WrongVersion = { readonly files: Files } & ({ readonly mutant: Mutant } | { readonly folder: string });

type Proof = (files: Files) => Promise<boolean>;

/** The reference as it is graded, with the spec's given files. */
function modelOf({ assignment: { given }, language, materials }: Submission): Parted {
  const { tests, code } = parted(language, materials.reference);
  if (given === undefined) return { tests, code };
  const supplied = parted(language, materials.folder(given)).code;
  const own = [...code.sources, ...code.binaries];
  const sources = [...code.sources, ...lackingIn(own, supplied.sources)];
  return { tests, code: { sources, binaries: [...code.binaries, ...lackingIn(own, supplied.binaries)] } };
}

async function byModelTests(submission: Submission, { limits }: TargetOptions): Promise<Proof | undefined> {
  const { tests, code } = modelOf(submission);
  if (tests.length === 0) return undefined;
  const passing = new Set(passesIn(await runTests(submission, tests, code, limits)).map(idOf));
  if (passing.size === 0) throw new InputError("None of the reference's own tests passes on it.");
  return async (files) => {
    const failures = failuresIn(await runTests(submission, tests, files, limits));
    return failures.some((report) => passing.has(idOf(report)) && isVerdict(report, tests));
  };
}

/** A call returned the wrong thing, or a suite's test failed at a line of its own and at none of the code's. */
function showsWrongAnswer(evidence: readonly Evidence[], { sources }: Files): boolean {
  const quoted = evidence.flatMap((it) => (it.kind === "source" ? it.place.file : []));
  const isInTest = quoted.length > 0 && !quoted.some((file) => isAmong(sources, file));
  return evidence.some((it) =>
    it.kind === "calls" ? it.calls.at(-1)?.outcome.kind === "returned" : it.kind === "assertion" && isInTest,
  );
}

/** Only a call's result counts. A unit test cannot be asked to see what a program prints, or how many nodes it visits. */
function bySpecChecks({ assignment, language, materials, work, oracle }: Submission): Proof {
  const checks = assignment.items.flatMap((item) => item.checks).filter(({ judgesTests }) => !judgesTests);
  return async (files) => {
    const sandbox = new Sandbox(work.sandbox.isolation);
    const mutant = new OpenSubmission(assignment, language, materials, files, sandbox, oracle);
    mutant.needsOnlyVerdict = true;
    try {
      const survey = await assignment.survey?.(mutant);
      for (const check of checks) {
        const { status, observations }: Verdict = await check.run(mutant, survey);
        if (status === "passed" || status === "review") continue;
        if (status === "blocked") return false;
        if (observations.some(({ evidence = [] }) => showsWrongAnswer(evidence, files))) return true;
      }
      return false;
    } catch (error) {
      if (error instanceof Concluded || error instanceof CallFailed) return false;
      throw error;
    } finally {
      await sandbox.dispose();
    }
  };
}

async function candidatesIn(
  { language, materials }: Submission,
  code: Files,
  names?: readonly string[],
): Promise<Mutant[]> {
  const all = await mutantsOf(language, code.sources);
  const own = await outsideStarter(all, language, code.sources, materials.starter.sources);
  const isIn = (name: string, mutant: Mutant): boolean => plainName(name) === plainName(mutant.function ?? "");
  const lacking = names?.filter((name) => !own.some((mutant) => isIn(name, mutant))) ?? [];
  if (lacking.length > 0) throw new InputError(`The ${language.title} reference has no mutant of ${listed(lacking)}.`);
  return spreadOut(own.filter((it) => names?.some((name) => isIn(name, it)) ?? it.function !== "main"));
}

async function provenMutants(submission: Submission, options: TargetOptions): Promise<WrongVersion[]> {
  const { assignment, language, materials } = submission;
  const { most = USUAL_MOST } = options;
  const { code } = parted(language, materials.reference);
  const candidates = (await candidatesIn(submission, code, options.of)).slice(0, most * TRIES_FOR_EACH);
  const { code: checks, choices } = assignment.bundle;
  const model = modelOf(submission);
  const inputs = [checks, choices, assignment.seed, options, model.tests, model.code.sources, candidates];
  // What is kept is only their places in the list, which tell nothing of the reference.
  const folder = await prebuilt(
    "proven-mutants",
    [JSON.stringify(inputs), toolchainIdentity(language.id)],
    async (draft) => {
      const isWrong = (await byModelTests(submission, options)) ?? bySpecChecks(submission);
      if (await isWrong(model.code))
        throw new InputError(`The ${language.title} reference fails the spec's own checks.`);
      const chosen: number[] = [];
      for (const [at, mutant] of candidates.entries()) {
        if (chosen.length < most && (await isWrong(withMutant(model.code, mutant)))) chosen.push(at);
      }
      fs.writeFileSync(path.join(draft, CHOICE_FILE), JSON.stringify(chosen));
    },
  );
  const chosen: number[] = JSON.parse(fs.readFileSync(path.join(folder, CHOICE_FILE), "utf8"));
  if (chosen.length === 0) {
    throw new InputError(
      `Nothing shows that a mutant of the ${language.title} reference is wrong. Add tests to the reference.`,
    );
  }
  return candidates
    .filter((_, at) => chosen.includes(at))
    .map((mutant) => ({ mutant, files: withMutant(code, mutant) }));
}

function wrongAnswers({ language, materials }: Submission): WrongVersion[] {
  const code = materials.namesIn(WRONG_FOLDER).filter((file) => hasExtension({ path: file }, language.extensions));
  const folders = new Set(code.flatMap((file) => /^([^/]+)\//.exec(file)?.[1] ?? []));
  if (folders.size === 0) throw new InputError(`The spec's ${WRONG_FOLDER}/ has no answer in ${language.title}.`);
  return [...folders].map((folder) => ({
    folder,
    files: parted(language, materials.folder(`${WRONG_FOLDER}/${folder}`)).code,
  }));
}

/** For staff alone, since it quotes the reference. */
export function targetLines(target: WrongVersion): string[] {
  if ("folder" in target) return [`${WRONG_FOLDER}/${target.folder}`];
  return [`${target.mutant.file}, line ${target.mutant.line}`, ...diffLines(target.mutant)];
}

/** The same for every student of one language. Nothing of the submission's own is looked at. */
export async function targetsFor(submission: Submission, options: TargetOptions): Promise<WrongVersion[]> {
  if (submission.materials.reference.sources.length === 0) {
    throw new InputError(`Tests are run on the ${submission.language.title} reference, which is not here.`);
  }
  return options.catches === "wrong" ? wrongAnswers(submission) : provenMutants(submission, options);
}
