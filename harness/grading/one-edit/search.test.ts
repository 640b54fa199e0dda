import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { studentView } from "../../report/student-view.ts";
import { bestIsolation } from "../../sandbox/confine.ts";
import { folderWith } from "../../testing/work.ts";
import { checkFolder, requireHandIn } from "../grade.ts";
import { searchForEdit } from "./search.ts";

async function searched(settings: object, body: string, edits = 100) {
  const checks = [
    { title: "young", call: "free(3)", returns: "True" },
    { title: "at the bound", call: "free(12)", returns: "False", audience: "staff" },
  ];
  const functions = { free: "(age: int) -> bool" };
  const spec = { id: "lab", title: "Lab", functions, items: [{ id: "a", title: "A", marks: 2, checks }], ...settings };
  const assignment = await loadAssignment(folderWith({ "spec.json": JSON.stringify(spec) }));
  const folder = folderWith({ "a.py": `def free(age):\n    return ${body}\n` });
  const setup = { assignment, handIn: await requireHandIn(assignment, folder), isolation: bestIsolation() };
  return { assignment, folder, search: await searchForEdit(setup, { edits, seconds: 3600 }) };
}

test("a student's view has the line and not the edit", async () => {
  const { assignment, folder, search } = await searched({ showEditLine: true }, "age > 12");
  if (search.kind !== "found") throw new Error("no edit was found");
  expect(search.edit.lines).toEqual(["- return age > 12", "+ return age < 12"]);
  const result = { ...(await checkFolder(assignment, folder)), oneEdit: search.edit };
  expect(studentView(result).oneEdit).toEqual({ place: { file: "a.py", line: 2 }, isForStudent: true });
});

test.each([
  ["the spec does not allow it", {}, "age > 12"],
  ["only a hidden check fails", { showEditLine: true }, "age <= 12"],
])("the student is told nothing where %s", async (_, settings, body) => {
  const { search } = await searched(settings, body);
  expect(search.kind === "found" && Object.keys(search.edit)).toEqual(["place", "lines"]);
});

test("the search keeps to its budget", async () => {
  expect((await searched({}, "str(age + 1) * 2", 2)).search).toMatchObject({ kind: "none", tried: 2 });
});
