import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { fairmark, folderWith } from "../../testing/work.ts";

const SPEC = `{
  "id": "lab", "title": "Lab",
  "items": [{ "id": "top", "title": "Top", "marks": 2, "checks": [
    { "title": "some", "call": "top([1, 5, 2])", "returns": "5" }
  ] }]
}`;
const RIGHT =
  "def top(values: list[int]) -> int | None:\n    if not values:\n        return None\n    return max(values)\n";
const ZERO = "def top(values):\n    return max(values, default=0)\n";

test("a shared difference is shrunk and grouped, and the spec remembers what is decided", () => {
  const cwd = folderWith({
    "lab/spec.json": SPEC,
    "lab/reference/lab.py": RIGHT,
    "class/ada/lab.py": ZERO,
    "class/bo/lab.py": ZERO,
    "class/cy/lab.py": RIGHT,
    "class/di/lab.py": "def top(values):\n    return 0\n",
  });
  const run = (...words) => fairmark(words, { cwd });
  const search = () => run("strengthen", "lab", "class", "--runs", "60").stdout;
  const file = path.join(cwd, "lab/spec.json");

  const found = search();
  expect(found).toContain("Of 4 students, 3 had full marks. 2 of them differed");
  expect(found).toContain("2 students returned 0 for top([]), where values is empty. The reference returned None.");
  expect(found).toMatch(/ada and bo\n.*the handout or the reference may be at fault/);
  expect(fs.readFileSync(file, "utf8")).toBe(SPEC);

  expect(run("strengthen", "lab", "--unfair", "top([])", "--like", "values is long").status).toBe(2);
  run("strengthen", "lab", "--unfair", "top([])", "--like", "values is empty");
  expect(search()).toContain("No input was found");
  expect(run("strengthen", "lab", "--accept", "top([])").stderr).toContain("top([]) has been ruled out");

  fs.writeFileSync(file, SPEC);
  run("strengthen", "lab", "--accept", "top([])");
  expect(fs.readFileSync(file, "utf8")).toContain(
    '"5" },\n    { "title": "added case 1", "call": "top([])", "audience"',
  );
  expect(run("check", "lab", "class/ada").stdout).toContain("Total: 1 / 2");
  expect(run("strengthen", "lab", "--unfair", "top([])").stderr).toContain('The check "added case 1" has this input');
});
