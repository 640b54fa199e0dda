/** What a failed `build` command's output says, and whose fault it is. */
import type { Diagnostic } from "../../result/calls.ts";
import { describeEnding } from "../../result/ending.ts";
import type { Files } from "../../result/source.ts";
import type { Finished } from "../../sandbox/sandbox.ts";
import { linkErrorIn } from "../cpp/diagnostics.ts";
import { whyElsewhere } from "../cpp/other-compilers.ts";
import { baseName } from "../files.ts";
import { whyTooNew } from "../java/too-new.ts";
import { lackShownBy } from "../lack.ts";
import type { FailedBuild, Work } from "../language.ts";
import type { Arranged } from "./arrange.ts";

const MOST_MESSAGE_LINES = 6;
const LONGEST_MESSAGE = 600;
/** The machine should have these, though it is a makefile that names them. */
const COMPILERS = "cc gcc g++ c++ clang clang++ javac rustc go ghc ocamlopt tsc";
const LOCATED_ERRORS: readonly RegExp[] = [
  // gcc, clang and javac, which may go on to name the symbol
  /^(?<file>[^\s:]+):(?<line>\d+):(?:\d+:)? (?:fatal )?error: (?<message>.*)(?:\n.*\n *\^\n +(?<more>symbol:.*))?/m,
  // tsc and C#
  /^(?<file>[^\s(]+)\((?<line>\d+),\d+\): error (?<message>.*)/m,
  // rustc
  /^error(?:\[\w+\])?: (?<message>.*)\n +--> (?<file>[^\s:]+):(?<line>\d+)/m,
  // Python
  /File "(?<file>.+)", line (?<line>\d+)\n(?: .*\n)*(?<message>\w+Error: .*)/,
  // Go, and many more
  /^(?<file>[^\s:]+\.\w+): ?(?:line )?(?<line>\d+):(?:\d+:)? (?!warning|note)(?<message>\S.*)/m,
];

function locatedErrorIn(output: string, { sources }: Files): Diagnostic | undefined {
  const { file, line, message, more } =
    LOCATED_ERRORS.map((pattern) => pattern.exec(output)).find(Boolean)?.groups ?? {};
  if (file === undefined) return undefined;
  const own = sources.find(({ path }) => `/${file}`.endsWith(`/${path}`));
  const found = own ?? sources.find((source) => baseName(source) === baseName({ path: file }));
  const said = [message, more?.replaceAll(/ +/g, " ")].filter(Boolean).join("; ").replaceAll(/[‘’]/g, "'");
  return { message: said.slice(0, LONGEST_MESSAGE), place: { file: found?.path ?? file, line: Number(line) } };
}

/** Why the error may be this machine's, and not the student's. */
function doubtAbout(work: Work, diagnostic: Diagnostic): string | undefined {
  const { message, place } = diagnostic;
  // An IDE builds one file of a folder, where `gcc *.c` takes the student's other labs too.
  if (/^multiple definition of main\b/.test(message)) return "more than one of its files has a main function";
  const file = work.files.sources.find(({ path }) => path === place?.file);
  if (place === undefined || file === undefined) return undefined;
  const [line, where] = [file.text.split("\n")[place.line - 1] ?? "", `line ${place.line} of ${file.path}`];
  if (file.path.endsWith(".java")) {
    const isLibrary = /^\s*import\s+(static\s+)?(org|com|javafx)\./.test(line) && message.endsWith("does not exist");
    if (isLibrary) return `${where} needs a library that the grader does not have`;
    return whyTooNew(message, line) && `${where} needs a newer JDK than the grader has`;
  }
  return whyElsewhere(work, [diagnostic]);
}

/** The first error, at its place among the files that were built. */
export function firstErrorIn(output: string, files: Files): Diagnostic | undefined {
  return linkErrorIn(output, files.sources) ?? locatedErrorIn(output, files);
}

/** Throws if the machine lacks a tool. */
export function failureOfBuild(
  work: Work,
  { files, origins }: Arranged,
  commandLine: string,
  { ending, output }: Finished,
): FailedBuild {
  const lack = lackShownBy(output, { specTexts: [commandLine, COMPILERS], studentFiles: work.starter.sources });
  if (lack !== undefined) return { kind: "unsupported", reason: lack };

  const first = firstErrorIn(output, files);
  const place = first?.place && { ...first.place, file: origins.get(first.place.file) ?? first.place.file };
  const located = first && { ...first, ...(place && { place }) };
  const reason = located && doubtAbout(work, located);
  if (reason) return { kind: "unsupported", reason };
  if (located !== undefined) return { kind: "broken", diagnostic: located };
  const lines = output.trim().split("\n");
  const said = lines.find((line) => /\berror\b/i.test(line)) ?? lines.slice(0, MOST_MESSAGE_LINES).join(" ");
  const message = `\`${commandLine}\` ${describeEnding(ending)}. ${said.slice(0, LONGEST_MESSAGE)}`.trim();
  return { kind: "broken", diagnostic: { message } };
}
