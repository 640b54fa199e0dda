/** Verifies each built-in spec in its turn, and runs each reference as a suite. Both read the same grading. */
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { builtInAssignments, loadAssignment } from "../harness/assignment/load.ts";
import { verifyAssignment } from "../harness/authoring/verify.ts";
import { hasTurn } from "../harness/testing/thorough.ts";
import { describeAssignment } from "../harness/vitest.ts";

const due = builtInAssignments().filter((_, index) => hasTurn(index + 1));

describe.each(await Promise.all(due.map((id) => loadAssignment(id))))("$id", (assignment) => {
  const claims = [];
  const languages = Object.values(assignment.languages);
  const inSpec = (folder) => path.resolve(assignment.bundle.folder, folder);
  const resultOf = (folder) => claims.find((claim) => claim.folder === path.resolve(folder)).result;
  const isAutomatic = ({ item }) => !assignment.items.find(({ id }) => id === item).manual;

  beforeAll(async () => {
    for await (const claim of verifyAssignment(assignment)) claims.push(claim);
  });

  test("passes verify", () => {
    const unproved = claims.filter(({ status }) => status !== "holds");
    expect(unproved.map(({ sentence, findings }) => ({ sentence, findings }))).toEqual([]);
    const faults = assignment.faults ? ["faults"] : [];
    const inEachLanguage = ["reference", ...faults, "starter"];
    expect(claims.map(({ kind }) => kind)).toEqual(["marks", ...languages.flatMap(() => inEachLanguage)]);
  });

  test.each(languages)("$reference gets not even advice", ({ reference }) => {
    expect(resultOf(inSpec(reference)).findings.filter(isAutomatic)).toEqual([]);
  });

  test.each(languages)("$starter leaves no check to a person", ({ starter }) => {
    const waiting = resultOf(inSpec(starter)).items.filter(({ manual, pending }) => !manual && pending > 0);
    expect(waiting.map(({ id }) => id)).toEqual([]);
  });

  for (const { reference } of languages) {
    describeAssignment(assignment, path.relative(".", inSpec(reference)), {
      grade: async (_, folder) => resultOf(folder),
    });
  }
});
