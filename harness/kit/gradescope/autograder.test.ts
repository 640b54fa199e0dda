import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { lendPackages } from "../../testing/kits.ts";
import { folderWith, replacing } from "../../testing/work.ts";
import { writeAutograder } from "./write.ts";

const GREETER = 'print("Hello")\n';
const SPEC = `import { defineAssignment, followTranscript, pass } from "fairmark";
export default defineAssignment({ id: "lab", title: "Lab", languages: ["python"], items: [
  { id: "greets", title: "Greets", marks: 6, checks: [{ id: "hello", title: "hello", run: (it) => followTranscript(it, "Hello\\n") }] },
  { id: "extra", title: "Extra", marks: 4, checks: [{ id: "secret", title: "SECRET", audience: "staff", async run({ code }) {
    if (code[0].text.includes("crash the grader")) process.kill(process.pid, "SIGSEGV");
    if (code[0].text.includes("stall the check")) await new Promise((done) => setTimeout(done, 600_000));
    if (code[0].text.includes("freeze the grader")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    return pass();
  } }] }] });`;

/** Gradescope's folders, open to all as they are there, with the zip unpacked in source/. */
async function mockGradescope(options = {}) {
  const spec = folderWith({ "spec.ts": SPEC, "reference/main.py": GREETER });
  const zip = path.join(spec, "autograder.zip");
  writeAutograder(await loadAssignment(spec), zip, options);
  const entries = unzipSync(fs.readFileSync(zip));
  const users = [{ email: "ada@example.edu", name: "Ada Example", sid: "00417" }];
  const root = folderWith({
    ...Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [`source/${name}`, bytes])),
    run_autograder: entries.run_autograder,
    "results/stdout": "",
    "submission/.keep": "",
    "submission_metadata.json": JSON.stringify({ created_at: "2026-02-04T12:00:00.000000-08:00", users }),
  });
  for (const folder of [".", "source", "results"]) fs.chmodSync(path.join(root, folder), 0o777);
  lendPackages(path.join(root, "source/grader"));

  const run = (program, wrapper = []) => {
    if (program !== undefined) fs.writeFileSync(path.join(root, "submission/main.py"), program);
    const [file, ...args] = [...wrapper, "bash", path.join(root, "run_autograder")];
    const { status, stdout } = spawnSync(file, args, { cwd: "/", encoding: "utf8" });
    expect(status).toBe(0);
    return { log: stdout, ...JSON.parse(fs.readFileSync(path.join(root, "results/results.json"), "utf8")) };
  };
  const shorten = (setting, seconds) => {
    const script = { run: Buffer.from(entries.run_autograder).toString() };
    fs.writeFileSync(path.join(root, "run_autograder"), replacing(script, "run", setting, seconds).run);
  };
  return { root, run, shorten };
}

test("it grades with the course's prices and deadline, and keeps hidden checks hidden", async () => {
  const course = {
    marks: { greets: 16 },
    due: "2026-02-01T23:00:00-08:00",
    late: { percentPerDay: 10 },
    extensions: { 417: "2026-02-03T23:00:00-08:00", "bo@example.edu": "2026-03-01T00:00:00Z" },
  };
  const { run } = await mockGradescope({ course });
  expect(run(undefined)).toMatchObject({ score: 0, output: expect.stringContaining("Nothing could be graded") });
  const results = run(GREETER);
  expect(results.tests.map(({ name, score }) => `${name} ${score}`)).toEqual(["Greets 16", "Extra 4", "Lateness -2"]);
  expect(results.score).toBe(18);
  expect(JSON.stringify(results)).not.toMatch(/secret/i);
});

test.runIf(process.getuid() === 0)(
  "with no sandbox, student code reaches neither the source nor the results",
  async () => {
    const { root, run } = await mockGradescope();
    const program = `import glob, os
attempts = [lambda: open("${root}/source/grader/assignment.zip", "rb"), lambda: open("${root}/results/results.json", "w"),
            lambda: os.rename("${root}/results", "${root}/moved"), lambda: open("${root}/run_autograder", "a")]
for attempt in attempts:
    try:
        attempt()
        print("allowed")
    except PermissionError:
        pass
print(glob.glob("${path.dirname(root)}/fairmark-spec-*/*") or "Hello")`;
    const withoutBubblewrap = [
      "unshare",
      "--mount",
      "sh",
      "-c",
      'mount --bind /dev/null /usr/bin/bwrap && exec "$@"',
      "sh",
    ];
    expect(run(program, withoutBubblewrap)).toMatchObject({ log: "Isolation: none\n", score: 10 });
  },
);

