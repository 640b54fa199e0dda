import type { Place } from "../../result/source.ts";

/** A habit that `styleOf` looks for. */
export type StyleRule = "indentation" | "undocumented" | "giant-function" | "commented-out-code";

/** One place that breaks a style rule. */
export interface StyleNote {
  readonly rule: StyleRule;
  readonly place: Place;
  /** The name of the function or class, or `TOP_LEVEL` for code outside them all. */
  readonly subject: string;
  /** One sentence that a first-year student can act on. */
  readonly message: string;
}

export const TOP_LEVEL = "top-level code";

/** A function, test case or class that the student wrote. */
export interface WrittenUnit {
  readonly kind: "function" | "test" | "class";
  readonly name: string;
  readonly owner: string | undefined;
  readonly place: Place;
  readonly documented: boolean;
  /** False for a method that is private, protected or package-private. */
  readonly isPublic: boolean;
  /** Counted recursively. A function leaves out the functions inside it; a class includes its methods. */
  readonly statements: number;
  /** Empty, or a stub that only throws, or returns a constant or one of its own parameters. */
  readonly trivial: boolean;
}

/** What the student wrote, and where it breaks a style rule. */
export interface StyleReport {
  readonly notes: StyleNote[];
  readonly written: WrittenUnit[];
  /** The student's statements outside any function, counted recursively, without imports and plain constants. */
  readonly topLevelStatements: number;
}
