import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { needsOf } from "../../assignment/needs.ts";
import { everyFileIn, lendPackages } from "../../testing/kits.ts";
import { folderWith } from "../../testing/work.ts";
import { RUNTIME_FOLDER, WORK_FOLDER } from "../places.ts";
import { writeKit } from "./write.ts";

function specWith(checks, files, settings = {}) {
  const items = [{ id: "all", title: "All", marks: 3, checks: checks.map((check) => ({ title: "test", ...check })) }];
  return loadAssignment(
    folderWith({ "spec.json": JSON.stringify({ id: "lab", title: "Lab", items, ...settings }), ...files }),
  );
}

test("a kit runs the public tests, and holds nothing of the hidden ones", async () => {
  const assignment = await specWith(
    [
      { suite: "test_sums.py", weight: 2 },
      { suite: "hidden", audience: "staff" },
    ],
    {
      "test_sums.py": `from gradescope_utils.autograder_utils.decorators import visibility
from sums import twice

def test_one():
    assert twice(1) == 2

@visibility("hidden")
def test_zebra():
    assert twice(987654) == 1975308
`,
      "hidden/test_walrus.py": "from sums import twice\ndef test_walrus():\n    assert twice(876543) > 0\n",
      "reference/sums.py": "def twice(n):\n    return n + n\n",
    },
  );
  const kit = path.join(folderWith({}), "kit");
  await writeKit(assignment, kit);
  const files = everyFileIn(kit);
  expect(
    [...files].filter(([, text]) => /test_zebra|987654|test_walrus|876543/.test(text)).map(([name]) => name),
  ).toEqual([]);
  expect(files.get("README.md")).toContain("python3-pytest");

  lendPackages(path.join(kit, RUNTIME_FOLDER));
  fs.writeFileSync(path.join(kit, WORK_FOLDER, "sums.py"), "def twice(n):\n    return 2\n");
  const { stdout } = spawnSync(process.execPath, ["fairmark.mjs", "check"], { cwd: kit, encoding: "utf8" });
  expect(stdout).toMatch(/1 \/ 1[\s\S]*2 checks worth 2 more marks/);
});

test("a kit is refused where a hidden test cannot be taken out of a public file", async () => {
  const suite = "sums.test.ts";
  const assignment = await specWith(
    [
      { suite, select: "open" },
      { suite, select: "secret", audience: "staff" },
    ],
    {
      [suite]: 'import { test } from "vitest";\ntest("open", () => {});\ntest("secret", () => {});\n',
    },
  );
  await expect(writeKit(assignment, path.join(folderWith({}), "kit"))).rejects.toThrow(
    /give away the hidden test secret/,
  );
});

test("a spec needs the libraries that it names", async () => {
  const libraries = { python: ["numpy"], java: ["assertj"] };
  const assignment = await specWith([{ input: "", output: "" }], {}, { languages: ["python", "java"], libraries });
  expect(Object.keys(needsOf(assignment))).toEqual(expect.arrayContaining(["python3-numpy", "libassertj-core-java"]));
});
