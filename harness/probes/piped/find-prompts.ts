/** Finds what a program prints just before it reads. The patterns serve all our languages. */
import { STRING, unquoted } from "../../languages/string-literals.ts";
import { isPrompt } from "../transcript/wildcards.ts";

/** Texts with values between them. It ends in a text, or else what is printed last is a result. */
const TEXTS = String.raw`f?(?:${STRING})(?:[^;\n"']*(?:${STRING})){0,4}`;
const PRINTS = new RegExp(
  [
    String.raw`\b(?:print|println|puts|log)\(\s*(${TEXTS})\s*\)`,
    String.raw`\bprintf\(\s*(${STRING})[^;\n]*\)`,
    String.raw`\bcout\s*<<\s*(${TEXTS})(?:\s*<<\s*(?:std::)?(?:endl|flush))*(?=\s*;)`,
  ].join("|"),
  "g",
);
const READS_WITH_PROMPT = new RegExp(String.raw`\b(?:input|question|readLine)\(\s*(${TEXTS})\s*\)`, "g");
const READ = /\b(scanf|fgets|gets|getchar|getline|cin|input|readLine|next(?:[A-Z]\w*)?)\s*(\(|>>|\.)/;
/** After one of these, what was printed is no longer about the next read. */
const BREAKS_OFF = /\}|\b(if|else|elif|return|def|print\w*|puts|cout)\b/;
const LONGEST_GAP = 400;
const PLACEHOLDER = /%[-\d.]*l*[diu]|\{[^{}]*\}/g;

function textOf(written: string): string {
  const literals = written.replace(/,\s*end\s*=.*/, "").match(new RegExp(STRING, "g")) ?? [];
  return literals.map(unquoted).join("1").replaceAll(PLACEHOLDER, "1").trim();
}

/** Each value that is printed within one is given as 1. A heading above a prompt is among them. */
export function printedBeforeReads(code: string): string[] {
  const texts = [...code.matchAll(READS_WITH_PROMPT)].map(([, written = ""]) => written);
  let next = code.length;
  let isNextTaken = false;
  for (const found of [...code.matchAll(PRINTS)].toReversed()) {
    const [whole, ...written] = found;
    const { index } = found;
    const gap = code.slice(index + whole.length, next);
    const read = gap.search(READ);
    const between = read === -1 ? gap : gap.slice(0, read);
    isNextTaken = (read !== -1 || isNextTaken) && between.length <= LONGEST_GAP && !BREAKS_OFF.test(between);
    if (isNextTaken) texts.push(written.find(Boolean) ?? "");
    next = index;
  }
  return [...new Set(texts.map(textOf))].filter((text) => /\p{L}/u.test(text));
}

/** The prompts of a model answer. Those that the handout shows are left out, since they must match. */
export function freePromptsIn(code: string, handout: string): string[] {
  return printedBeforeReads(code).filter((text) => isPrompt(text) && !handout.includes(text));
}
