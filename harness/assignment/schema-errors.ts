/** Checks a value against a JSON Schema, and words the first fault with its place, its value and the likely mend. */
import type { Ajv, ErrorObject, SchemaObject } from "ajv";
import { distance } from "fastest-levenshtein";
import { listed } from "../result/words.ts";
import { type JsonPath, type JsonSource, problemAt } from "./json-file.ts";

export { type JsonPath, type JsonSource, parseJson, problemAt, readJsonFile } from "./json-file.ts";

const LONGEST_VALUE_SHOWN = 60;
const MOST_CHOICES_SHOWN = 20;
/** A slip changes no more than about one letter in this many. */
const LETTERS_PER_SLIP = 3;
const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  integer: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

/** Words that people use for a key, each with the keys that it may stand for: `{ points: ["marks"] }`. */
export type Synonyms = Readonly<Record<string, readonly string[]>>;

/** The candidate that `word` is most likely a slip for, if any is close. */
export function closestTo(word: string, candidates: readonly string[]): string | undefined {
  const plain = (text: string): string => text.toLowerCase().replaceAll(/[-_ ]/g, "");
  const gap = (candidate: string): number => distance(plain(word), plain(candidate));
  const [best] = candidates.toSorted((a, b) => gap(a) - gap(b));
  return best !== undefined && gap(best) <= Math.ceil(best.length / LETTERS_PER_SLIP) ? best : undefined;
}

/** "; did you mean `marks`?", or else the choices, to end a sentence about an unknown `word`. */
export function suggestion(word: string, candidates: readonly string[]): string {
  const closest = closestTo(word, candidates);
  if (closest !== undefined) return `; did you mean \`${closest}\`?`;
  const quoted = candidates.map((candidate) => `\`${candidate}\``);
  return candidates.length === 0 ? "" : `; the choices are ${listed(quoted, MOST_CHOICES_SHOWN)}`;
}

export function shownValue(value: unknown): string {
  const text = typeof value === "number" ? String(value) : (JSON.stringify(value) ?? typeof value);
  return text.length > LONGEST_VALUE_SHOWN ? `${text.slice(0, LONGEST_VALUE_SHOWN)}…` : text;
}

function pathOf({ instancePath }: ErrorObject, root: unknown): JsonPath {
  let value = root;
  return instancePath
    .split("/")
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
      const step = Array.isArray(value) ? Number(key) : key;
      value = (value as Record<string, unknown>)[key];
      return step;
    });
}

function unknownKey(key: string, { parentSchema }: ErrorObject, synonyms: Synonyms): string {
  const known = Object.keys(parentSchema?.properties ?? {}).filter((name) => !name.startsWith("$"));
  const meant = Object.hasOwn(synonyms, key) ? synonyms[key]?.find((name) => known.includes(name)) : undefined;
  return `unknown key \`${key}\`${suggestion(meant ?? key, known)}`;
}

function mendOfType(types: readonly string[], value: unknown): string {
  const isQuotedNumber = typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value));
  if (isQuotedNumber && (types.includes("number") || types.includes("integer"))) return "; leave out the quotes";
  if (types.includes("boolean") && (value === "true" || value === "false")) return "; leave out the quotes";
  if (value === null) return "; give it a value, or leave the key out";
  if (types.includes("array")) return "; put it between [ and ]";
  return types.includes("string") && typeof value !== "object" ? "; put it in double quotes" : "";
}

/** A subschema's `title` is a noun phrase that says what is wanted, where the rule alone would not. */
function describeError(error: ErrorObject): string {
  const { keyword, params, message, parentSchema } = error;
  const value = error.propertyName ?? error.data;
  const mustBe = (wanted: string): string => `must be ${wanted}, and is ${shownValue(value)}`;
  switch (keyword) {
    case "required": {
      const description = parentSchema?.properties?.[params.missingProperty]?.description;
      return `the key \`${params.missingProperty}\` is missing${description ? `. ${description}` : ""}`;
    }
    case "type": {
      const types = [params.type as string | string[]].flat();
      return mustBe(types.map((type) => TYPE_NAMES[type] ?? type).join(" or ")) + mendOfType(types, value);
    }
    case "enum":
      return `unknown value ${shownValue(value)}${suggestion(String(value), params.allowedValues.map(String))}`;
    case "minimum":
      return mustBe(`at least ${params.limit}`);
    case "exclusiveMinimum":
      return mustBe(`more than ${params.limit}`);
    case "maximum":
      return mustBe(`at most ${params.limit}`);
    case "maxItems":
      return `has ${(value as unknown[]).length} entries, and the limit is ${params.limit}`;
    case "minItems":
    case "minLength":
    case "minProperties":
      return params.limit === 1 ? "must not be empty" : `${message}`;
    default:
      return parentSchema?.title ? mustBe(parentSchema.title) : `${message}, and is ${shownValue(value)}`;
  }
}

/** A misspelt key also makes the right one missing, and the branches of a choice each fail for reasons of their own. */
function mostTelling(errors: readonly ErrorObject[]): ErrorObject | undefined {
  const misspelt = errors.find(({ keyword }) => keyword === "additionalProperties");
  const isTitledChoice = ({ keyword, parentSchema, instancePath }: ErrorObject): boolean =>
    /^(any|one)Of$/.test(keyword) && parentSchema?.title && instancePath === errors[0]?.instancePath;
  return misspelt ?? errors.find(isTitledChoice) ?? errors[0];
}

/** It remembers each schema that it has compiled. */
let ajv: Ajv | undefined;

/** Gives the source's value as a `T`, or throws an InputError. */
export async function checkSchema<T>(schema: SchemaObject, source: JsonSource, synonyms: Synonyms = {}): Promise<T> {
  const { Ajv } = await import("ajv");
  // A schema is used once, so the time that counts is that of compiling it.
  const quick = { validateSchema: false, inlineRefs: false, code: { optimize: false } };
  ajv ??= new Ajv({ verbose: true, allErrors: true, allowUnionTypes: true, ...quick });
  const validate = ajv.compile(schema);
  const error = validate(source.value) ? undefined : mostTelling(validate.errors ?? []);
  if (error === undefined) return source.value as T;
  const path = pathOf(error, source.value);
  const key: string | undefined = error.params.additionalProperty;
  if (key !== undefined) throw problemAt(source, [...path, key], unknownKey(key, error, synonyms));
  throw problemAt(source, path, describeError(error));
}
