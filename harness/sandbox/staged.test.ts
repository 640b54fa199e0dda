import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { sandboxWith, withEnv } from "../testing/shell.ts";
import { folderWith } from "../testing/work.ts";
import { RUN_LIMITS } from "./limits.ts";
import { staged } from "./staged.ts";

test("a program of the system's is used where it is", async () => {
  expect(await staged("/usr/bin/env")).toEqual({ file: "/usr/bin/env", readable: "/usr/bin/env", env: {} });
});

test("a program runs in the sandbox with the libraries that lie beside it, and sees nothing else of theirs", async () => {
  const root = folderWith({
    "my tools/lib/word.c": 'const char *word(void) { return "linked"; }',
    "my tools/bin/say.c": "int puts(const char *); const char *word(void); int main(void) { puts(word()); }",
  });
  const cwd = path.join(root, "my tools");
  execFileSync("gcc", ["-shared", "-fPIC", "lib/word.c", "-o", "lib/libword.so"], { cwd });
  execFileSync("gcc", ["bin/say.c", "-Llib", "-lword", "-Wl,-rpath,$ORIGIN/../lib", "-o", "bin/say"], { cwd });
  const cache = folderWith({});
  fs.chmodSync(cache, 0o755);
  withEnv({ FAIRMARK_CACHE: cache });

  const { file, readable, env } = await staged(path.join(cwd, "bin", "say"));
  const argv = ["sh", "-c", '"$0"; ls "$1"', file, readable];
  const command = { argv, workplace: { copyOf: {} }, readable: [readable], env, limits: RUN_LIMITS };
  expect((await sandboxWith("bubblewrap").run(command)).output).toBe("linked\nlibword.so\nsay\n");
});
