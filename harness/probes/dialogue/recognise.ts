/** Tells, from what a program has just printed, what it is waiting for. */
import { findMenu, isEntry, type Menu, offersIn } from "./menu.ts";
import type { CommonQuestion, Plan } from "./plan.ts";

const COMMON_QUESTIONS: Readonly<Record<CommonQuestion, RegExp>> = {
  confirm: /\by(es)?\W{0,3}(\/|,|\||or)\W{0,3}no?\b|\(y\)es|did you mean|do you mean|are you sure|is (this|that) .*\?/i,
  continue:
    /\b(press|click|hit|tap|push)\b.*\b(any\w*|enter|return|key|button)\b(?! (a|an|the|your)\b)|\b(enter|key|anything)\W* to (continue|go|return|proceed|start|begin|move on)/i,
};
/** A question is seldom longer than this, and what lies above it is about something else. */
const MOST_QUESTION_LINES = 8;

export type Waiting =
  | { readonly kind: "menu"; readonly menu: Menu }
  | { readonly kind: "question"; readonly question: string; readonly under: Menu | undefined }
  | { readonly kind: "unknown" };

/** The rows that hold words, without any box drawn round them. */
export function wordedLines(rows: readonly string[]): string[] {
  return rows.map((row) => row.replace(/^\s*[|│║┃*#]|\s+[|│║┃*#]$/g, "")).filter((row) => /[\p{L}\d]/u.test(row));
}

function questionIn(plan: Plan, line: string): string | undefined {
  const { confirm, continue: proceed } = COMMON_QUESTIONS;
  if (confirm.test(line)) return "confirm";
  const asked = Object.entries(plan.questions).find(([, pattern]) => pattern.test(line))?.[0];
  // "Type a name and press Enter" wants a name, but "No such name. Press Enter" does not.
  const lastSentence = line.split(/[.!]\s+(?=\p{L})/u).at(-1) ?? "";
  const isOnlyAKey = asked === undefined || !plan.questions[asked]?.test(lastSentence);
  return proceed.test(line) && isOnlyAKey ? "continue" : asked;
}

/**
 * The lowest line that is a question or a menu decides. `familiar` holds the lines of the program's opening menu, which
 * are never taken for questions, however they are worded.
 */
export function recognise(plan: Plan, rows: readonly string[], familiar: ReadonlySet<string>): Waiting {
  const lines = wordedLines(rows);
  const mentionsCommandInPassing = (line: string): boolean =>
    !familiar.has(line) && offersIn(plan, line).length < 3 && !isMenuEntry(line) && !!questionIn(plan, line);
  const isMenuEntry = (line: string): boolean => isEntry(line) && offersIn(plan, line).length > 0 && !/\?/.test(line);
  const menu = findMenu(
    plan,
    lines.map((line) => (mentionsCommandInPassing(line) ? "" : line)),
  );
  const below = lines.slice((menu?.end ?? -1) + 1).filter((line) => !familiar.has(line));
  const asked = below.slice(-MOST_QUESTION_LINES);
  const question = [...asked.toReversed(), asked.slice(-3).join(" ")]
    .map((line) => questionIn(plan, line))
    .find((found) => found !== undefined);
  const isMenu = menu !== undefined && (menu.offers.length > 1 || isMenuEntry(lines[menu.end] ?? ""));
  if (question !== undefined) return { kind: "question", question, under: isMenu ? menu : undefined };
  return isMenu ? { kind: "menu", menu } : { kind: "unknown" };
}
