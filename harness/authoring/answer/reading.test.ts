import { expect, test } from "vitest";
import { languageNamed } from "../init.ts";
import { resultsIn } from "./examples.ts";
import { guessFairInputs } from "./fair-values.ts";
import { readAnswer } from "./model-answer.ts";
import {
  leavesTiesOpen,
  listsInNoOrder,
  promisedException,
  promisesOnlyASign,
  sparesArguments,
  statedRules,
} from "./promises.ts";
import { usedTypesIn } from "./python-types.ts";
import { signatureOf } from "./signature.ts";

function answerIn(language, text) {
  const own = languageNamed(language);
  return readAnswer(own, [{ path: `main${own.extensions[0]}`, text }]);
}

test("a result is stated only by a call that stands by itself", () => {
  const text = ">>> twice(3)\n6\nassert twice(4) == 8\n`twice(5)` returns 10.\nassert twice(1) + twice(2) == 6\n";
  expect(resultsIn(`${text}>>> str(twice(7))\n'14'\n`, "twice", true)).toEqual([
    { args: [3n], value: 6n },
    { args: [4n], value: 8n },
    { args: [5n], value: 10n },
  ]);
});

test.each([
  ["The guests.", "new ArrayList<>(ages.keySet())", true],
  ["The guests, in the order that they came.", "new ArrayList<>(ages.keySet())", false],
  ["The guests.", "new ArrayList<>(queue)", false],
])("a method that says %j and gives %s", async (doc, body, isUnordered) => {
  const text = `class A {\nMap<String, Integer> ages = null;\n/** ${doc} */\nList<String> all() { return ${body}; }\n}`;
  const answer = await answerIn("java", text);
  expect(listsInNoOrder(answer, answer.routines[0], { kind: "list", of: { kind: "str" } })).toBe(isUnordered);
});

test.each([
  ["Raises ValueError.", "ValueError"],
  ["Refuses an empty list.", undefined],
])("the exception of a function that says %j", async (doc, promised) => {
  const answer = await answerIn("python", `def f(xs):\n    """${doc}"""\n    raise ValueError("empty")\n`);
  expect(promisedException(answer, answer.routines[0])).toBe(promised);
});

test.each([
  [promisesOnlyASign, "Like strcmp: negative, zero or positive.", true],
  [promisesOnlyASign, "Compares them: negative (-1), zero or positive (1).", false],
  [promisesOnlyASign, "The number of negative, zero and positive items.", false],
  [leavesTiesOpen, "If several tie, any of them may be returned.", true],
  [leavesTiesOpen, "If several tie, the first is returned.", false],
  [sparesArguments, "The median. Do not change the list.", true],
  [sparesArguments, "Changes the list, and does not return it.", false],
])("%o of a function that says %j", (reads, doc, answer) => {
  expect(reads({ name: "f", doc })).toBe(answer);
});

test("a list that may hold its like gets a type", async () => {
  const text =
    "def flat(items):\n    out = []\n    for x in items:\n        out.extend(flat(x))\n        out.append(x)\n    return out\n";
  expect((await usedTypesIn({ path: "a.py", text })).get(0).get("items").kind).toBe("list");
});

test.each([
  ["('Bo', 'art')", true],
  ["('Al', 'art')", undefined],
])(
  "with an example that ends in the row %s, a subject is one of the table's, and distinct is %s",
  async (row, distinct) => {
    const example = `# takers('art', [('Al', 'art'), ('Al', 'law'), ${row}])`;
    const answer = await answerIn(
      "python",
      `def takers(subject, rows):\n    return [n for n, s in rows if s == subject]\n${example}\n`,
    );
    const { params, examples } = await signatureOf(answer, answer.routines[0]);
    const { subject, rows } = guessFairInputs(answer, answer.routines[0], params, examples).inputs;
    expect([subject, rows.distinct]).toEqual([{ oneOf: ['"art"', '"law"'] }, distinct]);
  },
);

test("each entry of a handout's list is about its own function, with its bounds and its rules", async () => {
  const text = `def grade(score):\n    return score >= 40
def best(marks):\n    return max(marks.values())
def power(n):\n    return 2 * power(n - 1) if n else 1
def share(bill, people):\n    return round(bill * 1.01 / people, 2)\n`;
  const brief = `1. \`grade(score)\`: score is from 0 to 100.
2. \`best(marks)\`: there is at least one student. Do not use \`max\` or \`sorted\`, but use a loop.
3. \`power(n)\`: n is between 0 and 9. It must be recursive.`;
  const answer = await readAnswer(languageNamed("python"), [{ path: "a.py", text }], brief);
  const guessed = async (routine) =>
    guessFairInputs(answer, routine, (await signatureOf(answer, routine)).params, []).inputs;
  expect(await Promise.all(answer.routines.map(guessed))).toMatchObject([
    { score: { min: 0, max: 100 } },
    { marks: { notEmpty: true } },
    { n: { max: 9 } },
    { bill: { noRoundingTies: true } },
  ]);
  expect(answer.routines.map((routine) => statedRules(answer, routine))).toEqual([
    {},
    { forbid: { calls: ["sorted"] } },
    { require: { recursion: true } },
    {},
  ]);
});
