/** Learns which tests a suite has, by running it: on the reference if there is one, or else on the starter. */
import fs from "node:fs";
import path from "node:path";
import { runtimeSources } from "../../languages/files.ts";
import { lackShownBy } from "../../languages/lack.ts";
import type { Language, Work } from "../../languages/language.ts";
import { toolchainIdentity } from "../../languages/registry.ts";
import { isAmong } from "../../languages/suite.ts";
import type { Diagnostic } from "../../result/calls.ts";
import { InputError } from "../../result/errors.ts";
import { hashOf } from "../../result/hash.ts";
import type { Files } from "../../result/source.ts";
import { bestIsolation } from "../../sandbox/confine.ts";
import { prebuilt } from "../../sandbox/prebuilt.ts";
import { Sandbox } from "../../sandbox/sandbox.ts";
import { runWholeSuite } from "./run.ts";
import type { Report, Suite, SuiteRun, SuiteTest } from "./suite.ts";

const LIST_FILE = "tests.json";
/** What a compiler says of code that is wrong whatever it is compiled with. */
const SYNTAX_ERROR =
  /^(expected|stray|missing terminating|illegal|unclosed|reached end|the braces|not a statement)|' expected$/;
const NO_FIXTURE = /^fixture '.*' not found/;

export interface Models extends Pick<Work, "starter" | "flags" | "commands"> {
  readonly language: Language;
  readonly libraries: readonly string[];
  /** Undefined if the spec has none. */
  readonly reference: Files | undefined;
}

function described({ message, place }: Diagnostic): string {
  return place === undefined ? message : `${place.file}, line ${place.line}: ${message}`;
}

/** Why the suite cannot be trusted to judge a student, if it cannot. */
function loadErrorIn(
  run: SuiteRun,
  { files, command }: Suite,
  { reference, starter, libraries }: Models,
): string | undefined {
  if (run.kind === "broken") return described(run.diagnostic);
  if (run.kind !== "ran") return run.kind === "absent" ? `it needs ${run.lookedFor}` : run.reason;
  const slip = run.repairs
    .map(({ diagnostic }) => diagnostic)
    .find(({ place, message }) => isAmong(files.sources, place?.file) && (reference || SYNTAX_ERROR.test(message)));
  if (slip !== undefined) return described(slip);
  const specTexts = [...libraries, ...files.sources.map(({ text }) => text)];
  const studentFiles = [...starter.sources, ...(reference?.sources ?? [])];
  for (const { reason } of command ? [] : run.reports) lackShownBy(reason, { specTexts, studentFiles });
  // A command's last report is about the tests that it never came to.
  const hasRun = command !== undefined && run.reports.some(({ test }) => test);
  const isLoadError = ({ test, outcome, reason }: Report): boolean =>
    test === undefined ? !hasRun && outcome !== "passed" : outcome === "unsupported" || NO_FIXTURE.test(reason);
  const error = run.reports.find(isLoadError);
  const message = error?.outcome === "unsupported" ? `it needs ${error.reason}` : error?.reason;
  return error && described({ message: message ?? "", place: error.places[0] });
}

async function discover(suite: Suite, models: Models): Promise<SuiteTest[]> {
  const { language, libraries, reference, ...rest } = models;
  const sandbox = new Sandbox(bestIsolation());
  try {
    const work = { ...rest, files: reference ?? models.starter, api: {}, sandbox };
    const run = await runWholeSuite({ language, work, libraries, listing: reference ? "reference" : "gaps" }, suite);
    const error = loadErrorIn(run, suite, models);
    if (error !== undefined || run.kind !== "ran") {
      const advice = reference ? "" : "\nIf it only lacks the code that it tests, put a model answer in reference/.";
      throw new InputError(`the suite does not load${reference ? " with the model answer" : ""}: ${error}${advice}`);
    }
    const tests = run.reports.flatMap(({ file, test, outcome }) =>
      test && outcome !== "skipped" ? { ...test, file } : [],
    );
    if (tests.length === 0) throw new InputError("the suite has no test that runs");
    return [...new Map(tests.map((test) => [`${test.file} ${test.id}`, test])).values()];
  } finally {
    await sandbox.dispose();
  }
}

function partsOf(files: Files | undefined): (string | Uint8Array)[] {
  const { sources = [], binaries = [] } = files ?? {};
  return [JSON.stringify(sources), ...binaries.flatMap((file) => [file.path, file.bytes])];
}

/** A spec is loaded for every command, so the list is kept for as long as nothing that it rests on changes. */
export async function listTests(suite: Suite, models: Models): Promise<SuiteTest[]> {
  const { files, ...settings } = suite;
  const { language, reference, starter, ...choices } = models;
  const runtime = language.suite ? runtimeSources(language.id) : [];
  const key = hashOf([
    JSON.stringify([settings, choices, toolchainIdentity(language.id), runtime]),
    ...[files, reference, starter].flatMap(partsOf),
  ]);
  const folder = await prebuilt("suite-tests", [key], async (draft) => {
    fs.writeFileSync(path.join(draft, LIST_FILE), JSON.stringify(await discover(suite, models)));
  });
  return JSON.parse(fs.readFileSync(path.join(folder, LIST_FILE), "utf8"));
}
