/** Reads a sample as commands, or as the choices of a menu. */
import { escapePattern } from "../../probes/transcript/wildcards.ts";
import type { Clues } from "./clues.ts";
import { linesOf, NUMBER, type OutputFor, type Part, patternFor, type Token, textOf, tokensIn } from "./sample.ts";

interface Sampled {
  readonly sample: string;
  readonly clues: Clues;
  readonly run: OutputFor;
}

/** A word that the answer looks for, or a number of its menu, where the sample ends with one. */
function isCommand(text: string, tokens: readonly Token[], clues: Clues): boolean {
  const { strings, choices } = clues;
  const isMenu = choices.length > 2 && choices.includes(tokens.at(-1)?.text ?? "") && clues.has(/\bwhile\b|for\s*\(;/);
  return strings.includes(text) || (isMenu && choices.includes(text));
}

/** Each command with the lines that answer its questions. The answer is back at its menu where `quit` would end it. */
async function withAnswers(
  { sample, run }: Sampled,
  lines: readonly (readonly Token[])[],
  quit: readonly Token[],
): Promise<(readonly Token[])[][]> {
  const commands: (readonly Token[])[][] = [];
  const quitting = `${textOf(quit).trimEnd()}\n`;
  for (const [at, line] of lines.entries()) {
    const ended = textOf(lines.slice(0, at).flat()) + quitting;
    const output = await run(ended);
    if (at === 0 || (output !== "" && output === (await run(ended + sample)))) commands.push([]);
    commands.at(-1)?.push(line);
  }
  return commands;
}

/** Undefined unless several lines start with a command. */
export async function asCommands(sampled: Sampled): Promise<Part[] | undefined> {
  const { sample, clues, run } = sampled;
  const tokens = tokensIn(sample);
  const lines = linesOf(tokens);
  if (lines.filter(([first]) => isCommand(first?.text ?? "", tokens, clues)).length < 2) return undefined;
  const last = lines.at(-1) ?? [];
  const extended = [...tokens.slice(0, -1), { ...(tokens.at(-1) as Token), gap: "\n" }, ...tokens];
  const stops = last.length === 1 && (await run(textOf(extended))) === (await run(sample));
  const isCounted = lines[0]?.length === 1 && Number(lines[0][0]?.text) === lines.length - 1;
  const body = lines.slice(Number(isCounted), stops && !isCounted ? -1 : undefined);
  const commands = stops && !isCounted ? await withAnswers(sampled, body, last) : body.map((line) => [line]);
  const patternOf = ({ text }: Token, isFirst: boolean): string => {
    if (!NUMBER.test(text)) return patternFor(text, clues);
    return isFirst
      ? escapePattern(text)
      : `${text.startsWith("-") ? "-?" : ""}[1-9]${text.includes(".") ? String.raw`(\.5|\.25)?` : ""}`;
  };
  const patterns = commands.map((command) =>
    command.map((line) => line.map((token) => patternOf(token, token === command[0]?.[0])).join(" ")).join("\n"),
  );
  const pattern = [...new Set(patterns)].join("|");
  const list: Part = { kind: "text", isLines: true, fair: { minLength: 1, maxLength: 10, each: { pattern } } };
  const head: Part[] = [
    { kind: "count", of: list },
    { kind: "literal", text: "\n" },
  ];
  const tail = stops && !isCounted ? `\n${textOf(last)}` : (tokens.at(-1)?.gap ?? "");
  return [...(isCounted ? head : []), list, { kind: "literal", text: tail }];
}
