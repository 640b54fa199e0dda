/** The kinds of check in a spec.json. Each is known by its keys, and gives what is particular to its runs. */
import fs from "node:fs";
import path from "node:path";
import { casesAmong } from "../../probes/piped/cases.ts";
import { ANY_LINES, partsOf } from "../../probes/transcript/wildcards.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { parseTranscript } from "../../terminal/transcript.ts";
import { type JsonPath, problemAt } from "../schema-errors.ts";
import { classOptionsOf } from "./classes.ts";
import { at, type Context } from "./context.ts";
import { formatOf, methodsOf, randomOf } from "./drawn.ts";
import type { Action, InlinedContents, JsonCheck, Part, Settings } from "./format.ts";
import { callOf, FOR_FUNCTIONS } from "./functions.ts";
import { LARGEST_STREAM_BYTES } from "./named-files.ts";
import { catchesOf } from "./student-tests.ts";
import { suiteParts } from "./suites.ts";

const LONGEST_INPUT_BYTES = 4000;
const MOST_CASES = 1000;

interface Kind {
  readonly keys: readonly (keyof JsonCheck)[];
  partsOf(context: Context, check: JsonCheck, place: JsonPath, settings: Settings): Part[] | Promise<Part[]>;
}

export function requireSoundWildcards(text: string, name: string): void {
  for (const [index, line] of text.split("\n").entries()) {
    try {
      if (line.includes("{{")) partsOf(line);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${name}, line ${index + 1}: ${error.message}`) : error;
    }
  }
}

function requireSoundTranscript(text: string, name: string): void {
  const inputs = parseTranscript(text, name).map(({ input = "" }) => input);
  if (inputs.some((input) => Buffer.byteLength(input) > LONGEST_INPUT_BYTES)) {
    throw new InputError(`${name} types a line of more than ${LONGEST_INPUT_BYTES} bytes; give it as a file instead`);
  }
  requireSoundWildcards(text, name);
}

function namesAFile({ source }: Context, text: string): boolean {
  return /^[\w./-]+\.\w+$/.test(text) && fs.existsSync(path.join(path.dirname(source.file), text));
}

function transcriptOf(context: Context, check: JsonCheck, place: JsonPath): string {
  const { source, files, allowUnrecorded } = context;
  const { transcript, transcriptFile: name } = check;
  if (transcript !== undefined && name !== undefined) {
    throw problemAt(source, place, "a check needs `transcript` or `transcriptFile`, and this has both");
  }
  const where = [...place, name === undefined ? "transcript" : "transcriptFile"];
  if (name !== undefined && allowUnrecorded && files.find(name) === undefined) return "";
  const ifMissing = "`fairmark record` makes a transcript";
  const text = transcript ?? files.read(where, name ?? "", check.audience === "staff", { ifMissing });
  if (typeof text !== "string") throw problemAt(source, where, `${name} is not text; save it as UTF-8`);
  if (name !== undefined && text === "" && !allowUnrecorded) {
    throw problemAt(source, where, `${name} is empty; record it, or write "transcript": "" for a silent run`);
  }
  if (name === undefined && namesAFile(context, text)) {
    throw problemAt(source, where, `"${text}" is a file's name; did you mean \`transcriptFile\`?`);
  }
  at(context, where, () => requireSoundTranscript(text, name ?? "the transcript"));
  return text.replaceAll(/\r\n?/g, "\n");
}

function streamOf(
  context: Context,
  check: JsonCheck,
  key: "input" | "output",
  place: JsonPath,
): InlinedContents | undefined {
  const written = check[key];
  if (typeof written === "object") {
    const isHidden = check.audience === "staff";
    return context.files.read([...place, key, "file"], written.file, isHidden, { mostBytes: LARGEST_STREAM_BYTES });
  }
  if (written === undefined || !namesAFile(context, written)) return written;
  throw problemAt(context.source, [...place, key], `"${written}" is a file's name; write { "file": "${written}" }`);
}

/** With no output and no reference, a check must ask for something else. Any output will then do. */
function unstatedOutput({ source, files }: Context, check: JsonCheck, place: JsonPath): { output?: string } {
  if (files.find("reference") !== undefined) return {};
  if ((check.memory ?? check.filesExpected ?? check.exitStatus) !== undefined) return { output: ANY_LINES };
  throw problemAt(source, place, "no output is given, and there is no model answer to give it; add one in reference/");
}

function pipedOf(context: Context, check: JsonCheck, place: JsonPath): Action {
  const [input = "", output] = (["input", "output"] as const).map((key) => streamOf(context, check, key, place));
  if (typeof output === "string") at(context, [...place, "output"], () => requireSoundWildcards(output, "the output"));
  return { input, ...(output === undefined ? unstatedOutput(context, check, place) : { output }) };
}

function casesOf(context: Context, check: JsonCheck, place: JsonPath): Part[] {
  const { source, files } = context;
  const where = [...place, "cases"];
  const { folder, names } = files.list(where, check.cases ?? "");
  const cases = at(context, where, () => casesAmong(names, folder));
  if (cases.length === 0) {
    const found = names.length === 0 ? "is empty" : `holds only ${listed(names, 4)}`;
    throw problemAt(
      source,
      where,
      `${folder} ${found}; a case is NAME.in with NAME.out, or input1.txt with output1.txt`,
    );
  }
  if (cases.length > MOST_CASES) throw problemAt(source, where, `${folder} holds more than ${MOST_CASES} cases`);
  const read = (name: string): InlinedContents =>
    files.read(where, `${folder}/${name}`, check.audience === "staff", { mostBytes: LARGEST_STREAM_BYTES });
  return cases.map(({ name, input, output }) => {
    const expected =
      output === undefined ? unstatedOutput(context, check, place) : { output: read(output), literal: true };
    return { name, action: { input: read(input), ...expected } };
  });
}

const KINDS: readonly Kind[] = [
  {
    keys: ["transcript", "transcriptFile"],
    partsOf: (context, check, place) => [{ action: { transcript: transcriptOf(context, check, place) } }],
  },
  { keys: ["input", "output"], partsOf: (context, check, place) => [{ action: pipedOf(context, check, place) }] },
  { keys: ["cases"], partsOf: casesOf },
  { keys: ["suite"], partsOf: suiteParts },
  {
    keys: ["call", "returns", "throws", "changes"],
    partsOf: (context, check, place) => [{ action: callOf(context, check, place) }],
  },
  { keys: ["random"], partsOf: async (context, check, place) => [{ action: await randomOf(context, check, place) }] },
  {
    keys: ["catches", "of", "most"],
    partsOf: (context, check, place) => [{ action: catchesOf(context, check, place) }],
  },
  { keys: ["format"], partsOf: async (context, check, place) => [{ action: await formatOf(context, check, place) }] },
];

export async function partsOfCheck(
  context: Context,
  check: JsonCheck,
  place: JsonPath,
  settings: Settings,
): Promise<Part[]> {
  const keyOf = ({ keys }: Kind): string | undefined => keys.find((key) => check[key] !== undefined);
  const [kind, rival] = KINDS.filter(keyOf);
  if (kind === undefined) {
    const keys = KINDS.map(({ keys: [first] }) => `\`${first}\``).join(", ");
    throw problemAt(context.source, place, `a check needs one of ${keys}, and this has none`);
  }
  if (rival !== undefined) {
    throw problemAt(
      context.source,
      place,
      `\`${keyOf(kind)}\` and \`${keyOf(rival)}\` are two kinds of check; keep one`,
    );
  }
  if (check.stillWaiting && kind !== KINDS[0]) {
    throw problemAt(context.source, [...place, "stillWaiting"], "only a transcript can stop at a prompt");
  }
  const misplaced = (check.call ?? check.random) === undefined && FOR_FUNCTIONS.find((key) => key in check);
  if (misplaced) throw problemAt(context.source, [...place, misplaced], "this is for a `call` or a `random` check");
  const undrawn =
    (check.random ?? check.format) === undefined && (["inputs", "where", "runs"] as const).find((key) => key in check);
  if (undrawn) throw problemAt(context.source, [...place, undrawn], "this is for a `random` or a `format` check");
  if (check.growth !== undefined && check.random === undefined)
    throw problemAt(context.source, [...place, "growth"], "this is for a `random` check");
  const stray = (["select", "command", "report"] as const).find((key) => check[key] && check.suite === undefined);
  if (stray !== undefined) throw problemAt(context.source, [...place, stray], `\`${stray}\` goes with \`suite\``);
  if (classOptionsOf(context.spec, check) !== undefined) return [{ action: await methodsOf(context, check, place) }];
  if (check.method !== undefined)
    throw problemAt(context.source, [...place, "method"], "this is for a `call` on one of the spec's `classes`");
  return kind.partsOf(context, check, place, settings);
}
