import fc from "fast-check";
import { expect, test } from "vitest";
import { excerptOf } from "../../terminal/excerpt.ts";
import { firstDifference } from "./match.ts";
import { escapeWildcards } from "./wildcards.ts";

const near = (numberTolerance) => ({ numberTolerance });
const tolerating = (...tolerances) => ({ tolerances });

// Each row has expected text, outputs that match it, and outputs that do not.
test.each([
  ["Hi\n", ["Hi\n", "Hi", "Hi\n\n", "Hi \n \n"], [" Hi\n", "hi\n", "\nHi\n", "Hi\nBye\n", ""]],
  ["Hi \n", ["Hi \n", "Hi \n\n"], ["Hi\n", "Hi  \n"], { exact: true }],
  ["Sum: {{*}}", ["Sum:", "Sum: ", "Sum: 3 "], ["Sum:3"]],
  ["a\n{{*}}", ["a", "a\nb"], ["a\nb\nc"]],
  ["{{*}}\nb", ["b", "a\nb"], ["a\na\nb"], tolerating("blank-lines")],
  ["caf\u00e9", ["cafe\u0301"], ["cafe"]],
  ["Took {{*}} ms", ["Took 12 ms", "Took  ms"], ["Took 12\n ms", "Took 12 ms!"]],
  ["a\n{{...}}\nz", ["a\nz", "a\nb\nz\nz"], ["a\nz\nb", "b\nz", "a"]],
  ["{{...}}\nb\nc\n{{...}}", ["b\nb\nc", "b\nc\nd"], ["b\nx\nc"]],
  ["Roll {{/[1-6]/}}, {{/yes|no/i}}.", ["Roll 3, NO."], ["Roll 7, no.", "Roll 33, no.", "Roll 3, yesno."]],
  ["{{/\\d{2}/}}:{{/(a)\\1/}}", ["12:aa"], ["1:aa", "12:a"]],
  ["pi {{3.14 ± 0.01}}", ["pi 3.15", "pi 3.13", "pi 314e-2"], ["pi 3.16", "pi -3.14", "pi NaN", "pi "]],
  ["{{*}}{{5 +- 10%}}{{*}}", ["1 2 5.4 9"], ["15", "1 2 9", "5.6", "1.5", "-5"]],
  ["{{1,2},{3,4}} \\{{*}}", ["{{1,2},{3,4}} {{*}}"], ["{{1,2},{3,4}} x"]],
  ["x=0.3, y=-2.", ["x=0.4, y=-2.0.", "x=.25, y=-1.9."], ["x=0.41, y=-2.", "x=0.3, y=2.", "z=0.3, y=-2."], near(0.1)],
  ["200 to 1-2", ["202 to 1-2"], ["203 to 1-2", "200 to 1 2"], near("1%")],
  ["at 1.2.3 on 25.12.2026", ["at 1.2.3 on 25.12.2026"], ["at 1.2.9 on 25.12.2026"], near(0.01)],
  ["a b\nc", ["a b  \nc\t"], ["a  b\nc", " a b\nc"], tolerating("trailing-spaces")],
  ["Sum: {{3 ± 0}} {{4 ± 0}}", [" SUM:3   4 "], ["Sum: 34"], tolerating("spacing", "letter-case")],
  ["a\n\nb", ["\na\nb"], ["ab"], tolerating("blank-lines")],
  ["Name?", ["Welcome\nName?", "Welcome!Name?"], ["Name?\nmore"], tolerating("chatter-before")],
  ["Bye\n", ["Bye\nmore\n"], ["first\nBye\n"], tolerating("chatter-after")],
])("%j", (expected, matching, others, options = {}) => {
  const matches = (actual) => firstDifference(expected, actual, options) === undefined;
  expect([...matching, ...others].filter(matches)).toEqual(matching);
});

test("a difference runs from where the texts part to where they agree again", () => {
  expect(firstDifference("a\n{{*}}!\nc\nd\n", "a\nb!\nx\ny\nd\n")).toMatchObject({
    before: ["a", "b!"],
    expected: ["c"],
    actual: ["x", "y"],
  });
});

test.each([
  ["{{*}}!\n{{...}}", ["‹any text›!", "‹any lines›"]],
  ["pi {{3.14 ± 0.01}}", ["pi ‹3.14, give or take 0.01›"]],
  ["Roll {{/[1-6]/}}", ["Roll ‹one of 1 to 6›"]],
  ["{{/yes|no/i}}", ['‹"yes" or "no", in either case›']],
  ["{{/-?\\d+/}}", ["‹a whole number›"]],
  ["{{/\\d{2}:\\d\\d( pm)?/}}", ['‹a digit (2 times), then ":", then a digit, then a digit, then perhaps " pm"›']],
])("%j is shown in words", (expected, shown) => {
  expect(firstDifference(expected, "other")?.expected).toEqual(shown);
});

test("a long line is shown at the place where it differs, past what the tolerances excuse", () => {
  const numbers = (separator, at) => Array.from({ length: 300 }, (_, n) => (n === 250 ? at : n + separator)).join(" ");
  const shown = excerptOf(firstDifference(numbers(".0", "right"), numbers(".00", "wrong"), near(0)));
  expect(shown.expected).toEqual([expect.stringMatching(/^….* 249\.0 right 251\.0 .*…$/)]);
  expect(shown.actual).toEqual([expect.stringMatching(/^….* 249\.00 wrong 251\.00 .*…$/)]);
});

test("any output matches its own recording", () => {
  const pieces = fc.constantFrom("{{", "}}", "*", "...", "/", "\\", "1", "±", "\n", " ", "(", "{{*}}", "{{...}}");
  const outputs = fc.array(pieces, { maxLength: 12 }).map((parts) => parts.join(""));
  const matchesItself = (output) => firstDifference(escapeWildcards(output), output, near(0.1)) === undefined;
  fc.assert(fc.property(outputs, matchesItself), { seed: 1, numRuns: 500 });
});
