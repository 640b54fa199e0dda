/** Code that builds under Visual Studio, Dev-C++ or Apple's clang is built here too, or else waits for a person. */
import { closest, distance } from "fastest-levenshtein";
import type { Diagnostic } from "../../result/calls.ts";
import type { SourceFile } from "../../result/source.ts";
import { codeOnly } from "../braces.ts";
import { edited } from "../files.ts";
import type { Build, Work } from "../language.ts";
import { errorsOf } from "../too-new.ts";

/** Flags with which g++ takes what another compiler does. */
export interface Allowance {
  readonly flags: readonly string[];
  readonly advice: string;
}

/** The headers that <iostream> or <string> brings with it elsewhere, and their names. None brings <fstream> or <iomanip>. */
const BROUGHT_IN: Readonly<Record<string, string>> = {
  cmath:
    "sqrt sqrtf cbrt pow powf fabs floor ceil round lround trunc fmod fmin fmax exp log log2 log10 sin cos tan asin acos " +
    "atan atan2 sinh cosh tanh hypot isnan isinf M_PI M_E INFINITY NAN",
  algorithm:
    "sort stable_sort reverse find find_if count count_if transform remove_if replace unique all_of any_of none_of for_each " +
    "min_element max_element binary_search shuffle next_permutation rotate clamp",
  cstring:
    "strlen strcpy strncpy strcat strncat strcmp strncmp strchr strrchr strstr strtok memset memcpy memmove memcmp",
  climits:
    "INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN ULONG_MAX ULLONG_MAX SHRT_MAX CHAR_MAX CHAR_BIT",
  cfloat: "DBL_MAX DBL_MIN DBL_EPSILON FLT_MAX FLT_MIN FLT_EPSILON",
  cstdint: "uint8_t uint16_t uint32_t uint64_t SIZE_MAX INT32_MAX INT64_MAX",
  ctime: "time time_t clock localtime difftime strftime CLOCKS_PER_SEC",
  limits: "numeric_limits",
  vector: "vector",
  array: "array",
  bitset: "bitset",
  memory: "unique_ptr shared_ptr make_unique make_shared",
  functional: "function",
  tuple: "tuple make_tuple tie",
  iterator: "ostream_iterator istream_iterator",
  unordered_map: "unordered_map",
};
const VISUAL_STUDIO_NAMES =
  "scanf_s fscanf_s printf_s fprintf_s sprintf_s gets_s strcpy_s strcat_s strtok_s fopen_s localtime_s errno_t __int64 " +
  "_countof _strdup _stricmp stricmp";

function forNames(names: string, allowance: Allowance): [string, Allowance][] {
  return names.split(" ").map((name) => [name, allowance]);
}

