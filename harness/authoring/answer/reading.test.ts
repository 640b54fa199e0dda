import { expect, test } from "vitest";
import { languageNamed } from "../init.ts";
import { resultsIn } from "./examples.ts";
import { readAnswer } from "./model-answer.ts";
import { listsInNoOrder, promisedException } from "./promises.ts";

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
