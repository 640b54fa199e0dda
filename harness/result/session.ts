import type { Ending } from "./ending.ts";

/** One run of a program on a terminal, in order. Transcripts and screens are views of this log. */
export type SessionEvent =
  /** As the terminal received it: with escape codes, and with the echo of what was typed. */
  | { readonly kind: "output"; readonly text: string }
  /** One line, followed by Enter. */
  | { readonly kind: "input"; readonly text: string }
  /** A sleep that the program asked for and the grader skipped. */
  | { readonly kind: "pause"; readonly ms: number }
  /** The program is blocked, reading the terminal. */
  | { readonly kind: "wait" }
  | { readonly kind: "exit"; readonly ending: Ending };
