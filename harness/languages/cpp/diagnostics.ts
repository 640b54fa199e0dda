import path from "node:path";
import type { Diagnostic } from "../../result/calls.ts";
import { InputError } from "../../result/errors.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { codeOnly } from "../braces.ts";

export interface CompilerMessage {
  readonly message: string;
  /** Where it is, and then each place that asked for the template it is in, innermost first. */
  readonly trail: readonly Place[];
}

const LOCATED = /^(?<file>.+?):(?<line>\d+):(?:\d+:)?\s+(?<rest>.*)$/;
const ERROR = /^(?:fatal )?error: (.*)$/;
const NEW_CONTEXT = /^.+?: (?:In (?!substitution)|At global scope)/;
/** clang++ names the places that asked for a template after the error, where g++ names them before it. */
const REQUESTED_HERE = /^note: in instantiation of .* requested here$/;

/** The compiler spells `string` as its template, which no first-year student would know. */
function readable(message: string): string {
  return message
    .replaceAll(/std::__cxx11::basic_string<char(?:, std::char_traits<char>, std::allocator<char> )?> ?/g, "string")
    .replaceAll(/ \{aka '[^']*'\}/g, "");
}

export function parseErrors(output: string): CompilerMessage[] {
  const messages: { message: string; trail: Place[] }[] = [];
  let requiredFrom: Place[] = [];
  for (const line of output.split("\n")) {
    if (NEW_CONTEXT.test(line)) requiredFrom = [];
    const { file, line: number, rest = "" } = LOCATED.exec(line)?.groups ?? {};
    if (file === undefined) continue;
    const place = { file: path.posix.normalize(file), line: Number(number) };
    const message = ERROR.exec(rest)?.[1];
    if (message !== undefined) {
      messages.push({ message: readable(message), trail: [place, ...requiredFrom] });
    } else if (/^(?:recursively )?required from/.test(rest)) {
      requiredFrom.push(place);
    } else if (REQUESTED_HERE.test(rest)) {
      messages.at(-1)?.trail.push(place);
    }
  }
  return messages;
}

/** The message at the innermost place that is in one of `files`, since the rest is inside the library. */
export function placed({ message, trail }: CompilerMessage, files: readonly { path: string }[]): Diagnostic {
  const place = trail.find(({ file }) => files.some(({ path }) => path === file));
  return { message, ...(place && { place }) };
}

const LINK_ERROR = /(?<what>undefined reference to|multiple definition of) [`'](?<name>.*?)'/;

/** The linker knows no line, so the place is the first that names the function. */
export function linkErrorIn(output: string, files: readonly SourceFile[]): Diagnostic | undefined {
  const { what, name } = LINK_ERROR.exec(output)?.groups ?? {};
  if (name === undefined) return undefined;
  const problem = what?.startsWith("undefined") ? "is used but never defined" : "is defined more than once";
  const word = /(\w+)(?:\[[^\]]*\])?(?:\(|$)/.exec(name)?.[1] ?? name;
  const places = files.map((file) => ({
    file: file.path,
    line:
      1 +
      codeOnly(file.text)
        .split("\n")
        .findIndex((line) => line.split(/\W+/).includes(word)),
  }));
  const place = places.find(({ line }) => line > 0);
  return { message: `${what} ${readable(name)}: it ${problem}`, ...(place && { place }) };
}

const MOST_WARNINGS = 3;

/** The first few, as advice. */
export function warningsIn(output: string): string[] {
  const warnings = [...output.matchAll(/^(?:\.\/)?(?<file>[^/\s][^:\n]*):(?<line>\d+):\d+: warning: (?<message>.*)/gm)];
  return warnings
    .slice(0, MOST_WARNINGS)
    .map(
      ({ groups: { file, line, message = "" } = {} }) =>
        `The compiler warns of line ${line} of ${file}: ${readable(message)}`,
    );
}

/** A flag or a library that the compiler does not know is the spec's, and no fault of the student's. */
export function requireSoundFlags(output: string): void {
  const complaint =
    /^\S+: (?:fatal )?error: (?:unrecognized|unknown|invalid value|unsupported).*|cannot find -l\S+/m.exec(output)?.[0];
  if (complaint !== undefined) throw new InputError(`The compiler does not take the spec's flags: ${complaint}`);
}