const VISUAL_STUDIO: Allowance = {
  flags: ["-include", "visual_studio.h"],
  advice: "The code uses names that only Visual Studio has, such as scanf_s. That cost nothing.",
};
const BY_NAME: ReadonlyMap<string, Allowance> = new Map([
  ...Object.entries(BROUGHT_IN).flatMap(([header, names]) =>
    forNames(names, {
      flags: ["-include", header],
      advice: `Add #include <${header}>. Some compilers do without it, so it cost nothing.`,
    }),
  ),
  ...forNames(VISUAL_STUDIO_NAMES, VISUAL_STUDIO),
]);
const PERMISSIVE: Allowance = {
  flags: ["-fpermissive"],
  advice: "A member is declared with its class's name before it, which only some compilers allow. That cost nothing.",
};
const UNKNOWN_NAME =
  /^'(?:std::)?(\w+)' (?:was not declared|is not a member of 'std'|does not name a type|has not been declared|in namespace 'std' does not name)|^(?:use of undeclared identifier|no (?:member|template|type) named|unknown type name) '(\w+)'|^(?:variable|aggregate|field) '(?:const )?std::(\w+)<.* incomplete type|^'(\w+)' undeclared|^undefined reference to (\w+):|^no matching function for call to '(?:std::)?(find|count|remove)\(/;

function unknownNameIn(message: string): string | undefined {
  return UNKNOWN_NAME.exec(message)?.slice(1).find(Boolean);
}

export function allowanceFor(message: string): Allowance | undefined {
  // In C, a name that is a header's in C++ is simply unknown.
  if (/^('\w+' undeclared|undefined reference)/.test(message)) {
    return BY_NAME.get(unknownNameIn(message) ?? "") === VISUAL_STUDIO ? VISUAL_STUDIO : undefined;
  }
  if (message.startsWith("extra qualification")) return PERMISSIVE;
  // Without <algorithm>, these are taken for <cstdio>'s remove and for the max of two values.
  const isAlgorithm =
    /^cannot convert '.*iterator.*' to 'const char\*'|^no matching function for call to '(max|min)\(<brace/;
  return BY_NAME.get(isAlgorithm.test(message) ? "sort" : (unknownNameIn(message) ?? ""));
}

/** As a macro, a type or a function. */
function isDefinedIn(code: string, name: string): boolean {
  return new RegExp(String.raw`#\s*define\s+${name}\b|\b${name}\s*;|^\w[\w *]*\b${name}\s*\(`, "m").test(code);
}

/** C takes an unknown function on trust, and only the linker complains. So what it needs is read from the code. */
export function allowancesInC(sources: readonly SourceFile[], flags: readonly string[]): Allowance[] {
  const code = sources.map(({ text }) => codeOnly(text)).join("\n");
  const words = new Set(code.match(/\w+/g));
  const isStandardChosen = flags.some((flag) => /^-(std=|ansi)/.test(flag));
  const lacksBool = words.has("bool") && !words.has("stdbool") && !isDefinedIn(code, "bool") && !isStandardChosen;
  const advice = "Add #include <stdbool.h>. Only the newest compilers do without it, and it cost nothing.";
  return [
    ...(VISUAL_STUDIO_NAMES.split(" ").some((name) => words.has(name) && !isDefinedIn(code, name))
      ? [VISUAL_STUDIO]
      : []),
    ...(lacksBool ? [{ flags: ["-include", "stdbool.h"], advice }] : []),
  ];
}

/** The inner namespace of one library or version, which an IDE writes into the code that it generates. */
const INNER_NAMESPACE = /(?<=\bstd::)(?:__cxx11|__1)::/g;

/** `void main`, the wizard's `_tmain`, `std::__1::string` and a backslash in an include, as g++ would have them. */
export function inStandardForm(file: SourceFile): SourceFile {
  const text = file.text
    .replaceAll(/^[ \t]*#[ \t]*include[ \t]*"[^"\n]*\\.*"/gm, (line) => line.replaceAll(/\\+/g, "/"))
    .replaceAll(INNER_NAMESPACE, "");
  if (!/\bvoid\s+main\b|\b_tmain\b/.test(text)) return { ...file, text };
  const code = codeOnly(text);
  const found = /\b(?:(void)\s+main|int\s+_tmain)\s*\(([^()]*)\)\s*\{/.exec(code);
  if (found === null) return { ...file, text };
  const start = found.index;
  const edits = [{ start, end: code.indexOf("(", start), text: "int main" }];
  const body = code.slice(start).split(/\n\}/)[0] ?? "";
  for (const { index } of found[1] ? body.matchAll(/\breturn(?=\s*;)/g) : []) {
    edits.push({ start: start + index, end: start + index + "return".length, text: "return 0" });
  }
  return edited({ ...file, text }, edits);
}

const STANDARD_HEADERS = (
  "algorithm array cassert cctype cfloat chrono climits cmath cstdio cstdlib cstring ctime deque fstream iomanip iostream " +
  "limits list map memory numeric queue random set sstream stack stdexcept string vector format " +
  "assert.h ctype.h limits.h math.h stdbool.h stdio.h stdlib.h string.h time.h"
).split(" ");
const MOST_TYPING_SLIPS = 2;
const OTHER_COMPILERS_TAKE =
  /^cannot bind non-const lvalue reference .* to an rvalue|^no matching function for call to 'std::exception::exception\(|^'(sqrt|pow|fabs|floor|ceil|sin|cos|log|exp)f' is not a member of 'std'|^'\w+ (y[01]|j[01n]|index|gamma)\b.*' redeclared as different kind|^need 'typename' before|^there are no arguments to '\w+' that depend on a template parameter/;
const WINDOWS_NAME =
  /^(_\w+|\w+_s|kbhit|gotoxy|textcolor|itoa|str(rev|upr|lwr|cmpi)|[A-Z_]{4,}|(Get|Set|Fill|Read|Write)(Console|Async|Std|Key|Tick|Local|System)\w*|MessageBox\w?|PlaySound\w?)$/;

/** What the code needs, if `message` is an error that another compiler, or another machine, may well not give. */
export function neededElsewhere(message: string, line: string, text: string): string | undefined {
  const header = /^\s*#\s*include\s*<(.+?)>/.exec(line)?.[1];
  if (header !== undefined && /No such file|file not found/.test(message)) {
    const isMistyped = distance(header, closest(header, STANDARD_HEADERS)) <= MOST_TYPING_SLIPS;
    const isOtherwiseSpelt = STANDARD_HEADERS.some((known) => [known, `${known}.h`].includes(header.toLowerCase()));
    return isMistyped && !isOtherwiseSpelt && !/^(io|dos)\.h$/.test(header) ? undefined : `<${header}>`;
  }
  const name = unknownNameIn(message) ?? "";
  const isWindows = /#\s*include\s*<(windows|conio)\.h>/i.test(text) || !/^[A-Z]/.test(name);
  if (isWindows && WINDOWS_NAME.test(name)) return `${name}, as Windows has it`;
  return OTHER_COMPILERS_TAKE.test(message) ? "Visual Studio's compiler" : undefined;
}

/** Why a build with these errors waits for a person, if it does. */
export function whyElsewhere({ files }: Work, errors: readonly Diagnostic[]): string | undefined {
  for (const { message, place } of errors) {
    const text = files.sources.find(({ path }) => path === place?.file)?.text;
    const needed = place && text && neededElsewhere(message, text.split("\n")[place.line - 1] ?? "", text);
    if (needed) return `line ${place.line} of ${place.file} needs ${needed}, which the grader does not have`;
  }
  return undefined;
}

export function unlessForAnotherCompiler<Options extends unknown[], Extra>(
  build: (work: Work, ...options: Options) => Promise<Build<Extra>>,
): (work: Work, ...options: Options) => Promise<Build<Extra>> {
  return async (work, ...options) => {
    const built = await build(work, ...options);
    const reason = whyElsewhere(work, errorsOf(built));
    return reason === undefined ? built : { kind: "unsupported", reason };
  };
}
