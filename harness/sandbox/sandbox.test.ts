import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findCatch } from "../languages/cpp/catch-install.ts";
import { toolchainIdentity } from "../languages/registry.ts";
import { sandboxWith, shell, shellCommand, withEnv } from "../testing/shell.ts";
import { folderWith, testSandbox } from "../testing/work.ts";
import { hideFromStudents } from "./hidden.ts";
import { prebuilt } from "./prebuilt.ts";
import { Sandbox } from "./sandbox.ts";
import { readLeftFile } from "./scratch.ts";

describe("what student code can reach", () => {
  test("it works on a copy of its files, which the next run does not see", async () => {
    const sandbox = testSandbox();
    expect((await shell("echo ' and more' >> notes/given.txt; cat notes/given.txt", {}, sandbox)).output).toBe(
      "given and more\n",
    );
    expect((await shell("cat notes/given.txt", {}, sandbox)).output).toBe("given");
  });

  test("it sees no other file, even one that anybody may read", async () => {
    const folder = folderWith({ "other.txt": "secret" });
    fs.chmodSync(folder, 0o755);
    expect((await shell(`cat ${folder}/other.txt`)).output).toContain("No such file");
  });

  test("it is not root, and has none of the grader's environment", async () => {
    process.env.INSTRUCTORS_TOKEN = "secret";
    onTestFinished(() => delete process.env.INSTRUCTORS_TOKEN);
    const { output } = await shell("echo user $(id -u); env; cat /proc/1/environ");
    expect(output).toMatch(/^user [1-9]/);
    expect(output).not.toContain("secret");
  });

  test("it cannot connect to a listener on this machine, as it can without the sandbox", async () => {
    const server = net.createServer((socket) => socket.end("hello"));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const unconfined = new Sandbox("none");
    onTestFinished(() => Promise.all([unconfined.dispose(), server.close()]));
    const connect = `cat < /dev/tcp/127.0.0.1/${server.address().port}`;
    expect((await shell(connect, {}, unconfined)).output).toBe("hello");
    expect((await shell(connect)).output).toContain("Connection refused");
  });

  test("while it is built, it sees neither another submission nor a part that it was not given", async () => {
    withEnv({ FAIRMARK_CACHE: folderWith({}) });
    fs.chmodSync(process.env.FAIRMARK_CACHE, 0o755);
    const part = (name) => prebuilt(name, [], async (draft) => fs.writeFileSync(path.join(draft, "file"), `${name} `));
    const [given, reference] = [await part("given"), await part("reference")];
    const sandbox = testSandbox();
    const other = testSandbox().scratch.folder({ sources: [{ path: "file", text: "other" }] });
    const script = `cat ${given}/file ${reference}/file ${other}/file 2>/dev/null; touch ${given}/new`;
    const build = { ...shellCommand(script), workplace: { folder: sandbox.scratch.folder() }, readable: [given] };
    expect((await sandbox.run(build)).output).toMatch(/^given touch: .*Read-only file system/);
  });

  test("a folder of the instructor's is covered even under /usr, which holds the toolchains", async () => {
    const list = "ls /usr/share/doc/bash | wc -l; touch /usr/share/doc/bash/new";
    expect((await shell(list)).output).toMatch(/^[1-9]/);
    withEnv({ FAIRMARK_HIDDEN: "" });
    hideFromStudents("/usr/share/doc/bash", "/usr/bin");
    expect((await shell(list)).output).toMatch(/^0\n.*Read-only/);
  });

  test("a file that it leaves can be read back, but not through a link, a pipe or past a size", async () => {
    const outside = folderWith({ "marks.txt": "secret" });
    const sandbox = testSandbox();
    const folder = sandbox.scratch.folder();
    const script = `echo kept > out; ln -s ${outside} link; mkfifo pipe; head -c 99 /dev/zero > large`;
    await sandbox.run({ ...shellCommand(script), workplace: { folder } });
    const read = (name) => readLeftFile(folder, name, 50)?.toString();
    expect(["out", "link/marks.txt", "pipe", "large", "absent"].map(read).filter(Boolean)).toEqual(["kept\n"]);
  });
});

