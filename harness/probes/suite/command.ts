/** Runs a suite on any framework, through a command that reports in JUnit XML or TAP. */
import { buildProgram } from "../../languages/command/program.ts";
import { lackShownBy } from "../../languages/lack.ts";
import type { Work } from "../../languages/language.ts";
import { ownFiles, together } from "../../languages/suite.ts";
import { describeEnding } from "../../result/ending.ts";
import { pipedRun } from "../piped/piped-run.ts";
import { setUp } from "../transcript/setup.ts";
import { readReport } from "./report-formats.ts";
import type { Report, Suite, SuiteRun } from "./suite.ts";

/** The command runs every test, and may compile them first. */
const LIMITS = { cpuSeconds: 20, memoryMB: 1024, outputMB: 8, processes: 128 };
const ERROR_LINES_SHOWN = 8;
/** Runs a command, and puts only the file that it has written on standard output. */
const PRINT_REPORT = '"$@" >&2; status=$?; cat "$0" 2>/dev/null; exit $status';
/** Files that the common frameworks read by themselves. */
const SETTINGS =
  /(^|\/)(conftest\.py|\.?pytest\.ini|\.rspec|\.proverc|\.mocharc\.\w+|\w+\.config\.[cm]?[jt]s|phpunit\.xml)$/;

export async function runByCommand(work: Work, suite: Suite, line: string): Promise<SuiteRun> {
  const { report, limits, clock } = suite;
  const own = ownFiles(work.files, suite.files, (file) => file === report || SETTINGS.test(file));
  const commands = { ...work.commands, run: line };
  const build = await buildProgram(
    { ...work, files: together(own, suite.files), commands },
    { entry: "own", clock: "virtual" },
  );
  if (build.kind !== "built") return build;
  const built = "copyOf" in build.command.workplace ? build.command.workplace.copyOf : {};
  const start = { files: { sources: [], binaries: [], ...built }, home: ".", aliases: [] };
  const command = setUp(build.command, start, { limits: { ...LIMITS, ...limits }, clock });
  const argv = report === undefined ? command.argv : ["sh", "-c", PRINT_REPORT, `./${report}`, ...command.argv];
  const { output, errors, ending } = await pipedRun(work.sandbox, { ...command, argv }, "");

  const counts = new Map<string, number>();
  const reports = (await readReport(output)).map(({ title, ...result }): Report => {
    counts.set(title, (counts.get(title) ?? 0) + 1);
    const id = counts.get(title) === 1 ? title : `${title}[${counts.get(title)}]`;
    return { file: "", test: { id, title: id }, places: [], ...result };
  });
  const specTexts = [line, ...suite.files.sources.map(({ text }) => text)];
  const studentFiles = [...own.sources, ...work.starter.sources];
  const lack = reports.length === 0 ? lackShownBy(errors, { specTexts, studentFiles }) : undefined;
  if (lack !== undefined) return { kind: "unsupported", reason: lack };
  const said = errors.trim().split("\n").slice(0, ERROR_LINES_SHOWN).join("\n");
  const reason = `this test was not reported, since the run ${describeEnding(ending)}\n${said}`.trim();
  // No test can be left out of a command, so nobody knows what the rest would have done.
  const outcome = reports.length > 0 || ending.kind === "limit" ? "unsure" : "crashed";
  return { kind: "ran", reports: [...reports, { file: "", outcome, reason, places: [] }], repairs: [] };
}