test("there are valid results when the grader crashes, stalls or freezes", async () => {
  const { run, shorten } = await mockGradescope();
  const notGraded = (why) => ({ score: 0, output: expect.stringContaining(why), extra_data: { graded: false } });
  expect(run(`${GREETER}# crash the grader`)).toMatchObject(notGraded("the grader failed"));

  shorten('"570"', "1");
  const stalled = run(`${GREETER}# stall the check`);
  expect(stalled.log).toContain("time ran out");
  expect(stalled.tests[1].name).toBe("Extra (not checked here)");
  expect(stalled.score + stalled.extra_data.pending).toBe(10);

  shorten('"585"', "1");
  expect(run(`${GREETER}# freeze the grader`)).toMatchObject(notGraded("ran out of time"));
});

test("setup.sh installs what the spec's languages need, and grades the reference", async () => {
  const { root } = await mockGradescope();
  const tools = folderWith({
    "apt-get": '#!/bin/sh\necho apt-get "$@"',
    npm: '#!/bin/sh\necho npm "$@"',
    curl: "#!/bin/sh\nexit 1",
  });
  for (const name of fs.readdirSync(tools)) fs.chmodSync(path.join(tools, name), 0o755);
  const env = { ...process.env, PATH: `${tools}:${process.env.PATH}` };
  expect(spawnSync("bash", [path.join(root, "source/setup.sh")], { env, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/install .* bubblewrap python3\nnpm install .*\nThe python reference earns 10 of 10/),
  });
});

/** What setup.sh calls, with stand-ins for every tool that would change this machine. */
function callsOfSetup(entries, nodeVersion) {
  const source = folderWith({ ...entries });
  const standIns = ["apt-get", "npm", "cp"].map((name) => [name, `#!/bin/sh\necho ${name} "$@"`]);
  const tools = folderWith({
    ...Object.fromEntries(standIns),
    node: `#!/bin/sh\necho ${nodeVersion}`,
    curl: "#!/bin/sh\necho download; exit 1",
  });
  for (const name of fs.readdirSync(tools)) fs.chmodSync(path.join(tools, name), 0o755);
  const env = { PATH: `${tools}:${process.env.PATH}`, TMPDIR: tools };
  return spawnSync("bash", [path.join(source, "setup.sh")], { env, encoding: "utf8" }).stdout;
}

async function entriesFor(language) {
  const zip = path.join(folderWith({}), "autograder.zip");
  writeAutograder(await loadAssignment("conga"), zip, { language });
  return unzipSync(fs.readFileSync(zip), { filter: ({ name }) => !/^grader\/(harness|dist)\//.test(name) });
}

test("it brings this machine's JUnit, or asks for vitest, only where students' tests need them", async () => {
  const [java, typescript] = [await entriesFor("java"), await entriesFor("typescript")];
  const api = "junit-jupiter-api.jar";
  expect(fs.readFileSync(`/usr/share/java/${api}`).equals(java[`junit/${api}`])).toBe(true);
  expect(callsOfSetup(java, "v24.0.0")).toMatch(/^cp .*junit\/junit-jupiter-api.jar .*\/usr\/share\/java$/m);
  expect(callsOfSetup(typescript, "v24.0.0")).not.toContain("junit");
  const hasVitest = (entries) => "vitest" in JSON.parse(Buffer.from(entries["grader/package.json"])).dependencies;
  expect([hasVitest(java), hasVitest(typescript)]).toEqual([false, true]);
});

test("setup.sh and `engines` take the versions of Node that yargs does", async () => {
  const enginesOf = (folder) => JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8")).engines.node;
  expect(enginesOf(".")).toBe(enginesOf("node_modules/yargs"));
  const entries = await entriesFor("python");
  const versions = ["v18.20.0", "v20.18.3", "v20.19.0", "v21.7.3", "v22.11.0", "v22.12.0", "v23.0.0"];
  const kept = versions.filter((version) => !callsOfSetup(entries, version).includes("download"));
  expect(kept).toEqual(["v20.19.0", "v22.12.0", "v23.0.0"]);
});
