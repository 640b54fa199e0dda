/** The part of a spec.json that is about functions: their signatures, and the `call` and `random` checks. */

import fs from "node:fs";
import path from "node:path";
import { hasExtension } from "../../languages/files.ts";
import { LANGUAGES } from "../../languages/registry.ts";
import { parseFunctions, parseSignature, plainName, recordType } from "../../languages/types.ts";
import { asksReference, type CallOptions, trialOf } from "../../probes/functions/call-function.ts";
import { parseCall } from "../../probes/functions/literals.ts";
import { signatureIn } from "../../probes/functions/signatures.ts";
import { decodeText } from "../../result/decode-text.ts";
import { conventionalFolders } from "../folders.ts";
import { type JsonPath, problemAt, suggestion } from "../schema-errors.ts";
import { namesBelow } from "../spec-files.ts";
import { classOptionsOf } from "./classes.ts";
import { at, type Context, checksIn } from "./context.ts";
import type { Action, JsonCheck } from "./format.ts";

/** The keys that are about a program's run, and mean nothing for a call. */
const FOR_PROGRAMS = ["args", "exitStatus", "filesExpected", "memory", "tolerances", "seeds", "clock"] as const;
export const FOR_FUNCTIONS = ["forbid", "require", "keepsArguments", "anyOrder", "signOnly"] as const;

async function fromReference({ source, spec }: Context, name: string): Promise<string | undefined> {
  const root = path.dirname(source.file);
  const languages = LANGUAGES.filter(({ id }) => spec.languages?.includes(id) ?? true);
  const [id, { reference } = { reference: undefined }] = Object.entries(conventionalFolders(root, languages))[0] ?? [];
  const language = languages.find((it) => it.id === id);
  if (language === undefined || reference === undefined) return undefined;
  const sources = namesBelow(path.join(root, reference))
    .filter((file) => hasExtension({ path: file }, language.extensions))
    .map((file) => ({ path: file, text: decodeText(fs.readFileSync(path.join(root, reference, file)))?.text ?? "" }));
  return signatureIn(language, sources, name, spec.records ?? {});
}

/** The spec's `functions`, and the signature of each other one that a check names. */
export async function functionsOf(context: Context): Promise<Record<string, string> | undefined> {
  const { source, spec } = context;
  const { records = {} } = spec;
  const functions = { ...spec.functions };
  for (const name of Object.keys(records)) at(context, ["records", name], () => recordType(name, records));
  for (const [name, text] of Object.entries(functions))
    at(context, ["functions", name], () => parseSignature(text, records));

  for (const [{ call, random }, place] of checksIn(spec)) {
    if (classOptionsOf(spec, { call, random }) !== undefined) continue;
    const where = [...place, call === undefined ? "random" : "call"];
    const written = call === undefined ? undefined : at(context, where, () => parseCall(call));
    const name = written?.name ?? random;
    if (name === undefined || Object.keys(functions).some((known) => plainName(known) === plainName(name))) continue;
    if (!/^[A-Za-z_]\w*$/.test(name)) throw problemAt(source, where, "this needs just the name of a function");
    const signature = await fromReference(context, name);
    if (signature === undefined) {
      const mend = suggestion(name, Object.keys(functions));
      throw problemAt(source, where, `${name} is neither in \`functions\` nor in the reference${mend}`);
    }
    functions[name] = signature;
  }
  return Object.keys(functions).length === 0 ? undefined : functions;
}

export function requireCallable(
  { source, spec, files }: Context,
  check: JsonCheck,
  place: JsonPath,
  asks: boolean,
): void {
  if (spec.run !== undefined) throw problemAt(source, place, 'a call needs "languages" in place of `run`');
  const useless = FOR_PROGRAMS.find((key) => check[key] !== undefined);
  if (useless !== undefined)
    throw problemAt(source, [...place, useless], "this is for a program's run, and not for a call");
  if (asks && files.find("reference") === undefined) {
    throw problemAt(source, place, "nothing is expected, and there is no model answer to say; add one in reference/");
  }
}

function throwsOf({ source, spec }: Context, { throws }: JsonCheck, place: JsonPath): CallOptions["throws"] {
  if (typeof throws !== "string") return throws;
  const [only, other] = spec.languages ?? [];
  if (only !== undefined && other === undefined) return { [only]: throws };
  throw problemAt(source, [...place, "throws"], `name the class for each language, as in { "python": "${throws}" }`);
}

export function callOf(context: Context, check: JsonCheck, place: JsonPath): Action {
  const { call, returns, changes, forbid, require, keepsArguments, anyOrder, signOnly } = check;
  if (call === undefined) throw problemAt(context.source, place, "this check needs a `call`");
  const options = {
    returns,
    throws: throwsOf(context, check, place),
    changes,
    forbid,
    require,
    keepsArguments,
    anyOrder,
    signOnly,
  };
  requireCallable(context, check, place, asksReference(options));
  at(context, place, () => trialOf(parseFunctions(context.spec.functions, context.spec.records), call, options));
  return { call, ...options };
}
