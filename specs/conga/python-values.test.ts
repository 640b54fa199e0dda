import { expect, test } from "vitest";
import { checkFolder, loadAssignment, renderStudentMarkdown, renderStudentPage } from "../../harness/index.ts";
import { folderWith, projectFiles } from "../../harness/testing/work.ts";

const whole = await loadAssignment("conga");
const conga = { ...whole, items: whole.items.filter(({ id }) => id === "insert-after") };

async function gradeWith(language, file, find, replacement) {
  const files = projectFiles(`reference/conga/${language}`);
  return checkFolder(conga, folderWith({ ...files, [file]: files[file].replaceAll(find, replacement) }));
}

test.each([
  ["python", "linked_list.py", "return True", "return", ["insert_after", "None", "True"]],
  ["python", "linked_list.py", "return True", "return False", ["insert_after", "False", "True"]],
  ["typescript", "List.ts", "return true", "return null", ["insertAfter", "null", "true"]],
])("in %s, with %s's `%s` made `%s`, values are written as the language writes them", async (...row) => {
  const [language, file, find, replacement, [name, actual, expected]] = row;
  const result = await gradeWith(language, file, find, replacement);
  const call = `${name}("Ann", "Don")`;
  expect(result.findings[0].message).toBe(
    `On the list Ann, Bob, Cy, ${call} returned ${actual}, and should return ${expected}.`,
  );
  // An append has no result, so its line shows none.
  const lines = [`append("Cy")`, `          ${call} returned ${actual}`, `expected  ${expected}`];
  expect(renderStudentMarkdown(result)).toContain(lines.join("\n"));
  const page = renderStudentPage(result);
  expect(page).toContain(`) returned ${actual}</code>`);
  expect(page).toContain(`<dt>Expected</dt><dd><code>${expected}</code>`);
});
