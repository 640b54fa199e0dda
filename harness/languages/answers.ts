/** Reads a driver's answer, and holds it to the shapes that driver.ts describes, since student code can write to its descriptor too. */
import type { CallOutcome } from "../result/calls.ts";
import type { Message } from "./channel.ts";
import { type Data, decode } from "./data.ts";
import { LONGEST_TEXT } from "./values.ts";

type Test = (value: unknown) => boolean;

function isRecord(value: unknown): value is Message {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

const isScalar: Test = (value) => value === null || typeof value !== "object";
const isNumber: Test = (value) => typeof value === "number";

function listOf(test: Test): Test {
  return (value) => value === undefined || value === null || (Array.isArray(value) && value.every(test));
}

const isHeapObject: Test = (value) => isRecord(value) && isNumber(value.id) && isRecord(value.fields);

export const isGraph: Test = (value) =>
  isRecord(value) && isNumber(value.root) && Array.isArray(value.objects) && value.objects.every(isHeapObject);

const FIELDS: Readonly<Record<string, Test>> = {
  graph: isGraph,
  memory: (value) => isRecord(value) && Array.isArray(value.blocks) && Array.isArray(value.statics),
  steps: isNumber,
  ids: listOf(isScalar),
  touched: listOf(isScalar),
  types: listOf(isScalar),
  methods: listOf(isScalar),
  interfaces: listOf(isScalar),
  name: isScalar,
  stack: isScalar,
};

export function malformed(field: string): Error {
  return new Error(
    `The driver's answer has a malformed "${field}". The code may write to descriptor 3, which is ours.`,
  );
}

function valuesIn(answer: Message, field: "value" | "after"): Data[] {
  const fields = answer[field] ?? [];
  try {
    if (Array.isArray(fields)) return decode(fields);
  } catch {
    // The next line says it better.
  }
  throw malformed(field);
}

export function requireSoundAnswer(answer: Message): void {
  for (const field in answer) {
    if (Object.hasOwn(FIELDS, field) && !FIELDS[field]?.(answer[field])) throw malformed(field);
  }
}

export function strings(value: unknown): string[] | undefined {
  return Array.isArray(value) ? value.map(String) : undefined;
}

/** What a function did. A throw is an outcome like any other. */
export type Applied =
  | { readonly kind: "returned"; readonly value: Data; readonly after: readonly Data[]; readonly printed: string }
  | { readonly kind: "failed"; readonly outcome: CallOutcome; readonly thrownTypes: readonly string[] };

export function resultIn(answer: Message): Data {
  return valuesIn(answer, "value")[0] ?? null;
}

export function returned(answer: Message): Applied {
  return { kind: "returned", value: resultIn(answer), after: valuesIn(answer, "after"), printed: printedIn(answer) };
}

export function printedIn({ printed }: Message): string {
  return typeof printed === "string" ? printed.slice(0, LONGEST_TEXT) : "";
}
