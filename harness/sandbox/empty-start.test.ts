import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { Channel } from "../languages/channel.ts";
import { Session } from "../terminal/session.ts";
import { sandboxWith, shellCommand } from "../testing/shell.ts";
import { SmallCourse } from "../testing/small-course.ts";
import { keepSpares, Spares } from "./spares.ts";

const FILES = { sources: [{ path: "data/words.txt", text: "own\n" }] };
const PAUSE = "kill -STOP $$";

function startingEmpty(script, limits, files = FILES) {
  return { ...shellCommand(script, limits), workplace: { copyOf: files }, startsEmpty: true };
}

test("a program gets its files, and what was built for it, once it has paused", async () => {
  const sandbox = sandboxWith("bubblewrap");
  const built = sandbox.scratch.folder({ sources: [{ path: "out/made.txt", text: "built\n" }] });
  const script = `ls; echo before; ${PAUSE}; cat data/words.txt ${built}/out/made.txt; echo ${built}/out`;
  const { reply } = await Session.start(sandbox, { ...startingEmpty(script), readable: [`${built}/out`] });
  expect(reply.text).toBe("before\nown\nbuilt\nout\n");
});

test("a server hears no request before its files are there", async () => {
  const script = `read <&4; echo "{\\"words\\": \\"$(cat data/words.txt)\\"}" >&3`;
  const channel = new Channel(sandboxWith("bubblewrap"), startingEmpty(script));
  channel.send(["begin"]);
  expect(await channel.receive()).toEqual({ message: { words: "own" } });
});

test.each([
  ["echo no runtime; exit 3", "no runtime"],
  ["exit 0", "its runtime"],
])("an ending before the pause is not the student's: %s", async (script, cause) => {
  const starting = Session.start(sandboxWith("bubblewrap"), startingEmpty(script));
  await expect(starting).rejects.toThrow(`Student code could not be started (${cause}`);
});

test("files that do not fit are not the student's fault", async () => {
  const files = { sources: [{ path: "big.txt", text: "x".repeat(100_000) }] };
  const starting = Session.start(sandboxWith("bubblewrap"), startingEmpty(PAUSE, { diskBytes: 8192 }, files));
  await expect(starting).rejects.toThrow("the files do not fit in the working folder");
});

test("spares are kept for a kind that comes again, used once, and ended when their kind goes out of use", async () => {
  keepSpares();
  const made = [];
  const start = () => {
    const child = spawn("sleep", ["30"]);
    onTestFinished(() => void child.kill());
    made.push({ pid: child.pid, hasEnded: () => child.signalCode !== null, child, exit: once(child, "exit") });
    return made.at(-1);
  };
  const spares = new Spares(3);
  spares.restock("usual", start);
  expect(spares.take("usual")).toBeUndefined();
  spares.restock("usual", start);
  made[0].child.kill();
  await made[0].exit;
  expect([spares.take("other"), spares.take("usual")]).toEqual([undefined, made[1]]);

  for (const kind of "aabbccdd") spares.restock(kind, start);
  expect(await made[2].exit).toEqual([null, "SIGKILL"]);
  expect([spares.take("usual"), made[1].hasEnded()]).toEqual([undefined, false]);
});

test("in a class, each program finds its own files and terminal, and nothing of the others'", async () => {
  const program = (name) => `import os
seen = [sorted(os.listdir()), os.listdir("/tmp"), "FAIRMARK_PAUSE" in os.environ]
terminals = [number for number in range(3, 100) if os.isatty(number)]
open("/tmp/${name}", "w")
is_alone = seen == [["main.py", "${name}.txt"], [], False] and not terminals
print("Hello, " + input("Name? ") + "!" if is_alone else (seen, terminals))
input("Again? ")
print("Bye")`;
  const students = ["s1", "s2", "s3", "s4"];
  const files = students.flatMap((name) => [
    [`class/${name}/main.py`, program(name)],
    [`class/${name}/${name}.txt`, name],
  ]);
  const course = new SmallCourse(Object.fromEntries(files));
  await course.grade();
  expect(students.map((name) => course.itemOf(name, "greets").status)).toEqual(students.map(() => "passed"));
});

test("a build in a sandbox that was waiting sees its own files and words, and leaves its output in its folder", async () => {
  keepSpares();
  const starts = [];
  for (const word of ["first", "second", "it's $HOME", "two words"]) {
    const sandbox = sandboxWith("bubblewrap");
    const folder = sandbox.scratch.folder({ sources: [{ path: "src/in.txt", text: `${word}\n` }] });
    const before = fs.statSync(folder).ino;
    const { argv, limits } = shellCommand('ls; cat src/in.txt - >out.txt; echo "$1"');
    const command = { argv: [...argv, "sh", word], limits, workplace: { folder }, startsEmpty: true };
    expect((await sandbox.run(command)).output).toBe(`src\n${word}\n`);
    expect(fs.readFileSync(`${folder}/out.txt`, "utf8")).toBe(`${word}\n`);
    starts.push(fs.statSync(folder).ino === before ? "fresh" : "waiting");
  }
  expect(starts).toEqual(["fresh", "fresh", "waiting", "waiting"]);
});
