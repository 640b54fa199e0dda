import fs from "node:fs";
import { expect, test } from "vitest";
import { loadCourse } from "../../harness/course/load.ts";
import { checkFolder, loadAssignment } from "../../harness/index.ts";
import { writeKit } from "../../harness/kit/student/write.ts";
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

test("each README in a kit gives the course's separator", async () => {
  const kit = folderWith({});
  await writeKit(conga, kit, { course: { options: { separator: "→" } } });
  for (const language of Object.keys(conga.languages)) {
    const notes = fs.readFileSync(`${kit}/work/${language}/README.md`, "utf8");
    expect(notes).toContain("`→` before each");
    expect(notes).toContain("as in `→Ann→Bob`");
    expect(notes).not.toMatch(/`=|=Ann/);
  }
  expect(fs.readFileSync(`${kit}/README.md`, "utf8")).toContain('Your course sets `separator` to `"→"`. What');
});

test.each([
  ["=>", "`=>` as in `=>Ann=>Bob`"],
  ["$&", "`$&` as in `$&Ann$&Bob`"],
  [" | ", "`  \\|  ` as in `  \\| Ann \\| Bob `"],
  ["`", "`` ` `` as in `` `Ann`Bob ``"],
  [" ", "` ` as in `  Ann Bob `"],
])("a README shows %j as it is", (separator, expected) => {
  expect(conga.options.separator.reword("`=` as in `=Ann=Bob`", separator)).toBe(expected);
});