describe.each(["bubblewrap", "none"])("with isolation %s", (isolation) => {
  test("nothing that a program inherits depends on the instructor's settings", async () => {
    const script = "id -u; umask; ulimit -s; date +%Z; locale charmap; echo $NODE_OPTIONS$PYTHONPATH$JAVA_TOOL_OPTIONS";
    const observe = async () => {
      const sandbox = sandboxWith(isolation);
      const program = path.join(sandbox.scratch.folder(), "cut");
      fs.copyFileSync("/usr/bin/cut", program);
      const argv = [program, "-d", " ", "-f", "28", "/proc/self/stat"];
      const stackStart = await sandbox.run({ ...shellCommand(""), argv, readable: [program] });
      return (await shell(script, {}, sandbox)).output + stackStart.output;
    };
    const usual = await observe();
    expect(usual).toMatch(/^[1-9]\d*\n0022\n\d+\nUTC\nUTF-8\n\n\d+\n$/);

    const longer = path.join(folderWith({}), "a temporary folder with a much longer name");
    fs.mkdirSync(longer);
    fs.chmodSync(path.dirname(longer), 0o755);
    const odd = { NODE_OPTIONS: "--x", PYTHONPATH: "/x", JAVA_TOOL_OPTIONS: "-x", TZ: "Asia/Tokyo", LC_ALL: "POSIX" };
    withEnv({ ...odd, TMPDIR: longer });
    const umask = process.umask(0o077);
    onTestFinished(() => process.umask(umask));
    expect(await observe()).toBe(usual);
  });
});

describe("a prebuilt part", () => {
  let builds = 0;
  const build = async (folder) => fs.writeFileSync(path.join(folder, "made"), `build ${++builds}`);
  const freshCache = () => {
    builds = 0;
    withEnv({ FAIRMARK_CACHE: folderWith({}) });
  };

  test("is built once, however many ask for it together, and not kept if its build fails", async () => {
    freshCache();
    await expect(prebuilt("part", ["1"], () => Promise.reject(new Error("no compiler")))).rejects.toThrow(
      "no compiler",
    );
    const [first, second] = await Promise.all([prebuilt("part", ["1"], build), prebuilt("part", ["1"], build)]);
    expect([second, builds]).toEqual([first, 1]);
    expect(await prebuilt("part", ["2"], build)).not.toBe(first);
  });

  test.each([
    ["rebuilt if a file is cut short", (file) => fs.truncateSync(file, 2), "build 2"],
    ["rebuilt if a file is gone", (file) => fs.rmSync(file), "build 2"],
    [
      "rebuilt if a file is changed",
      (file) => fs.writeFileSync(file, "build ?") ?? fs.utimesSync(file, 1, 1),
      "build 2",
    ],
    ["kept if it has only been copied", (file) => fs.utimesSync(file, 1, 1), "build 1"],
  ])("is %s", async (_, harm, expected) => {
    freshCache();
    const file = path.join(await prebuilt("part", [], build), "made");
    harm(file);
    await prebuilt("part", [], build);
    expect(fs.readFileSync(file, "utf8")).toBe(expected);
  });
});

test.each([
  ["cpp", findCatch().header],
  ["java", "junit4.jar"],
  ["python", "python3"],
])("the identity of the %s toolchain changes when %s is replaced", (language, replaced) => {
  const before = toolchainIdentity(language);
  expect(toolchainIdentity(language)).toBe(before);
  const { statSync } = fs;
  const spy = vi.spyOn(fs, "statSync");
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementation((file) => ({ ...statSync(file), ...(file.endsWith(replaced) && { mtimeMs: 1 }) }));
  expect(toolchainIdentity(language)).not.toBe(before);
});
