/**
 * Works out the form of a program's input from a sample. The sample suggests what is a count, a list or a last marker,
 * and runs of the answer on altered samples decide.
 */
import { STRING } from "../../languages/string-literals.ts";
import type { Clues } from "./clues.ts";
import {
  inRows,
  kindOf,
  type ListPart,
  linesOf,
  type OutputFor,
  type Part,
  patternFor,
  type Token,
  textOf,
  tokensIn,
} from "./sample.ts";
import { asCommands } from "./sample-commands.ts";

const READS_CHARACTERS = /\b(getchar|f?getc)\s*\(|cin\.get\(|System\.in\.read\(/;
const READS_NUMBERS =
  /%l*[dfiu]|>>|next(Int|Long|Double)|\b(int|float)\b\s*[(,]|parse(Int|Float|Double|Long)|\bNumber\b|\b(ato|sto|strto)[idlf]\b/;
/** Up to the end of its statement, since a read often follows on the same line. */
const PRINTING = new RegExp(String.raw`\b(print\w*|cout)\b(${STRING}|[^;\n])*`, "g");
const WIDEST_ROW = 4;
/** How many values may stand between a count and its list. */
const MOST_BETWEEN = 2;

export class SampleReader {
  private readonly tokens: readonly Token[];

  constructor(
    private readonly sample: string,
    private readonly clues: Clues,
    private readonly run: OutputFor,
  ) {
    this.tokens = tokensIn(sample);
  }

  async parts(): Promise<Part[]> {
    const { clues, tokens, sample } = this;
    const lines = linesOf(tokens);
    const inputs = clues.code.replaceAll(PRINTING, "");
    const isText = READS_CHARACTERS.test(inputs) ? !/scanf|>>/.test(inputs) : !READS_NUMBERS.test(inputs);
    const parts =
      (await asCommands({ sample, clues, run: this.run })) ??
      (isText ? undefined : await this.asLists(0)) ??
      (await this.asValues(lines, isText));
    return [{ kind: "literal", text: /^\s*/.exec(sample)?.[0] ?? "" }, ...parts];
  }

  /** Whether the answer takes any notice of the token at `at`. */
  private async reads(tokens: readonly Token[], at: number): Promise<boolean> {
    const { text, gap } = tokens[at] as Token;
    const others = /^-?[\d.]+$/.test(text)
      ? ["1", "97", "-53"]
      : [text.replace(/\w+/, "ab"), text.replace(/\w+/, "Zed")];
    const usual = await this.run(textOf(tokens));
    for (const other of [...others, ""]) {
      if ((await this.run(textOf(tokens.with(at, { text: other, gap })))) !== usual) return true;
    }
    return false;
  }

  /** The sample with a copy of the tokens from `start` to `end` after them. */
  private repeating(start: number, end: number, gap: string): Token[] {
    const { tokens } = this;
    const last = tokens[end - 1] as Token;
    return tokens.toSpliced(end - 1, 1, { ...last, gap }, ...tokens.slice(start, end));
  }

  private async goesOn(start: number, gap: string): Promise<boolean> {
    const longer = this.repeating(start, this.tokens.length, gap);
    return this.reads(longer, longer.length - 1);
  }

  private listOf(block: readonly Token[], width: number, usualGap: string): ListPart | undefined {
    const rows = inRows(block, width);
    const shape = (row: readonly Token[]): string =>
      row.map(({ text, gap }, at) => `${kindOf([text]) === "str"}${at < width - 1 ? gap : ""}`).join();
    const gaps = new Set(rows.slice(0, -1).map((row) => row.at(-1)?.gap ?? ""));
    const inner = width > 1 ? [block[0]?.gap ?? " "] : [];
    if (new Set(rows.map(shape)).size > 1 || gaps.size > 1) return undefined;
    const between = [[...gaps][0] ?? (width > 1 ? "\n" : usualGap), ...inner];
    return { kind: "list", rows: rows.map((row) => row.map(({ text }) => text)), between };
  }

  private plain(start: number, end: number): Part[] {
    return this.tokens.slice(start, end).flatMap(({ text, gap }): Part[] => [
      { kind: "value", shown: text },
      { kind: "literal", text: gap },
    ]);
  }

  /** Undefined if there is no list from `from` on. */
  private async asLists(from: number): Promise<Part[] | undefined> {
    for (let at = from; at < this.tokens.length; at++) {
      const counted = await this.countedAt(at);
      if (counted === undefined) continue;
      const rest = (await this.asLists(counted.end)) ?? this.plain(counted.end, this.tokens.length);
      return [...this.plain(from, at), ...counted.parts, ...rest];
    }
    return from === 0 ? this.asOpenList() : undefined;
  }

  private async countedAt(at: number): Promise<{ parts: Part[]; end: number } | undefined> {
    const { tokens } = this;
    const [count, next] = [Number(tokens[at]?.text), Number(tokens[at + 1]?.text)];
    if (!Number.isInteger(count) || count < 1 || !this.clues.has(/\b(for|while|map)\b|\.split\(/)) return undefined;
    const endsLine = (place: number): boolean => place === tokens.length - 1 || /\n/.test(tokens[place]?.gap ?? "");
    const shapes = Array.from({ length: MOST_BETWEEN + 1 }, (_, skipped) =>
      Array.from({ length: WIDEST_ROW }, (_, less) => ({ start: at + 1 + skipped, width: WIDEST_ROW - less })),
    ).flat();
    const grids = [
      { start: at + 2, width: next, isGrid: true },
      { start: at + 1, width: count, isGrid: true },
    ];
    for (const { start, width, isGrid = false } of [...grids, ...shapes.map((it) => ({ ...it, isGrid: false }))]) {
      const end = start + count * width;
      const isLaidOut = endsLine(end - 1) && (start === at + 1 || endsLine(start - 1));
      if (!Number.isInteger(width) || width < (isGrid ? 2 : 1) || end > tokens.length || !isLaidOut) continue;
      const block = tokens.slice(start, end);
      const list = this.listOf(block, width, this.clues.has(/\.split\(/) ? " " : (tokens[start - 1]?.gap ?? " "));
      if (list === undefined || (width > 1 && list.between[0] === list.between[1])) continue;
      const isSquare = isGrid && start === at + 1;
      if (isGrid && (kindOf(block.map(({ text }) => text)) === "str" || (isSquare && count < 3))) continue;
      const longer = this.repeating(end - width, end, list.between[0] ?? " ");
      const grown = longer.with(at, { ...(tokens[at] as Token), text: String(count + 1) });
      // A program that splits a line need never use the count before it, though a student's may.
      const standsApart =
        count > 1 && endsLine(start - 1) && linesOf(block).length === 1 && this.clues.has(/\.split\(/);
      const isCount = async (): Promise<boolean> =>
        (await this.reads(grown, grown.length - 1)) &&
        !(end === tokens.length && (await this.goesOn(end - width, list.between[0] ?? " ")));
      if (!standsApart && !(isSquare ? this.clues.has(/\]\[/) : await isCount())) continue;
      const of = { ...list, isGrid };
      const between = this.plain(at + 1, start);
      return {
        parts: [
          { kind: "count", of },
          { kind: "literal", text: tokens[at]?.gap ?? "" },
          ...(isGrid && !isSquare ? between.with(0, { kind: "count", of, isWidth: true }) : between),
          of,
          { kind: "literal", text: tokens[end - 1]?.gap ?? "" },
        ],
        end,
      };
    }
    return undefined;
  }

  /** A list that runs to the end of its line or of the input, or up to a marker. */
  private async asOpenList(): Promise<Part[] | undefined> {
    const { tokens } = this;
    const lines = linesOf(tokens);
    const last = tokens.at(-1) as Token;
    const named = [...this.clues.strings, ...this.clues.boundariesOf().map(String), "0"];
    const mayEnd = tokens.length > 1 && named.includes(last.text);
    for (const size of [tokens.length, ...(mayEnd ? [tokens.length - 1] : [])]) {
      const block = tokens.slice(0, size);
      const width = linesOf(block).length > 1 ? (lines[0]?.length ?? 1) : 1;
      const list =
        size % width === 0 ? this.listOf(block, width, size < tokens.length ? (block[0]?.gap ?? " ") : " ") : undefined;
      if (list === undefined) continue;
      const longer = this.repeating(size - width, size, list.between[0] ?? " ");
      const isMarked = size < tokens.length;
      const other = longer.with(size - 1, {
        text: isMarked ? (tokens[size - 1]?.text ?? "") : last.text,
        gap: list.between[0] ?? " ",
      });
      if (!(await this.reads(other, size + width - 1))) continue;
      // Where the values are only as many as the answer asks for, the marker is now past the last of them.
      if (isMarked && !(await this.reads(longer, longer.length - 1))) continue;
      const tail = (block.at(-1)?.gap ?? "") + textOf(tokens.slice(size));
      return [
        { ...list, ...(isMarked && { marker: last.text }) },
        { kind: "literal", text: tail },
      ];
    }
    const parts: Part[] = [];
    for (const line of lines) {
      const [start, end] = [tokens.indexOf(line[0] as Token), tokens.indexOf(line.at(-1) as Token) + 1];
      const list = line.length > 1 && this.clues.has(/\.split\(|stringstream/) ? this.listOf(line, 1, " ") : undefined;
      const longer = this.repeating(end - 1, end, " ");
      const isOpen = list !== undefined && kindOf(list.rows.flat()) !== "str" && (await this.answersWith(longer, end));
      parts.push(
        ...(isOpen ? [list, { kind: "literal", text: line.at(-1)?.gap ?? "" } as const] : this.plain(start, end)),
      );
    }
    return parts.some(({ kind }) => kind === "list") ? parts : undefined;
  }

  /** As `reads`, where one token too many may also be a failure. */
  private async answersWith(tokens: readonly Token[], at: number): Promise<boolean> {
    return (await this.run(textOf(tokens))) !== "" && this.reads(tokens, at);
  }

  private async asValues(lines: readonly (readonly Token[])[], isText: boolean): Promise<Part[]> {
    const parts: Part[] = [];
    for (const line of lines) {
      const texts = line.map(({ text }) => text);
      const start = this.tokens.indexOf(line[0] as Token);
      const ending: Part = { kind: "literal", text: line.at(-1)?.gap ?? "" };
      const isWords = texts.every((text) => /\p{L}/u.test(text) && !text.startsWith('"'));
      const readsWords =
        this.clues.has(/%\d*s.*%\d*s|\.next\(\)|cin\s*>>/) &&
        !this.clues.has(/getline|nextLine|while\s*\(\s*(std::)?cin/);
      if (isWords && !readsWords) parts.push({ kind: "value", shown: textOf(line).trimEnd() }, ending);
      else if (isText && !isWords) parts.push(...(await this.asPatterns(line, start, lines.length === 1)), ending);
      else parts.push(...this.plain(start, start + line.length));
    }
    return parts;
  }

  /** A line that the answer reads as text. It goes on as it began, if the answer looks for spaces and reads that far. */
  private async asPatterns(line: readonly Token[], start: number, isOnly: boolean): Promise<Part[]> {
    const patterns = line.map(({ text }) => patternFor(text, this.clues));
    const period = [1, 2].find((size) => patterns.every((it, at) => it === patterns[at % size])) ?? 0;
    const mayGoOn =
      isOnly &&
      period > 0 &&
      (line.length > 1 || line[0]?.text.startsWith('"') || this.clues.has(/['"] ['"]|isspace|split\(/));
    if (mayGoOn && line.length % period === 1 % period && (await this.goesOn(start + line.length - period, " "))) {
      const more = [...patterns.slice(1, period), patterns[0]].join(" ");
      return [{ kind: "text", fair: { pattern: `${patterns[0]}( ${more}){${period - 1},4}` } }];
    }
    return line.flatMap(({ text, gap }, at): Part[] => [
      /^[-+*/%^]$|^"|^\d+$/.test(text)
        ? { kind: "text", fair: { pattern: patterns[at] } }
        : { kind: "value", shown: text },
      { kind: "literal", text: at < line.length - 1 ? gap : "" },
    ]);
  }
}

export function separatorsOf({ between }: ListPart): string {
  const usual = between.length === 1 ? [" "] : ["\n", " "];
  return between.join() === usual.join() ? "" : ` by ${between.map((it) => `'${it}'`).join(" ")}`;
}
