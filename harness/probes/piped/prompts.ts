/** Lets a program ask for its input in words of its own, or not at all, where the reference has a prompt. */
import { ANY_PROMPT, escapePattern } from "../transcript/wildcards.ts";

/** A number in a prompt stands for any, as in "Mark 1: ". */
export function withAnyPrompts(expected: string, prompts: readonly string[]): string {
  const patterns = prompts
    .toSorted((a, b) => b.length - a.length)
    .map((prompt) => escapePattern(prompt.trim()).replaceAll(/\d+/g, String.raw`\d+`));
  return expected.replaceAll(new RegExp(`(?:(?:${patterns.join("|")}) *\n?)+`, "g"), ANY_PROMPT);
}
