import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { referenceOf } from "../../harness/grading/play.ts";
import { withSubmission } from "../../harness/grading/run-checks.ts";
import { loadAssignment } from "../../harness/index.ts";
import { runAgainstFaults } from "../../harness/probes/faults/run.ts";
import { folderWith, projectFiles } from "../../harness/testing/work.ts";
import { CHECKS } from "./cases.ts";

const amida = await loadAssignment("amida");
const withReference = (language, use) => withSubmission(amida, referenceOf(amida, language), "bubblewrap", use);

test("the rubric has the handout's 100 marks", () => {
  expect(Object.fromEntries(amida.items.map(({ id, marks, deducts }) => [id, deducts ? -deducts : marks]))).toEqual({
    nodes: 24,
    lines: 6,
    "add-edge": 10,
    "read-edges": 6,
    "remove-edges": 6,
    "too-close": 6,
    "exit-line": 10,
    tests: 32,
    style: -5,
  });
});

test("a check's weight is its marks, and no mistake costs more than its check is worth", () => {
  for (const { id, marks, checks } of amida.items.filter(({ id }) => id !== "nodes" && id !== "style")) {
    expect([id, checks.reduce((sum, { weight }) => sum + weight, 0)]).toEqual([id, marks]);
  }
  for (const { weight, mistakes } of CHECKS) {
    for (const { cost } of Object.values(mistakes)) expect(cost).toBeLessThanOrEqual(weight);
  }
});

describe.each(Object.keys(amida.languages))("in %s", (language) => {
  test("the reference's tests pass without a fault and fail on each, so every fault differs from it", async () => {
    const options = { readings: ["0 narrow quiet"] };
    const report = await withReference(language, (submission) => runAgainstFaults(submission, [], options));
    expect(report.units.filter(({ outcome }) => outcome !== "passed")).toEqual([]);
    expect([...report.caughtBy.keys()]).toEqual(amida.faults.map(({ id }) => id));
  });

  test("the starter's given files are the reference's", () => {
    const reference = projectFiles(`reference/amida/${language}`);
    const starter = Object.entries(projectFiles(`specs/amida/starter/${language}`));
    const given = starter.filter(([path]) => !/AmidaBoard|README/.test(path));
    expect(given).toHaveLength(6);
    for (const [path, text] of given) expect(text).toBe(reference[path]);
  });

  test("the reference is a game that edits a board and traces a path", async () => {
    const output = await withReference(language, (submission) =>
      submission.session(async (session) => {
        const replies = [];
        for (const command of ["edge 2 33", "unedge 1 30", "trace 1"]) replies.push(await session.type(command));
        return replies.map((reply) => reply.text).join("");
      }),
    );
    expect(output).toContain("Refused: line is too close to existing edge.");
    expect(output).toContain("┗━━━━━");
    expect(output).toContain("Line 1 comes out at line 3.");
  });
});

test("our own Java builds clean under -Xlint:all", () => {
  const sourcesIn = (folder) =>
    Object.keys(projectFiles(folder)).flatMap((path) => (path.endsWith(".java") ? [`${folder}/${path}`] : []));
  const faultInterfaces = ["FaultCode", "FaultContext"].map((name) => `harness/languages/java/runtime/${name}.java`);
  const sources = [...sourcesIn("reference/amida/java"), ...sourcesIn("specs/amida/faults/java"), ...faultInterfaces];
  const flags = ["-Xlint:all,-path", "-encoding", "UTF-8", "-cp", "/usr/share/java/junit4.jar", "-d", folderWith({})];
  const { status, stderr } = spawnSync("javac", [...flags, ...sources], { encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
