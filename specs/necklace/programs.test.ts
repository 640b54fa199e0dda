import { spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { fairmark, folderWith, projectFiles } from "../../harness/testing/work.ts";

test.each(["typescript", "java"])("the %s reference adds, removes and draws beads", (language) => {
  const input = "add 9 20\nadd 2 10\nadd 9 40\nremove 2\nremove 5\nadd 21 5\nadd 3 100\nadd 3\nquit\n";
  const { status, stdout } = fairmark(["play", "necklace", `reference/necklace/${language}`], { input });
  const shown = stripVTControlCharacters(stdout).replaceAll("\r", "");
  expect(status).toBe(0);
  expect(shown).toContain("─█──────████───██────\n 2:10   9:40   9:20\n");
  expect(shown).toContain("─████───██────\n 9:40   9:20\n");
  expect(shown).toContain("No bead has that colour.");
  expect(shown).toContain("There is no colour 21. A colour is from 1 to 20.");
  expect(shown).toContain("There is no size 100.");
  expect(shown).toContain("Give a colour and a size, or neither.");
  expect(shown.split("\n").filter((line) => line.length > 80)).toEqual([]);
  expect(stdout).toContain("\x1b[38;2;");
});

test.each(["typescript", "java"])("the %s starter's given files are the reference's", (language) => {
  const { "README.md": _, ...starter } = projectFiles(`specs/necklace/starter/${language}`);
  const given = Object.entries(starter).filter(([name]) => !name.startsWith("Bead."));
  expect(given).toHaveLength(3);
  expect(projectFiles(`reference/necklace/${language}`)).toMatchObject(Object.fromEntries(given));
});

test("the Java reference builds without warnings and passes its own tests", () => {
  const files = projectFiles("reference/necklace/java");
  const options = { cwd: folderWith(files), encoding: "utf8" } as const;
  const classPath = ["-cp", "/usr/share/java/junit4.jar:."];
  const built = spawnSync("javac", [...classPath, "-Xlint:all,-path", "-Werror", ...Object.keys(files)], options);
  expect(built.status, built.stderr).toBe(0);
  const { stdout } = spawnSync("java", [...classPath, "org.junit.runner.JUnitCore", "NecklaceTest"], options);
  expect(stdout).toContain("OK (6 tests)");
});
