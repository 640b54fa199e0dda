/** Writes a value as the student's language does. */

import { describeValue } from "../result/calls.ts";
import type { Literals, Naming } from "./api.ts";
import type { Data } from "./data.ts";
import { pythonNaming } from "./python/modules.ts";

const LONGEST_SHOWN = 300;
const AS_JAVASCRIPT: Omit<Required<Literals>, "record"> = {
  ...{ none: "null", nan: "NaN", infinity: "Infinity" },
  ...{ list: "[…]", tuple: "[…]", set: "new Set([…])", dict: "{…}", entry: "…: …" },
  construction: "new …",
};

function filled(form: string, ...parts: string[]): string {
  return form.replaceAll("…", () => parts.shift() ?? "");
}

function written(data: Data, language: Naming): string {
  const forms = { ...AS_JAVASCRIPT, ...language.literals };
  const inner = (part: Data): string => written(part, language);
  if (data === null) return forms.none;
  if (typeof data === "bigint") return String(data);
  if (typeof data === "number") {
    if (Number.isNaN(data)) return forms.nan;
    if (!Number.isFinite(data)) return `${data < 0 ? "-" : ""}${forms.infinity}`;
    return String(data).replace(/^-?\d+$/, "$&.0");
  }
  if (typeof data !== "object") return describeValue(data, language.notation);
  switch (data.kind) {
    case "object":
    case "other":
      return data.words;
    case "dict":
      return filled(forms.dict, data.entries.map((entry) => filled(forms.entry, ...entry.map(inner))).join(", "));
    case "record":
      return forms.record === undefined
        ? `{${data.fields.map(([name, value]) => `${name}: ${inner(value)}`).join(", ")}}`
        : filled(forms.record, data.name, data.fields.map(([, value]) => inner(value)).join(", "));
    default: {
      const text = filled(forms[data.kind], data.items.map(inner).join(", "));
      if (language.notation !== "python") return text;
      return data.kind === "tuple" && data.items.length === 1
        ? text.replace(/\)$/, ",)")
        : text.replace(/^\{\}$/, "set()");
    }
  }
}

/** As a spec writes it, whole. */
export function writeValue(data: Data): string {
  return written(data, pythonNaming);
}

export function writeCall(name: string, args: readonly Data[]): string {
  return `${name}(${args.map(writeValue).join(", ")})`;
}

/** By default, as a spec writes it. A long value is cut. */
export function showValue(data: Data, language: Naming = pythonNaming): string {
  const text = written(data, language);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export function showCall(name: string, args: readonly Data[], language?: Naming): string {
  return `${name}(${args.map((arg) => showValue(arg, language)).join(", ")})`;
}

/** What a call of the class's constructor is named. */
export function showConstructor(className: string, { literals }: Naming): string {
  return filled(literals?.construction ?? AS_JAVASCRIPT.construction, className);
}
