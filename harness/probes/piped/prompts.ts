/** Lets a program ask for its input in words of its own, or not at all, where the reference has a prompt. */
import { escapePattern } from "../transcript/wildcards.ts";

/** A number in a prompt stands for any, as in "Mark 1: ". */
export function replacePrompts(text: string, prompts: readonly string[], by: string): string {
  if (prompts.length === 0) return text;
  const patterns = prompts
    .toSorted((a, b) => b.length - a.length)
    .map((prompt) => escapePattern(prompt.trim()).replaceAll(/\d+/g, String.raw`\d+`));
  return text.replaceAll(new RegExp(`(?:(?:${patterns.join("|")}) *\n?)+`, "g"), by);
}
