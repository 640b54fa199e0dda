import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { loadAssignment } from "../../assignment/load.ts";
import { initAssignment } from "../../authoring/init.ts";
import { checkFolder } from "../../grading/grade.ts";
import { everyFileIn, lendPackages, squeezed } from "../../testing/kits.ts";
import { fairmark, folderWith } from "../../testing/work.ts";
import { openKit, workFolderIn } from "./open.ts";
import { writeKit } from "./write.ts";

const HIDDEN = `import { fail } from "fairmark";
import data from "./cases.json";
export const mistakes = { "secret-slip": { cost: 1, hint: "SECRET hint" } };
export const checks = data.map((input) => ({ id: "secret-" + input.length, title: "SECRET title", audience: "staff",
  weight: 3, hint: "SECRET hint", run: () => fail({ message: input }) }));
export const item = { id: "extra", title: "Extra", marks: 5, checks };
export const input = data[0];`;

function codeSpec({ imports = "", check = "...checks" } = {}) {
  return folderWith({
    "spec.ts": `import { defineAssignment, fail, pass } from "fairmark";
      import { checks, item, mistakes } from "./hidden/checks.ts"; ${imports}
      // SECRET remark
      export default defineAssignment({ id: "lab", title: "Lab", seed: 7, mistakes, languages: ["python", "typescript"],
        options: { word: { default: "one", description: "The word." } },
        items: [{ id: "main", title: "Main", marks: 4, checks: [{ id: "open", title: "open", run: (submission) =>
          submission.materials.text("data/word.txt") === submission.option("word") && submission.seed === 7
            ? pass() : fail({ message: "no" }) }, ${check}] }, item] });`,
    "hidden/checks.ts": HIDDEN,
    "hidden/cases.json": '["SECRET input"]',
    "data/word.txt": "two",
    "data/unused.txt": "SECRET notes",
    "extensions.csv": "SECRET student",
    "wrong/near/main.py": "SECRET = 1",
    "reference/python/main.py": "SECRET = 2",
    "reference/typescript/model.ts": "export const model = 'SECRET';",
    "starter/python/main.py": "pass\n",
    "starter/python/README.md": "fairmark check lab\n",
    "starter/typescript/main.ts": "export {};\n",
  });
}

async function kitOf(spec, options = {}) {
  const kit = path.join(folderWith({}), "kit");
  await writeKit(await loadAssignment(spec), kit, options);
  return kit;
}

const filesWith = (kit, pattern) =>
  [...everyFileIn(kit)].filter(([name, text]) => pattern.test(`${name}\n${text}`)).map(([name]) => name);

describe("a kit of a spec.ts", () => {
  test("has the course's prices and options, and nothing hidden, of an answer, or about students", async () => {
    const course = {
      marks: { main: 8 },
      costs: { "secret-slip": 2 },
      waive: ["main/secret-12"],
      options: { word: "two" },
      seed: 987654321,
      excused: ["SECRET student"],
      extensions: { "SECRET student": "2026-01-01T00:00:00Z" },
    };
    const spec = codeSpec();
    const kit = await kitOf(spec, { course });
    expect(filesWith(spec, /SECRET/).length).toBeGreaterThan(6);
    expect(filesWith(kit, new RegExp(`SECRET|secret-(12|slip)|987654321|${path.basename(spec)}`))).toEqual([]);

    const opened = await openKit(kit);
    const result = await checkFolder(opened.assignment, path.join(kit, "work/python"), { course: opened.course });
    expect(result).toMatchObject({ score: 2, possible: 2, pending: 0 });
    expect(opened.caveat).toContain(
      "Hidden checks remain (2 checks worth 11 more marks), so the final mark can differ",
    );
    const files = everyFileIn(kit);
    expect(files.get("README.md")).toMatch(/`word` to `"two"`.*\| Main \| 8 \| 2 \|\n\| Extra \| 5 \| 0 \|.*WSL/s);
    expect(files.get("work/python/README.md")).toBe("node ../../fairmark.mjs check lab\n");
    expect(JSON.parse(files.get(".devcontainer/devcontainer.json")).onCreateCommand).toMatch(/install .*python3/);

    const work = (from) => path.relative(kit, workFolderIn(kit, opened.assignment, path.join(kit, from)));
    fs.appendFileSync(path.join(kit, "work/typescript/main.ts"), "// begun\n");
    expect([work("."), work("work/python")]).toEqual(["work/typescript", "work/python"]);
  });

  test.each([
    [{ check: '{ id: "inline", title: "x", audience: "staff", run: pass }' }, /give away the code of main\/inline/],
    [{ imports: 'import { input } from "./hidden/checks.ts"; void input;' }, /line 2 .* takes `input` from hidden\//],
    [{ imports: 'import { model } from "./reference/typescript/model.ts"; void model;' }, /part of an answer/],
  ])("is refused where it would leak: %j", async (parts, message) => {
    await expect(kitOf(codeSpec(parts))).rejects.toThrow(message);
  });

  test("is refused if the starter is the answer, or the folder is in use", async () => {
    const spec = codeSpec();
    await expect(writeKit(await loadAssignment(spec), spec)).rejects.toThrow(/already holds something/);
    await expect(writeKit(await loadAssignment(spec), `${spec}/spec.ts/kit`)).rejects.toThrow(/Cannot write the kit/);
    fs.writeFileSync(path.join(spec, "starter/python/main.py"), "# Your turn.\r\n\r\nSECRET = 2  # two\r\n");
    await expect(kitOf(spec)).rejects.toThrow(/whole python reference, in starter.python.main.py/);
  });

  test("leaves out an editor's backups, and says so", async () => {
    const spec = codeSpec();
    const backups = [
      "main.py~",
      "main.py.bak",
      "main.py.orig",
      "main.py.~2~",
      "#main.py#",
      "main.py.save.1",
      "main.bak.py",
    ];
    backups.push("main_LOCAL_4242.py", "main - Copy.py", "main copy 2.py", "src.old/main.py");
    const kept = ["backup.py", "old_faithful.txt", "deep_copy.py", "game.saved", "origin.py"];
    for (const name of [...backups, ...kept]) {
      const file = path.join(spec, "starter/python", name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, kept.includes(name) ? "pass\n" : "SECRET = 3\n");
    }
    const kit = path.join(folderWith({}), "kit");
    const written = await writeKit(await loadAssignment(spec), kit);
    expect(written.backups.toSorted()).toEqual(backups.map((name) => `starter/python/${name}`).sort());
    expect(filesWith(kit, /SECRET/)).toEqual([]);
    expect(fs.readdirSync(path.join(kit, "work/python")).sort()).toEqual(["README.md", "main.py", ...kept].sort());
  });

  test.each([
    ["--kit", "/proc/absent/kit"],
    ["--gradescope", "/proc/absent/lab.zip"],
  ])("is refused at once where %s names a folder that cannot be made", (option, place) => {
    const { status, stderr } = fairmark(["export", codeSpec(), option, place], {
      timeout: 60_000,
      killSignal: "SIGKILL",
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/Cannot write .*\/proc\/absent/)]);
  });

  test("is never made, nor anything graded, with a check in hidden/ that students would see", async () => {
    const spec = codeSpec();
    fs.writeFileSync(path.join(spec, "hidden/checks.ts"), HIDDEN.replace('audience: "staff",', ""));
    await expect(loadAssignment(spec)).rejects.toThrow("Students would see the check `secret-12` of hidden/checks.ts");
  });
});

