import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../result/errors.ts";
import { compareOutput } from "./compare.ts";
import { formatTranscript, LONGEST_TRANSCRIPT_BYTES, parseTranscript } from "./transcript.ts";

describe("a transcript file", () => {
  const text = "Name? «Ada»\nHello, \\«Ada\\»!\n«»\n";
  const exchanges = [
    { input: undefined, output: "Name? " },
    { input: "Ada", output: "Hello, «Ada»!\n" },
    { input: "", output: "" },
  ];

  test("is read and written again unchanged", () => {
    expect(parseTranscript(text)).toEqual(exchanges);
    expect(formatTranscript(exchanges)).toBe(text);
  });

  test("reads the same with CRLF, a byte order mark and spaces after an input", () => {
    expect(parseTranscript(`\uFEFF${text.replace("»\n", "»  \n").replaceAll("\n", "\r\n")}`)).toEqual(exchanges);
  });

  test.each(["Hi\nName? «Ada\n", "Hi\nName? «Ada» and more\n"])("names the line of a stray mark in %j", (bad) => {
    expect(() => parseTranscript(bad, "greeting.txt")).toThrow("greeting.txt, line 2");
  });

  test("a prompt may end with a backslash", () => {
    expect(parseTranscript("C:\\«cd a»")).toEqual([
      { input: undefined, output: "C:\\" },
      { input: "cd a", output: "" },
    ]);
  });

  test("one that is too long is refused, and the worst line within the limit is read in one pass", () => {
    expect(() => parseTranscript("é".repeat(LONGEST_TRANSCRIPT_BYTES / 2 + 1))).toThrow("limit of 4 MB");
    expect(() => parseTranscript(`${"\\«".repeat(LONGEST_TRANSCRIPT_BYTES / 4)}« `)).toThrow("line 1");
  });

  test("any dialogue that is written is read back the same", () => {
    const line = fc.string({ unit: fc.constantFrom("«", "»", " ", "a", "é", "🐍") });
    const output = fc.array(line, { minLength: 1 }).map((lines) => lines.join("\n"));
    const dialogue = fc.tuple(output, fc.array(fc.record({ input: line, output })));
    const survives = ([first, rest]) => {
      const written = [{ input: undefined, output: first }, ...rest];
      expect(parseTranscript(formatTranscript(written))).toEqual(written);
    };
    fc.assert(fc.property(dialogue, survives), { seed: 1, numRuns: 300 });
  });

  test("any text gives exchanges or a clear error", () => {
    const marks = fc.constantFrom("«", "»", "\\", "\n", "\r", " ", "a");
    const anyText = fc.string({ unit: fc.oneof(marks, marks, fc.string({ unit: "binary", maxLength: 1 })) });
    const isHandled = (given) => {
      try {
        return parseTranscript(given).length > 0;
      } catch (error) {
        return error instanceof InputError;
      }
    };
    fc.assert(fc.property(anyText, isHandled), { seed: 1, numRuns: 500 });
  });
});

describe("tolerances", () => {
  const expected = "Total: 3 items\nDone\n";
  const excused = {
    spacing: " Total:3  items \nDone\n",
    "blank-lines": "\nTotal: 3 items\n\nDone",
    "letter-case": "TOTAL: 3 items\ndone\n",
    "chatter-before": "Testing...\nDone\npassed!Total: 3 items\nDone\n",
    "chatter-after": "Total: 3 items\nDone\nGoodbye\n",
  };

  test.each(Object.entries(excused))(
    "%s excuses its own kind of difference, and no other tolerance does",
    (tolerance, actual) => {
      const others = Object.keys(excused).filter((other) => other !== tolerance && !other.startsWith("chatter"));
      expect(compareOutput(expected, actual, [tolerance])).toEqual([]);
      expect(compareOutput(expected, actual, others)).not.toEqual([]);
    },
  );

  test("all of them together do not excuse a wrong value", () => {
    expect(compareOutput(expected, "noise\nTotal: 4 items\nDone\nnoise", Object.keys(excused))).toEqual([
      { before: [], expected: ["Total: 3 items"], actual: ["Total: 4 items"] },
    ]);
  });

  test("chatter is excused only at the ends of a dialogue", () => {
    const middle = { isFirst: false, isLast: false };
    expect(compareOutput(expected, `debug\n${expected}`, Object.keys(excused), middle)).toHaveLength(1);
  });
});
