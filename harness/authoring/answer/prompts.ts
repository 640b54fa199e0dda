/** Finds what a program prints to ask for its input. The patterns serve all our languages. */
import { isPrompt } from "../../probes/transcript/wildcards.ts";
import { STRING, unquoted } from "./clues.ts";
import type { ModelAnswer } from "./model-answer.ts";

/** Texts with values between them. It ends in a text, or else what is printed last is a result. */
const PRINTED = String.raw`f?(?:${STRING})(?:(?:[^;\n"']*)f?(?:${STRING}))*`;
const READ = String.raw`\b(?:scanf|fgets|gets|getchar|getline|cin|input|readLine|next[A-Z]?\w*)\b`;
/** What may stand between a prompt and its read: a flush, a declaration, or the head of a loop. */
const BETWEEN = String.raw`(?:\s*(?:[\w.]*flush\([^)]*\);|[\w:]+ [\w\s,[\]]+;|for\b.*?(?:\)\s*\{|:\n|\)(?=\s+\w))))*`;
const THEN_READS = String.raw`[;\n]${BETWEEN}\s*[^;\n"']*?${READ}`;
const PROMPTS = [
  String.raw`\b(?:input|question|readLine)\(\s*(${PRINTED})\s*\)`,
  String.raw`\b(?:print|println|puts)\(\s*(${PRINTED})\s*\)${THEN_READS}`,
  String.raw`\bprintf\(\s*(${STRING})[^;\n]*?\)${THEN_READS}`,
  String.raw`\bcout\s*<<\s*(${PRINTED})(?:\s*<<\s*(?:std::)?(?:endl|flush))*${THEN_READS}`,
].map((source) => new RegExp(source, "g"));
const PLACEHOLDER = /%[-\d.]*l*[diu]|\{[^{}]*\}/g;

/** Each value that is printed within one is given as 1. Those that the handout shows are left out, since they must match. */
export function freePromptsIn({ code, brief }: ModelAnswer): string[] {
  const printed = PROMPTS.flatMap((pattern) => [...code.matchAll(pattern)].map(([, texts = ""]) => texts));
  const prompts = printed.map((texts) =>
    (texts.replace(/,\s*end\s*=.*/, "").match(new RegExp(STRING, "g")) ?? [])
      .map(unquoted)
      .join("1")
      .replaceAll(PLACEHOLDER, "1")
      .trim(),
  );
  return [...new Set(prompts)].filter((prompt) => isPrompt(prompt) && !brief.includes(prompt));
}
