/**
 * Marks a student's tests by the wrong versions of the reference that they catch. Tests that run on the reference can
 * read it, so all that is told of such a run is in our words, or is a quotation from the student's own files.
 */
import type { Check } from "../../assignment/assignment.ts";
import { requireOptions } from "../../assignment/options.ts";
import type { Submission } from "../../assignment/submission.ts";
import { fail, pass, review, type Verdict } from "../../assignment/verdict.ts";
import { baseName } from "../../languages/files.ts";
import type { MutantKind } from "../../languages/mutation/edit.ts";
import { isAmong } from "../../languages/suite.ts";
import { InputError } from "../../result/errors.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { Files, SourceFile } from "../../result/source.ts";
import { counted, listed } from "../../result/words.ts";
import { quotation } from "../faults/withhold.ts";
import type { Report, SuiteRun } from "../suite/suite.ts";
import { counterpartsOf, inPlaceOf, parted } from "./layout.ts";
import { failuresIn, idOf, isVerdict, passesIn, runTests } from "./run.ts";
import { type TargetOptions, targetLines, targetsFor, type WrongVersion } from "./targets.ts";

const MOST_TESTS_SHOWN = 5;
const ASSERTS = /assert|expect|raises|require|check|fail/i;
const SLIPS: Readonly<Record<MutantKind, string>> = {
  boundary: "a bound that is out by one",
  operator: "a wrong operator or condition",
  constant: "a wrong constant",
  statement: "a statement missing",
  argument: "two values the wrong way round",
  variable: "a wrong variable",
};

/** Whether the tests were built whole, and every file of them loaded. */
function fits(run: SuiteRun): boolean {
  return run.kind === "ran" && run.repairs.length === 0 && failuresIn(run).every(({ test }) => test !== undefined);
}

class Judging {
  private readonly text: string;

  constructor(
    private readonly submission: Submission,
    private readonly options: TargetOptions,
    private readonly tests: readonly SourceFile[],
    private readonly own: Files,
  ) {
    this.text = submission.work.files.sources.map(({ text }) => text).join("\n");
  }

  async verdict(model: Files, targets: readonly WrongVersion[]): Promise<Verdict> {
    // Without a sandbox, a run that follows the reference's could print a copy of it. So the student's own goes ahead.
    if (this.submission.work.sandbox.isolation === "none") await this.onOwnCode();
    const onModel = await this.submission.once("tests on the reference", () => this.runOn(model));
    const passing = passesIn(onModel);
    const catchers: (string | undefined)[] = [];
    for (const { files } of targets)
      catchers.push(passing.length > 0 ? await this.catcherOf(files, passing) : undefined);
    const missed = catchers.filter((name) => name === undefined).length;
    if (missed === 0) return pass();

    const faults = targets.map((target, at) => ({
      id: String(at + 1),
      sentence: this.describe(target),
      ...(catchers[at] && { caughtBy: catchers[at] }),
    }));
    const evidence: Evidence[] = [{ kind: "faults", faults }];
    const isSound = passing.length > 0 && failuresIn(onModel).length === 0;
    const trouble = isSound ? undefined : await this.troubleWith(passing, evidence);
    if (trouble !== undefined) return trouble;
    if (passing.length === 0 && (!fits(onModel) || (await this.namesAllOtherwise(model)))) {
      return review("Your tests cannot start on the reference. They may use names that it does not have.");
    }
    const message = `Your tests catch ${targets.length - missed} of ${counted(targets.length, "wrong version")} of the code.`;
    return fail({ message, credit: 1 - missed / targets.length, evidence: [...evidence, ...this.leftOut(onModel)] });
  }

  /** The reference then takes the place of none of the student's code, and so the tests never meet it. */
  private async namesAllOtherwise(model: Files): Promise<boolean> {
    const code = this.submission.codeIn(this.own);
    return code.length > 0 && (await counterpartsOf(this.submission.language, model, code)).length === 0;
  }

  private async runOn(version: Files): Promise<SuiteRun> {
    const files = await inPlaceOf(this.submission.language, this.own, version);
    return runTests(this.submission, this.tests, files, this.options.limits).catch((error: unknown) => {
      // Its words may quote the reference. A run on the student's own code will meet it again, if it is about the tests.
      if (!(error instanceof InputError)) throw error;
      return { kind: "absent", lookedFor: "tests that can be built" };
    });
  }

  private onOwnCode(): Promise<SuiteRun> {
    const { submission, tests, own, options } = this;
    return submission.once("tests on own code", () => runTests(submission, tests, own, options.limits));
  }

  /** A crash counts only for tests that assert something. A version that they cannot be built with is not held against them. */
  private async catcherOf(version: Files, passing: readonly Report[]): Promise<string | undefined> {
    const run = await this.runOn(version);
    const still = new Set(passesIn(run).map(idOf));
    const asserts = this.tests.some(({ text }) =>
      text.split("\n").some((line) => !/\bimport\b/.test(line) && ASSERTS.test(line)),
    );
    const objections = new Set(
      failuresIn(run)
        .filter((report) => isVerdict(report, this.tests))
        .map(idOf),
    );
    const catcher = passing.find((report) => !still.has(idOf(report)) && (asserts || objections.has(idOf(report))));
    return catcher && this.nameOf(catcher);
  }

