/** Tells, from a failed run's own words, that this machine lacks something which the student's may well have had. */
import path from "node:path";
import { InputError } from "../result/errors.ts";

const MISSING: readonly (readonly [kind: string, pattern: RegExp])[] = [
  ["command", /^.*: (?:line )?\d+: (?:eval: |exec: )?(?<name>[\w+][\w.+-]*|\/usr\/\S+): (?:command )?not found$/m],
  [
    "command",
    /^(?:\S*env|g?make(?:\[\d+\])?): [‘']?(?<name>[\w+-]+)[’']?: (?:No such file or directory|Command not found)$/m,
  ],
  ["command", /^.*: (?<name>\/\S+): bad interpreter/m],
  ["module", /No module named '?(?<name>\w+)/],
  ["package", /Cannot find (?:module|package) '(?<name>[^./'][^']*)'/],
  ["module", /Can't locate (?<name>\S+)\.pm in @INC/],
  ["library", /cannot load such file -- (?<name>[\w-]+)/],
  ["library", /cannot find -l(?<name>[\w+-]+)/],
];
const ANOTHER_SYSTEM: readonly (readonly [what: string, pattern: RegExp])[] = [
  ["a desktop", /java\.awt\.HeadlessException|TclError: (no display|couldn't connect)/],
  [
    "Windows",
    /has no attribute '(windll|WinDLL|getwindowsversion)'|cannot import name '(windll|WinDLL)'|'fairmark_windows'/,
  ],
  ["a browser, Deno or Bun", /ReferenceError: (prompt|alert|confirm|document|window|Deno|Bun) is not defined/],
];

export interface Ownership {
  /** The spec's commands and files. What they name is the spec's to need. */
  readonly specTexts: readonly string[];
  /** The files that a student is to hand in. One of those that is missing is no lack of ours. */
  readonly studentFiles: readonly { readonly path: string }[];
}

/** Why a person must look, if `output` shows such a lack. Throws if it is the spec that needs the thing. */
export function lackShownBy(output: string, { specTexts, studentFiles }: Ownership): string | undefined {
  for (const [kind, pattern] of MISSING) {
    const name = pattern.exec(output)?.groups?.name;
    const isStudents = (file: { path: string }): boolean =>
      file.path.split("/").some((part) => path.posix.parse(part).name === name);
    if (name === undefined || studentFiles.some(isStudents)) continue;
    if (specTexts.some((text) => (/\W/.test(name) ? text.includes(name) : text.split(/\W+/).includes(name)))) {
      throw new InputError(`The spec needs the ${kind} ${name}, which is not installed for the whole system.`);
    }
    return `it needs the ${kind} ${name}, which the grader does not have`;
  }
  const system = ANOTHER_SYSTEM.find(([, pattern]) => pattern.test(output))?.[0];
  return system && `it needs ${system}, which the grader does not have`;
}
