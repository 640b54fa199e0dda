import { expect, test } from "vitest";
import { checkFolder, loadAssignment, loadCourse } from "../../harness/index.ts";
import { folderWith, lossesOf, projectFiles, replacing } from "../../harness/testing/work.ts";

const conga = await loadAssignment("conga");
const withArrows = { ...conga, bundle: { ...conga.bundle, choices: { options: { separator: "=>" } } } };

const reference = projectFiles("reference/conga/typescript");
const arrowTests = {
  ...reference,
  "List.test.ts": reference["List.test.ts"].replaceAll(/=(?=[A-Z$\d-])/g, "=>"),
};

test("work that uses the course's separator earns full marks, its tests included", async () => {
  const files = replacing(arrowTests, "List.ts", "text += `=", "text += `=>");
  const result = await checkFolder(withArrows, folderWith(files));
  expect([lossesOf(result), result.findings]).toEqual([{}, []]);
});

test("the handout's separator is then wrong, and tests that expose it keep their marks", async () => {
  const result = await checkFolder(withArrows, folderWith(arrowTests));
  expect(lossesOf(result)).toEqual({ output: 1.5, requirements: 0.5 });
});

test.each(["", "and", "\n", 3])("%j is refused as a separator", async (separator) => {
  const folder = folderWith({ "course.json": JSON.stringify({ options: { separator } }) });
  await expect(loadCourse(conga, `${folder}/course.json`)).rejects.toThrow(/options.separator: (cannot|must) be/);
});