test.each([
  [{ given: "extra" }, /whole python reference, in extra.answer.txt/],
  [{ filesGiven: { "a.py": { file: "reference/main.py" } } }, /whole python reference, in a.py/],
  [{ given: "reference" }, /every submission would be given reference/],
])("the reference does not reach a kit through %j", async (settings, message) => {
  const items = [{ id: "runs", title: "Runs", marks: 1, checks: [{ title: "runs", transcript: "1\n" }] }];
  const spec = folderWith({
    "spec.json": JSON.stringify({ id: "lab", title: "Lab", items, ...settings }),
    "reference/main.py": "print(1)\n",
    "extra/answer.txt": "print(1)\n",
  });
  await expect(kitOf(spec)).rejects.toThrow(message);
});

test("a kit's workflows install what the spec needs, and pass only on work that does", async () => {
  const spec = path.join(folderWith({}), "lab");
  initAssignment(spec, "c");
  const kit = await kitOf(spec, { language: "c" });
  const read = (name) => parse(fs.readFileSync(path.join(kit, name), "utf8"));
  const { script } = read(".gitlab-ci.yml").check;
  expect(read(".github/workflows/check.yml").jobs.check.steps.flatMap(({ run }) => run ?? [])).toEqual(script);
  expect(script[0]).toMatch(/apt-get install .* gcc libc6-dev$/);
  expect(everyFileIn(kit).get("README.md")).toContain("apt-get install gcc libc6-dev");

  lendPackages(path.join(kit, ".fairmark"));
  const statusOfPush = () => spawnSync("sh", ["-c", script[1]], { cwd: kit }).status;
  expect(statusOfPush()).toBe(1);
  fs.copyFileSync(path.join(spec, "reference/main.c"), path.join(kit, "work/main.c"));
  expect(statusOfPush()).toBe(0);
});

test("a kit of a spec.json runs with one command, on each save, and gives nothing away", async () => {
  const spec = path.join(folderWith({}), "lab");
  initAssignment(spec, "python");
  const written = JSON.parse(fs.readFileSync(path.join(spec, "spec.json"), "utf8"));
  written.items[0].checks.push({ title: "SECRET title", audience: "staff", hint: "SECRET", transcript: "SECRET\n" });
  fs.writeFileSync(path.join(spec, "spec.json"), JSON.stringify(written));
  const kit = await kitOf(spec);
  const [answer, hidden] = ["reference/main.py", "hidden/another-name.txt"].map((name) =>
    fs.readFileSync(path.join(spec, name), "utf8"),
  );
  const everything = squeezed([...everyFileIn(kit).values()].join(""));
  expect(["SECRET", answer, hidden].filter((secret) => everything.includes(squeezed(secret)))).toEqual([]);
  expect(everyFileIn(kit).get("README.md")).toMatch(/^# lab\n\nWrite a program that asks for a name/);
  lendPackages(path.join(kit, ".fairmark"));

  const watcher = spawn(process.execPath, ["fairmark.mjs", "check", "--watch", "--json"], { cwd: kit });
  onTestFinished(() => void watcher.kill());
  const lines = createInterface({ input: watcher.stdout })[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  expect(await next()).toMatchObject({
    score: 0,
    findings: expect.arrayContaining([expect.objectContaining({ id: "check-failed" })]),
  });
  // As an editor saves: to another name, and then over the file.
  fs.writeFileSync(path.join(kit, "work/.draft"), answer);
  fs.renameSync(path.join(kit, "work/.draft"), path.join(kit, "work/main.py"));
  const { score, possible, notes } = await next();
  expect([score > 0, score, notes.at(-1)]).toEqual([true, possible, expect.stringMatching(/Hidden checks remain/)]);

  const installed = fairmark(["check"], { cwd: path.join(kit, "work") });
  expect(installed).toMatchObject({ status: 0, stdout: expect.stringMatching(/final mark can differ\.\n$/) });
  expect(fairmark(["check"], { cwd: spec })).toMatchObject({ status: 2, stderr: expect.stringContaining("Name an") });
});
