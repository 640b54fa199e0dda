import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { languageById } from "../languages/registry.ts";
import { started } from "../testing/programs.ts";
import { sandboxWith, shellCommand, withEnv } from "../testing/shell.ts";
import { Announcements, WAIT_MARKER } from "./announcements.ts";
import { Session } from "./session.ts";

beforeEach(() => withEnv({ FAIRMARK_PROC: "off" }));

/** Each asks for two words, with a pause in the middle of its prompt, and then for a line, with no prompt. */
const PROGRAMS = [
  [
    "python",
    "main.py",
    `import sys, time
print("Wor", end="")
time.sleep(2)
first, second = input("ds? ").split()
print(second, first)
print(sys.stdin.readline().strip() + "!")`,
  ],
  [
    "cpp",
    "main.cpp",
    `#include <cstdio>
    #include <iostream>
    #include <unistd.h>
    int main() {
      char first[9], second[9], line[9];
      std::cout << "Wor";
      sleep(2);
      std::printf("ds? ");
      std::cin >> first;
      std::scanf("%8s", second);
      std::cout << second << " " << first << "\\n";
      std::cin.ignore().getline(line, 9);
      std::printf("%s!\\n", line);
    }`,
  ],
  [
    "java",
    "Main.java",
    `public class Main {
      static java.util.Scanner keyboard = new java.util.Scanner(System.in);
      public static void main(String[] args) throws Exception {
        System.out.print("Wor");
        Thread.sleep(2000);
        System.out.print("ds? ");
        String first = keyboard.next();
        System.out.println(keyboard.nextLine().trim() + " " + first);
        System.out.println(keyboard.nextLine() + "!");
      }
    }`,
  ],
  [
    "typescript",
    "main.ts",
    `import { createInterface } from "node:readline/promises";
    const keyboard = createInterface({ input: process.stdin, output: process.stdout });
    process.stdout.write("Wor");
    await new Promise((done) => setTimeout(done, 2000));
    console.log((await keyboard.question("ds? ")).split(" ").reverse().join(" "));
    console.log((await new Promise((done) => keyboard.once("line", done))) + "!");
    keyboard.close();`,
  ],
  [
    "typescript",
    "main.ts",
    `import fs from "node:fs";
    function line(): string {
      const byte = Buffer.alloc(1);
      let text = "";
      while (fs.readSync(0, byte) > 0 && byte[0] !== 10) text += byte;
      return text;
    }
    process.stdout.write("Wor");
    await new Promise((done) => setTimeout(done, 2000));
    process.stdout.write("ds? ");
    console.log(line().split(" ").reverse().join(" "));
    console.log(line() + "!");`,
  ],
];

test.each(PROGRAMS)("without /proc or a sandbox, a %s program announces each wait", async (id, file, code) => {
  // Stillness must not be what lets this pass.
  const { isWaiting } = Announcements.prototype;
  const spy = vi.spyOn(Announcements.prototype, "isWaiting").mockImplementation(function () {
    return isWaiting.call(this, 0);
  });
  onTestFinished(() => spy.mockRestore());

  const session = await started(languageById(id), { [file]: code }, { sandbox: sandboxWith("none") });
  expect(session.reply).toMatchObject({ text: "Words? ", ending: undefined });
  expect(await session.type("one two")).toMatchObject({ text: "two one\n", ending: undefined });
  expect(await session.type("last")).toMatchObject({ text: "last!\n", ending: { kind: "exit", code: 0 } });
  expect(spy).toHaveBeenCalled();
  expect(JSON.stringify(session.events)).not.toContain("7777");
});

test("a program that announces nothing is taken to wait once it is still", async () => {
  const session = await Session.start(sandboxWith("none"), shellCommand('read -p "Name? " name; echo "Hi, $name"'));
  expect(session.reply.text).toBe("Name? ");
  expect((await session.type("Ada")).text).toBe("Hi, Ada\n");
});

test("a marker is heard wherever it is split, and only once", () => {
  for (let at = 1; at < WAIT_MARKER.length; at++) {
    const announcements = new Announcements();
    const waitsAfter = (text) => announcements.hear(Buffer.from(text)) ?? announcements.isWaiting(0);
    expect([waitsAfter(`Name? ${WAIT_MARKER.slice(0, at)}`), waitsAfter(WAIT_MARKER.slice(at))]).toEqual([false, true]);
    announcements.answer();
    expect(waitsAfter("Ada")).toBe(false);
  }
});
