/** Reads what the user types in the text pane. A question is asked again until its answer is of the right kind. */
import { host } from "./host.ts";

type Kind = "text" | "number" | "boolean";

const WHOLE_NUMBER = /^[-+]?\d+$/;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const YES = /^(y|yes|true)$/i;
const YES_OR_NO = /^(y|yes|true|n|no|false)$/i;
const END_OF_LIST = "done";

/** What is left of the last line, unless it has all been read. */
let unread: string | undefined;

function ask(kind: Kind, question: string): string {
  unread = undefined;
  return host.ask(kind, String(question)) ?? "";
}

function firstToken(line: string): string {
  return line.trim().split(/\s+/)[0] ?? "";
}

function askFor(kind: Kind, question: string, pattern: RegExp): string {
  for (;;) {
    const token = firstToken(ask(kind, question));
    if (pattern.test(token)) return token;
  }
}

function askStrings(question: string): string[] {
  const lines: string[] = [];
  for (;;) {
    const line = ask("text", `${question} (end with '${END_OF_LIST}')`);
    if (line.trim().toLowerCase() === END_OF_LIST) return lines;
    lines.push(line);
  }
}

function peek(kind: Kind): string {
  while (!unread?.trim()) unread = ask(kind, "");
  return firstToken(unread);
}

function take(kind: Kind): string {
  const token = peek(kind);
  unread = unread?.trimStart().slice(token.length);
  return token;
}

export const keyboard = {
  askString: (question: string): string => ask("text", question),
  askToken: (question: string): string => askFor("text", question, /./),
  askInt: (question: string): number => Number(askFor("number", question, WHOLE_NUMBER)),
  askDouble: (question: string): number => Number(askFor("number", question, NUMBER)),
  askBoolean: (question: string): boolean => YES.test(askFor("boolean", question, YES_OR_NO)),
  askStrings,
  askNumbers(question: string): number[] {
    const tokens = askStrings(question).join(" ").split(/\s+/);
    return tokens.filter((token) => NUMBER.test(token)).map(Number);
  },

  next: (): string => take("text"),
  nextInt: (): number => Number.parseInt(take("number"), 10),
  nextDouble: (): number => Number(take("number")),
  nextBoolean: (): boolean => YES.test(take("boolean")),
  nextLine(): string {
    const line = unread ?? ask("text", "");
    unread = undefined;
    return line;
  },

  hasNext: (): boolean => peek("text") !== "",
  hasNextInt: (): boolean => WHOLE_NUMBER.test(peek("number")),
  hasNextDouble: (): boolean => NUMBER.test(peek("number")),
  hasNextBoolean: (): boolean => YES_OR_NO.test(peek("boolean")),
  hasNextLine: (): boolean => true,
};
