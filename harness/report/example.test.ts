/** Keeps reports/example current. `npm run example` writes it again. */
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { packageRoot } from "../sandbox/package-root.ts";
import { fairmark, folderWith, projectFiles } from "../testing/work.ts";

const SAMPLES = ["cy-madeup", "pia-makebelieve", "wes-figment", "yui-imagined"];
const KEPT = ["index.html", "students/wes-figment.html", "students/yui-imagined.html"];

function handIn(student, sample = student) {
  const files = Object.entries(projectFiles(`submissions/conga/${sample}`));
  return files.map(([name, text]) => [`class/${student}/${name}`, text]);
}

test("the example is what the commands write today", async () => {
  const copied = handIn("zed-duplicate", "pia-makebelieve");
  const noCode = ["class/una-unwritten/excuse.txt", "My laptop is in the canal.\n"];
  const cwd = folderWith(Object.fromEntries([...SAMPLES.flatMap((student) => handIn(student)), ...copied, noCode]));
  const run = (...args) => {
    const { status, stdout, stderr } = fairmark(args, { cwd });
    expect(status, stderr).toBe(0);
    return stdout;
  };
  const example = (name) => path.join(packageRoot, "reports", "example", name);

  run("grade", "conga", "class", "--out", "out", "--jobs", "1");
  // A row typed into marks.csv counts from the next report on.
  const row = "yui-imagined,insert-before-efficiency,0.5,The same slip as in insertAfter: half back.";
  fs.writeFileSync(path.join(cwd, "out", "marks.csv"), `student,item,marks,comment\n${row}\n`);
  run("report", "out");
  for (const name of KEPT) {
    await expect(fs.readFileSync(path.join(cwd, "out", name), "utf8")).toMatchFileSnapshot(example(name));
  }
  await expect(run("report", "out", "--format", "md")).toMatchFileSnapshot(example("class.md"));
});
