/** Pairs the input and output files in a folder of cases, by their names. */
import path from "node:path";
import { isCodeFile } from "../../languages/files.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";

const BY_ENDING = /^(?<name>.+)\.(?:(?<input>in)|out|ans|expected)(?:\.txt)?$/i;
const BY_START = /^(?<folder>.*\/)?(?:(?<input>input)|output)(?<name>[^/]*)$/i;
/** As in input/3.txt beside output/3.txt. */
const BY_FOLDER = /^(?<folder>.*\/)?(?:(?<input>input)|output)s?\/(?<name>.+)$/i;

export interface Case {
  readonly name: string;
  /** Both are paths within the folder. */
  readonly input: string;
  /** Undefined where the folder holds no outputs at all, so that the reference answers. */
  readonly output: string | undefined;
}

function sideOf(file: string): { name: string; isInput: boolean } | undefined {
  const isLitter = file.split("/").some((part) => /^\.|^__MACOSX$/.test(part)) || /(~|\.bak|\.orig)$/.test(file);
  const byEnding = BY_ENDING.exec(file)?.groups;
  const groups = byEnding ?? (BY_START.exec(file) ?? BY_FOLDER.exec(file))?.groups;
  if (isLitter || isCodeFile({ path: file }) || groups === undefined) return undefined;
  const whole = `${groups.folder ?? ""}${(groups.name ?? "").replace(byEnding ? /$^/ : /^[ _.-]+(?!txt$)|\.txt$/gi, "")}`;
  const name = whole.replace(/(^|\/)(in|out)puts?(\/|(?=[^a-z]|$)[ _.-]?)/gi, "$1").replace(/\/$/, "");
  return { name: name || "case", isInput: groups.input !== undefined };
}

/** The cases among `files`, in the order of their names. Throws if one has no partner, or two. */
export function casesAmong(files: readonly string[], folder: string): Case[] {
  const pairs = new Map<string, { name: string; inputs: string[]; outputs: string[] }>();
  for (const file of files.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    const side = sideOf(file);
    const isProgram = /(^|\/)a\.out$/.test(file) && !files.includes(file.replace(/out$/, "in"));
    if (side === undefined || isProgram) continue;
    const key = side.name.normalize().toLowerCase();
    const pair = pairs.get(key) ?? { name: side.name, inputs: [], outputs: [] };
    (side.isInput ? pair.inputs : pair.outputs).push(file);
    pairs.set(key, pair);
  }
  const hasOutputs = [...pairs.values()].some(({ outputs }) => outputs.length > 0);
  return [...pairs.values()].map(({ name, inputs, outputs }) => {
    const named = (found: readonly string[]): string => listed(found.map((file) => path.posix.join(folder, file)));
    const [input, output] = [inputs[0], outputs[0]];
    if (input === undefined)
      throw new InputError(`${named(outputs)} has no input beside it; add one, which may be empty`);
    if (output === undefined && hasOutputs)
      throw new InputError(`${named(inputs)} has no output beside it; add one, or remove it`);
    const rivals = [inputs, outputs].find(({ length }) => length > 1);
    if (rivals !== undefined) throw new InputError(`${named(rivals)} belong to one case; keep one of them`);
    return { name, input, output };
  });
}
