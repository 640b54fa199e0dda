/** Works out a function's parameters and their types, from what is declared, what examples pass and what the code does. */
import { headOf, parameterOf } from "../../languages/cpp/declarators.ts";
import { type Data, isCompound } from "../../languages/data.ts";
import {
  ANY,
  type Parameter,
  parseSignature,
  type Signature,
  type Type,
  typesIn,
  type WrittenRecords,
} from "../../languages/types.ts";
import { bound } from "../../probes/functions/literals.ts";
import { ourType } from "../../probes/functions/signatures.ts";
import { partsIn } from "../../probes/inputs/fair-input.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { InputError } from "../../result/errors.ts";
import { callsIn, literalIn } from "./examples.ts";
import { codeOf, type ModelAnswer, mentions, type Routine, type WrittenParameter } from "./model-answer.ts";
import { typeNamed } from "./names.ts";
import { usedTypesIn } from "./python-types.ts";

export interface GuessedSignature extends Signature {
  readonly examples: readonly Input[];
  /** The parameters whose types are neither declared nor shown by an example. */
  readonly guessed: readonly string[];
}

/** In each, the name and the fields are the first and the second group, in either order. */
const RECORDS = [
  /(?:^@dataclass.*\n)?^class (?<name>\w+)(?:\(NamedTuple\))?:\n(?<fields>(?:(?:[ \t]+\w+: .*)?\n)+)(?![ \t\n])/gm,
  /^typedef struct\s*\w*\s*\{(?<fields>[^{}()]*)\}\s*(?<name>\w+);/gm,
  /^struct (?<name>\w+)\s*\{(?<fields>[^{}()]*)\};/gm,
  /(?:public )?(?:static )?\brecord (?<name>\w+)\((?<fields>[^()]*)\)\s*\{\s*\}/g,
  /^(?:export )?(?:interface|type) (?<name>\w+)\s*=?\s*\{(?<fields>[^{}()]*)\};?/gm,
];
/** A function that shortens an array in place. What it gives is that much of the array. */
const NEW_LENGTH = /\breturns? (the|its) new (length|size|count|number)/i;
const LENGTH = /^(n|m|len|size|count|length|rows|cols|columns|num)|(len|size|count|length|n)$/i;

export function isAnnotated({ language }: ModelAnswer): boolean {
  return language.id === "python" || language.id === "typescript";
}

