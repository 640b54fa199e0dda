import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { FAIRMARK, fairmark } from "../testing/work.ts";

const commands = [...fairmark(["--help"]).stdout.matchAll(/^ {2}fairmark ([\w-]+)/gm)].map(([, name]) => name);

test("--help lists the commands", () => {
  expect(commands).toEqual(expect.arrayContaining(["grade", "check", "export", "completion"]));
});

test.each(commands)("%s --help has an example", (name) => {
  expect(fairmark([name, "--help"]).stdout).toMatch(new RegExp(`^Examples:\\n +fairmark ${name}\\b`, "m"));
});

test("bash completes commands, assignments, options and their values", () => {
  const script = `fairmark() { "$NODE" "$FAIRMARK" "$@"; }
    eval "$(fairmark completion)"
    tab() { COMP_WORDS=(fairmark "$@"); COMP_CWORD=$#; _fairmark_yargs_completions; echo "\${COMPREPLY[*]}"; }
    tab ex; tab check neck; tab export lab --k; tab report marks --format ju; tab init lab --language py; tab check lab ""`;
  const env = { PATH: process.env.PATH, SHELL: "/bin/bash", NODE: process.execPath, FAIRMARK };
  expect(spawnSync("bash", ["--norc", "-c", script], { env, encoding: "utf8" })).toMatchObject({
    stdout: "export\nnecklace\n--kit\njunit\npython\n\n",
    stderr: "",
  });
});
