import { expect, test } from "vitest";
import { checkFolder, loadAssignment } from "../../harness/index.ts";
import { folderWith, projectFiles, replacing } from "../../harness/testing/work.ts";

test("a fault that no situation shows is found by random calls, and shrunk to one edge", async () => {
  const strays = "if (height > 110 && height < 140 && height % 10 > 0) return 0;";
  const files = replacing(
    projectFiles("reference/amida/typescript"),
    "AmidaBoard.ts",
    "height = Math.min(left, right);",
    `height = Math.min(left, right);\n      ${strays}`,
  );
  const { findings } = await checkFolder(await loadAssignment("amida"), folderWith(files));
  expect(findings.map(({ id }) => id)).toEqual(["wrong-exit"]);
  expect(findings[0].evidence[0].calls.map(({ name }) => name)).toEqual(["addLine", "addLine", "addEdge", "exitLine"]);
});