function declaredType(written: string, records: WrittenRecords, number = "float"): Type {
  const plain = written
    .replaceAll(/\bnumber\b/g, number)
    .replaceAll(/\b(char|Character)\b/g, "str")
    .replaceAll(/\b(struct|readonly) /g, "")
    .replace(/^\s*\[/, "tuple[");
  return parseSignature(`() -> ${ourType(plain, records)}`, records).returns;
}

function prefixedType({ language }: ModelAnswer, { base, depth }: { base: string; depth: number }): string {
  return base + "[]".repeat(base === "char" && language.checksMemory ? Math.max(depth - 1, 0) : depth);
}

/** The plain records that the answer defines, each with the text that does so. */
export function recordsIn(answer: ModelAnswer): { records: WrittenRecords; definitions: Map<string, string> } {
  const found = RECORDS.flatMap((form) => answer.sources.flatMap(({ text }) => [...`${text}\n`.matchAll(form)]));
  const records: Record<string, string> = {};
  for (const { groups: { name = "", fields = "" } = {} } of found) {
    const bare = fields.replaceAll(/(\/\/|#).*|\/\*[\s\S]*?\*\//g, "");
    const pairs = isAnnotated(answer)
      ? [...bare.matchAll(/(\w+)\s*:\s*((?:\[[^\]]*\]|[^;,=\n])+)/g)].map(([, own, type = ""]) => [
          own,
          type.replace("number", "int"),
        ])
      : bare.split(";").flatMap((line) => {
          const parts = line
            .split(",")
            .map((it) => it.trim())
            .filter(Boolean);
          const all = parts.map((it) => parameterOf(/\s/.test(it) ? it : `${parameterOf(parts[0] ?? "").base} ${it}`));
          return all.map((field) => [field.name, prefixedType(answer, field).replace(/^char$/, "str")]);
        });
    const typed = pairs.map(([own, type = ""]) => `${own}: ${ourType(type, records)}`);
    if (typed.length > 0 && !typed.some((it) => /\bany\b/.test(it))) records[name] = `(${typed.join(", ")})`;
  }
  return { records, definitions: new Map(found.map((match) => [match.groups?.name ?? "", match[0].trimEnd()])) };
}

export function isKnown(type: Type): boolean {
  return typesIn(type).every(({ kind }) => kind !== "any");
}

/** The narrowest type that holds all of `values`, with `any` where they show nothing or disagree. */
export function typeOfValues(values: readonly Data[]): Type {
  const present = values.filter((value) => value !== null);
  if (present.length === 0) return values.length === 0 ? ANY : { kind: "none" };
  if (present.length < values.length) return { kind: "optional", of: typeOfValues(present) };
  const names: Record<string, "int" | "float" | "bool" | "str"> = {
    bigint: "int",
    number: "float",
    boolean: "bool",
    string: "str",
  };
  const kinds = new Set(present.map((value) => (isCompound(value) ? value.kind : names[typeof value])));
  if (kinds.has("float")) kinds.delete("int");
  if (kinds.has("list")) kinds.delete("tuple");
  const [kind, rival] = kinds;
  if (kind === undefined || rival !== undefined || kind === "record" || kind === "object" || kind === "other")
    return ANY;
  if (kind !== "list" && kind !== "set" && kind !== "tuple" && kind !== "dict") return { kind };
  const rows = present.map(partsIn);
  const of = typeOfValues(rows.flat());
  if (kind === "dict") {
    const keys = present.flatMap((it) => (isCompound(it) && it.kind === "dict" ? it.entries.map(([key]) => key) : []));
    return { kind, key: typeOfValues(keys), value: of };
  }
  if (kind !== "tuple") return { kind, of };
  const [first = []] = rows;
  const isFixed =
    first.length > 1 && rows.every(({ length }) => length === first.length) && (first.length < 4 || !isKnown(of));
  return isFixed
    ? { kind, parts: first.map((_, at) => typeOfValues(rows.map((row) => row[at] ?? null))) }
    : { kind: "list", of, isTuple: true };
}

/** `type`, with what it leaves open taken from `other`. */
function completed(type: Type, other: Type | undefined): Type {
  if (other === undefined) return type;
  if (type.kind === "any") return other;
  if (type.kind === "optional")
    return { ...type, of: completed(type.of, other.kind === "optional" ? other.of : other) };
  if (type.kind === "tuple" && other.kind === "list")
    return { ...other, of: completed(type.parts[0] ?? ANY, other.of), isTuple: true };
  if ("of" in type) return { ...type, of: completed(type.of, "of" in other ? other.of : { kind: "int" }) };
  if (type.kind !== "dict") return type;
  const [key, value] = other.kind === "dict" ? [other.key, other.value] : ([{ kind: "str" }, { kind: "int" }] as const);
  return { kind: "dict", key: completed(type.key, key), value: completed(type.value, value) };
}

/** In C, the length that follows a pointer is part of the list. */
function isLength(answer: ModelAnswer, params: readonly WrittenParameter[], at: number): boolean {
  if (!answer.language.checksMemory) return false;
  const depthAt = (place: number): number =>
    prefixedType(answer, parameterOf(params[place]?.text ?? "")).split("[]").length - 1;
  const isWhole = depthAt(at) === 0 && /\b(int|long|size_t|unsigned)\b/.test(params[at]?.text ?? "");
  return isWhole && (depthAt(at - 1) > 0 || (depthAt(at - 2) > 1 && LENGTH.test(params[at]?.name ?? "")));
}

/** A default that only the function's own recursion replaces, such as an accumulator, is no part of the task. */
export function isInternal({ name, body, doc }: Routine, param: WrittenParameter): boolean {
  return param.usual !== undefined && mentions(body, name) && !mentions(doc, param.name);
}

/** In C, a last pointer that is only written to is where the result goes. */
function isResult(answer: ModelAnswer, { body, params }: Routine, param: WrittenParameter): boolean {
  const uses = [...body.matchAll(new RegExp(`\\b${param.name}\\b(\\[[^\\]]*\\])?\\s*(=(?!=))?`, "g"))];
  const isPointer = answer.language.checksMemory === true && parameterOf(param.text).depth > 0;
  const isFirstWritten = uses[0]?.[2] !== undefined && !/\bconst\b/.test(param.text);
  return isPointer && params.indexOf(param) > 0 && isFirstWritten;
}

function declaredResult(answer: ModelAnswer, routine: Routine, records: WrittenRecords): Type {
  const { head, name, params } = routine;
  if (isAnnotated(answer)) return declaredType(/\)\s*(?:->|:)([^()]*?)(?::|=>)?\s*$/.exec(head)?.[1] ?? "", records);
  const text = head.replaceAll(/@\w+|\b(public|protected|final|synchronized|virtual)\b/g, "");
  const found = { name, start: 0, bodyStart: text.length, parameters: [] };
  const { returns } = headOf(found as unknown as Parameters<typeof headOf>[0], { path: "", text });
  const outs = params
    .filter((param) => isResult(answer, routine, param))
    .map((it) => ({ ...it, ...parameterOf(it.text) }));
  const [out, another] = outs;
  if (out === undefined || returns.depth > 0) return declaredType(prefixedType(answer, returns), records);
  if (another !== undefined) return { kind: "tuple", parts: outs.map(({ base }) => declaredType(base, records)) };
  return declaredType(prefixedType(answer, out), records);
}

/** TypeScript's `number` is whole, unless an example or the name says otherwise. */
function declaredParameter(
  answer: ModelAnswer,
  { name, text }: WrittenParameter,
  shown: Type,
  records: WrittenRecords,
): Type {
  if (!isAnnotated(answer)) return declaredType(prefixedType(answer, parameterOf(text)), records);
  const hasFractions = [shown, typeNamed(name) ?? ANY].flatMap(typesIn).some(({ kind }) => kind === "float");
  return declaredType(/^[^:=]*:([^=]*)/s.exec(text)?.[1] ?? "", records, hasFractions ? "float" : "int");
}

/** Those of `calls` that fit the parameters. */
export function fitting(
  name: string,
  params: readonly Parameter[],
  calls: readonly (readonly (Data | undefined)[])[],
): Input[] {
  return calls.flatMap((args) => {
    try {
      return args.includes(undefined)
        ? []
        : [
            bound(
              name,
              args.map((arg) => ["", arg ?? null]),
              params,
            ),
          ];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** `others` are calls that are written elsewhere, such as in the spec. */
export async function signatureOf(
  answer: ModelAnswer,
  routine: Routine,
  others: readonly Input[] = [],
): Promise<GuessedSignature> {
  const { records } = recordsIn(answer);
  const isPython = answer.language.id === "python";
  const kept = routine.params.filter(
    (param, at) =>
      !isLength(answer, routine.params, at) && !isInternal(routine, param) && !isResult(answer, routine, param),
  );
  const name = routine.name.replace(/^(__init__|constructor)$/, routine.owner ?? "");
  const written = callsIn(answer.surroundings, name, isPython)
    .filter((args) => args.length <= routine.params.length)
    .map((args) =>
      kept.map((param) => {
        const at = routine.params.indexOf(param);
        return at < args.length || param.usual === undefined ? args[at] : literalIn(param.usual, "", isPython);
      }),
    );
  const calls = [...written, ...others];
  const file = answer.sources.find(({ path }) => path === routine.file);
  const used = isPython && file ? (await usedTypesIn(file)).get(routine.start) : undefined;
  const guessed: string[] = [];
  const params = kept.map((param, at): Parameter => {
    const shown = typeOfValues(calls.map((args) => args[at]).filter((value) => value !== undefined && value !== null));
    const stated = completed(declaredParameter(answer, param, shown, records), isAnnotated(answer) ? shown : undefined);
    if (!isKnown(stated)) guessed.push(param.name);
    const isTupleOfAny = stated.kind === "tuple" && !param.text.includes(":");
    return {
      name: param.name,
      type: isKnown(stated) && !isTupleOfAny ? stated : completed(stated, used?.get(param.name)),
    };
  });
  const stated = declaredResult(answer, routine, records);
  const list = params.find(({ type }) => type.kind === "list")?.type;
  const isShortened = stated.kind === "int" && kept.length < routine.params.length && NEW_LENGTH.test(routine.doc);
  const declared = isShortened && answer.language.checksMemory && list !== undefined ? list : stated;
  // C has no other way to say true or false.
  const isTruth =
    declared.kind === "int" &&
    answer.language.id === "c" &&
    (/^(is|has|are|contains)(_|[A-Z]|$)/.test(name) || /\breturns? (a )?non-?zero/i.test(routine.doc));
  const isWhole =
    answer.language.id === "typescript" && !/\/|\d\.\d|Math\.(?!max|min|abs|floor)/.test(codeOf(answer, routine));
  const hasFractions = params.flatMap(({ type }) => typesIn(type)).some(({ kind }) => kind === "float");
  const whole = (): Type => declaredType(/\)\s*:([^()]*?)(?:=>)?\s*$/.exec(routine.head)?.[1] ?? "", records, "int");
  const returns: Type = isTruth ? { kind: "bool" } : isWhole && !hasFractions ? whole() : declared;
  return { params, returns, guessed, examples: fitting(name, params, calls) };
}
