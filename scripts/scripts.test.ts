import fs from "node:fs";
import { expect, test } from "vitest";
import { importBuilt } from "./dist.mjs";

// No type checker sees across the build.
test.each(["demo.mjs", "setup.mjs"])("%s takes only names that the build exports", async (script) => {
  const uses = [...fs.readFileSync(`scripts/${script}`, "utf8").matchAll(/\{ (.*) \} = await importBuilt\("(\w+)"\)/g)];
  expect(uses).not.toEqual([]);
  for (const [, names, entry] of uses) {
    expect(Object.keys(await importBuilt(entry))).toEqual(expect.arrayContaining(names.split(", ")));
  }
});
