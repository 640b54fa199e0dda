import type { Api, Submission } from "fairmark";

export const api = {
  List: {
    operations: {
      append: { params: ["item"], returns: "void" },
      prepend: { params: ["item"], returns: "void" },
      getSize: { params: [], returns: "int" },
      getFirst: { params: [], returns: "item" },
      getLast: { params: [], returns: "item" },
      insertAfter: { params: ["item", "item"], returns: "boolean" },
      insertBefore: { params: ["item", "item"], returns: "boolean" },
      output: { params: [], returns: "string", role: "text" },
      outputThen: { params: ["string"], returns: "string", role: "chained-text" },
    },
  },
} as const satisfies Api;

export type CongaApi = typeof api;
export type CongaSubmission = Submission<CongaApi>;

export type Insert = "insertAfter" | "insertBefore";
export type Assigned = Insert | "output";
export const ASSIGNED: readonly Assigned[] = ["insertAfter", "insertBefore", "output"];

/** The model of an insert: the list afterwards, given the place of the target. */
export function inserted(names: readonly string[], operation: Insert, targetAt: number, item: string): string[] {
  if (targetAt === -1) return [...names];
  return names.toSpliced(operation === "insertAfter" ? targetAt + 1 : targetAt, 0, item);
}

/** The names in a list's text, whatever stands between them. */
export function namesIn(text: unknown): string[] {
  return String(text).match(/[A-Za-z0-9]+/g) ?? [];
}

export function areSame(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/** Whether two names differ at most in letter case and underscores. */
export function isSpellingOf(word: string, name: string): boolean {
  const plain = (text: string): string => text.replaceAll("_", "").toLowerCase();
  return plain(word) === plain(name);
}
