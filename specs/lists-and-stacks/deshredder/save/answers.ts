/** Answers whatever a program asks while it saves, as a user who wants padding on one side would. */
import type { Question } from "fairmark";

export type Side = "left" | "right";

const FILE_NAME = "saved.png";
const SIDES = /\b(left|right)\b|\((l)\)eft|\((r)\)ight|\b(l)\s*(?:\/|or)\s*r\b/i;
const YES_OR_NO = /\by(es)?\b\W+(or\W+)?no?\b/i;
const ABOUT_A_FILE = /name|file|path|save|call/i;

export interface Answer {
  readonly text: string;
  /** The question was not understood, so a failure that follows may be ours. */
  readonly isGuess: boolean;
}

/** The digit or letter that the question offers for a side: "1 for left", "left (1)", "L/R", "(l)eft". */
function keyFor(side: Side, words: string): string | undefined {
  const first = /\b(left|right)\b/i.exec(words)?.index ?? 0;
  const keysComeFirst = /\b\d\W*(for|to pad|to|is|pads?)?( on)?( the)?\W*$/i.test(words.slice(0, first));
  const before = new RegExp(`\\b(\\d)\\b[^\\d]*?\\b${side}\\b`, "i");
  const after = new RegExp(`\\b${side}\\b\\W{1,3}(\\d)\\b`, "i");
  const hasTwoKeys = (words.slice(first).match(/\b\d\b/g)?.length ?? 0) >= (keysComeFirst ? 1 : 2);
  const digit = hasTwoKeys ? (keysComeFirst ? before : after).exec(words)?.[1] : undefined;
  return digit ?? new RegExp(`\\b${side[0]}\\b`, "i").exec(words)?.[0];
}

function agrees(side: Side, words: string): boolean {
  const named = /\b(left|right)\b/i.exec(words)?.[0].toLowerCase();
  return named === undefined || named === side;
}

export function answerTo({ kind, prompt, printed }: Question, side: Side): Answer {
  const known = (text: string): Answer => ({ text, isGuess: false });
  if (kind === "open" || kind === "save") return known(FILE_NAME);
  const isWhole = SIDES.test(prompt) || ABOUT_A_FILE.test(prompt);
  const words = isWhole ? prompt : `${printed.trimEnd().split("\n").at(-1)} ${prompt}`;
  if (kind === "boolean") return known(String(agrees(side, words)));
  const yesOrNo = YES_OR_NO.exec(words);
  if (yesOrNo !== null) {
    const [yes = "y", no = "n"] = yesOrNo[0].match(/\b(y(es)?|no?)\b/gi) ?? [];
    return known(agrees(side, words) ? yes : no);
  }
  const key = SIDES.test(words) ? keyFor(side, words) : undefined;
  if (kind === "number") return key !== undefined && /\d/.test(key) ? known(key) : { text: "0", isGuess: true };
  if (SIDES.test(words)) return known(key ?? new RegExp(`\\b${side}\\b`, "i").exec(words)?.[0] ?? side);
  if (/\bpad|\bside\b/i.test(words) && !/name/i.test(words)) return { text: side, isGuess: true };
  return { text: FILE_NAME, isGuess: !ABOUT_A_FILE.test(words) };
}
