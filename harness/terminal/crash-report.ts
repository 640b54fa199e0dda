/**
 * A runtime that meets an uncaught exception prints a report and exits with a status, just as a program may choose to.
 * The report tells the two apart.
 */
import stripAnsi from "strip-ansi";
import type { Ending } from "../result/ending.ts";
import type { Place } from "../result/source.ts";

/** A Python program can print the very traceback of an exception that it has handled, so our runtime marks the others. */
const UNCAUGHT_MARKER = "\x1b]7777;uncaught\x07";
const LONGEST_MESSAGE = 300;
/** A report closes the output. A stack overflow's is the longest, at 1,024 frames. */
const LONGEST_REPORT = 128 * 1024;

interface Report {
  /** From the start of the report. It may give `message`, `file` and `line`. */
  readonly pattern: RegExp;
  /** Finds the frames that may be the student's. */
  readonly frame?: RegExp;
  readonly innermost?: "first" | "last";
  readonly isMarked?: boolean;
  readonly withAnyStatus?: boolean;
}

const REPORTS: readonly Report[] = [
  {
    pattern: /Traceback \(most recent call last\):\n(?: .*\n)*(?<message>\S.*)(?![\s\S]*Traceback \(most recent call)/,
    frame: /^ {2}File "(?<file>.+)", line (?<line>\d+)/gm,
    innermost: "last",
    isMarked: true,
  },
  {
    // A thread's death leaves the JVM's status at 0.
    pattern: /Exception in thread "[^"\n]*" (?<message>.*)\n(?=(?:.*\n){0,5}\tat )/,
    frame: /^\tat (?!fairmark\.)[^/(\n]*\((?<file>[^:\n]+):(?<line>\d+)\)/gm,
    withAnyStatus: true,
  },
  {
    // Node
    pattern:
      /(?<!\S)\S+:\d+\n.*\n[ \t]*\^*\n+(?:(?<message>[\w.]+(?: \[\w+\])?: .*|\w*Error$)|.*)(?=[\s\S]*\nNode\.js v\d+\S*\s*$)/m,
    frame: /^ +at (?:.*\()?(?:file:\/\/)?(?<file>(?!node:)[^()\n]+?\.[cm]?[jt]s):(?<line>\d+):\d+/gm,
  },
  { pattern: /\nNode\.js v\d+\S*\s*$/ },
  // The rest are for programs that a spec's own command starts: Ruby, Go, Rust, C#, PHP and Perl.
  { pattern: /^(?<file>\S+\.rb):(?<line>\d+):in [`'].*?': (?<message>.*\([\w:]+\))$/m },
  { pattern: /^panic: (?<message>.*)\n(?=[\s\S]*^goroutine \d+)/m },
  { pattern: /^thread '.*' .*panicked at (?<file>\S+):(?<line>\d+):\d+:\n(?<message>.*)/m },
  { pattern: /^Unhandled [Ee]xception[.:]\s+(?<message>[\w.]+Exception.*)/m },
  { pattern: /^(?:PHP )?(?<message>(?:Fatal|Parse) error: .*) in (?<file>\S+\.php)(?::| on line )(?<line>\d+)/m },
  { pattern: /^(?<message>syntax error) at (?<file>\S+) line (?<line>\d+)/m },
  // A script that does not parse, or a program that is not there.
  {
    pattern:
      /^(?:\w*awk: )?(?<file>\S+\.\w+): ?(?:line )?(?<line>\d+): (?<message>(?:[Ss]yntax error|unexpected EOF).*)/m,
  },
  { pattern: /^(?<file>\S+\.java):(?<line>\d+): (?<message>error: .*)(?=[\s\S]*^error: compilation failed)/m },
  { pattern: /^(?<message>Error: (?:Could not find or load main class|Main method (?:not found|is not)).*)/m },
  { pattern: /^(?<message>\S*python[\d.]*: (?:can't open file|No module named).*)/m },
  { pattern: /^(?<message>(?:\w*awk|sh): (?:\d: |fatal: )?(?:cannot|can't) open.*|Can't open perl script.*)/im },
];
/** A shell's own statuses for a command that it could not start. */
const NOT_STARTED = [126, 127];
const SHELL_COMPLAINT = /^.*: (?:(?:command )?not found|No such file or directory|Permission denied)$/m;

function placeOf(text: string, found: RegExpExecArray, { frame, innermost }: Report): Place | undefined {
  const frames = frame === undefined ? [found] : [...text.slice(found.index).matchAll(frame)];
  const { file, line } = frames.at(innermost === "last" ? -1 : 0)?.groups ?? {};
  return file === undefined ? undefined : { file, line: Number(line) };
}

/** `ending`, unless what was last printed shows that the exit was a crash. `printed` has its escape codes. */
export function endingShownBy(printed: string, ending: Ending): Ending {
  if (ending.kind !== "exit") return ending;
  const last = printed.slice(-LONGEST_REPORT);
  const text = stripAnsi(last).replaceAll("\r", "");
  for (const report of REPORTS) {
    if ((ending.code === 0 && !report.withAnyStatus) || (report.isMarked && !last.includes(UNCAUGHT_MARKER))) continue;
    const found = report.pattern.exec(text);
    if (found === null) continue;
    const message = found.groups?.message?.slice(0, LONGEST_MESSAGE) ?? "an uncaught exception";
    const place = placeOf(text, found, report);
    return { kind: "exception", message, ...(place && { place }) };
  }
  const complaint = NOT_STARTED.includes(ending.code) ? SHELL_COMPLAINT.exec(text)?.[0] : undefined;
  return complaint === undefined
    ? ending
    : { kind: "exception", message: complaint.replace(/^sh: \d+: (eval|exec): /, "").slice(0, LONGEST_MESSAGE) };
}

/** What a program that crashed had printed by itself. `text` has no escape codes. */
export function beforeCrashReport(text: string): string {
  const from = Math.max(text.length - LONGEST_REPORT, 0);
  const starts = REPORTS.map(({ pattern }) => text.slice(from).search(pattern));
  const start = starts.find((index) => index !== -1);
  return start === undefined ? text : text.slice(0, from + start);
}