  /** A test that passes on the student's code alone may lean on their helpers, or on what the handout leaves open. */
  private async troubleWith(passing: readonly Report[], evidence: readonly Evidence[]): Promise<Verdict | undefined> {
    const onOwn = await this.onOwnCode();
    if (onOwn.kind === "unsupported") return this.submission.verdictOn(onOwn, "Your tests");
    const lack = failuresIn(onOwn).find(({ outcome }) => outcome === "unsupported");
    if (lack !== undefined) return review(`Not all of your tests could be run: they need ${lack.reason}.`, evidence);
    const misfits = passesIn(onOwn).filter((report) => !passing.some((it) => idOf(it) === idOf(report)));
    if (misfits.length > 0) {
      const names = listed(
        misfits.map((report) => this.nameOf(report)),
        MOST_TESTS_SHOWN,
      );
      return review(`Some of your tests pass on your code and not on the reference: ${names}.`, evidence);
    }
    const errors = onOwn.kind === "ran" ? onOwn.repairs : onOwn.kind === "broken" ? [onOwn] : [];
    const error = errors.find(({ diagnostic }) => isAmong(this.tests, diagnostic.place?.file));
    if (passing.length > 0 || error === undefined) return undefined;
    return fail({
      message: "Your tests do not compile.",
      evidence: [this.submission.quoteDiagnostic(error.diagnostic)],
    });
  }

  private leftOut(onModel: SuiteRun): Evidence[] {
    const names = new Set(failuresIn(onModel).map((report) => this.nameOf(report)));
    const reason = "it fails on correct code, so it catches nothing";
    const failing = [...names].slice(0, MOST_TESTS_SHOWN).map((name) => ({ name, reason }));
    return failing.length > 0 ? [{ kind: "tests", failing }] : [];
  }

  private nameOf({ test, file }: Report): string {
    return test === undefined && isAmong(this.tests, file) ? file : quotation(test?.title ?? "", this.text);
  }

  /** Even the name of one of the reference's helpers is not told. */
  private describe(target: WrongVersion): string {
    if ("folder" in target) return `the wrong answer "${target.folder}"`;
    const { function: name, kind } = target.mutant;
    const isKnown = name !== undefined && this.text.split(/\W+/).includes(name);
    return `${isKnown ? name : "the code"} has ${SLIPS[kind]}`;
  }
}

async function judgeCatches(submission: Submission, options: TargetOptions): Promise<Verdict> {
  const { language, work, materials } = submission;
  if (language.suite === undefined) return review(`The grader cannot run tests in ${language.title}.`);
  submission.beforeShowingReference();
  const targets = await targetsFor(submission, options);
  const model = parted(language, materials.reference).code;
  const { tests: all, code } = parted(language, work.files);
  const mixed = await counterpartsOf(language, model, all);
  const tests = all.filter((file) => !mixed.includes(file));
  if (!tests.some((file) => language.suite?.isIn(file))) {
    if (mixed.length > 0) return review("Your tests are in one file with the code that they test.");
    const plain = submission.code.find((file) => /test/i.test(baseName(file)) && ASSERTS.test(file.text));
    if (plain !== undefined) return review(`The tests in ${plain.path} use no framework that the grader has.`);
    return fail({ message: submission.describeAbsence("a file of tests") });
  }
  const own = { ...code, sources: [...code.sources, ...mixed] };
  return new Judging(submission, options, tests, own).verdict(model, targets).catch((error: unknown) => {
    // The runner takes a slip in the tests, or a library that they lack, for an instructor's.
    if (!(error instanceof InputError && tests.some(({ path }) => error.message.startsWith(path)))) throw error;
    return review(`Your tests could not be run. ${error.message}`);
  });
}

export function catching({
  catches,
  of,
  most,
  limits,
}: TargetOptions): Pick<Check, "judgesTests" | "listTargets" | "run"> {
  const options = { catches, of, most, limits };
  return {
    judgesTests: true,
    listTargets: async (submission) => (await targetsFor(submission, options)).map(targetLines),
    run: (submission) => judgeCatches(submission, options),
  };
}

/** What `studentTests` takes: the keys of a spec.json's `catches` check. */
export interface StudentTestsOptions
  extends TargetOptions,
    Partial<Pick<Check, "id" | "title" | "weight" | "audience" | "hint">> {}

/** A check of the student's own tests. Each wrong version that they let through costs an equal part of it. */
export function studentTests(options: StudentTestsOptions): Check {
  requireOptions(
    "studentTests",
    options,
    ["catches"],
    ["of", "most", "limits", "id", "title", "weight", "audience", "hint"],
  );
  const { catches, of, most, limits, ...described } = options;
  return {
    id: "catch",
    title: "Your tests catch wrong versions of the code",
    ...described,
    ...catching({ catches, of, most, limits }),
  };
}
