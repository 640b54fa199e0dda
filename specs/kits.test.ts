import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { builtInAssignments, loadAssignment } from "../harness/assignment/load.ts";
import { checkFolder } from "../harness/grading/grade.ts";
import { openKit } from "../harness/kit/student/open.ts";
import { writeKit } from "../harness/kit/student/write.ts";
import { everyFileIn, squeezed } from "../harness/testing/kits.ts";
import { hasTurn, IS_THOROUGH } from "../harness/testing/thorough.ts";
import { folderWith, lossesOf } from "../harness/testing/work.ts";

const LINES_IN_A_PASSAGE = 3;
const SHORTEST_LINE = 12;
/** Conga's has tests that miss faults, which a kit has to put round the student's own class. */
const FAULTY = {
  amida: "bo-sample",
  carousel: "jo-specimen",
  conga: "tia-phantom",
  "lists-and-stacks": "di-madeup",
  necklace: "gus-imaginary",
};

const textOf = (folder) => squeezed([...everyFileIn(folder).values()].join("\n"));

/** Passages of the references, in every language, that the starters and given files do not have. */
function answersOf(id) {
  const given = ["starter", "given", "library"].map((name) => `specs/${id}/${name}`).filter((it) => fs.existsSync(it));
  const open = given.map(textOf).join("");
  const passages = [...everyFileIn(`reference/${id}`).values()].flatMap((text) => {
    const lines = text
      .split("\n")
      .map(squeezed)
      .filter((line) => line !== "");
    const starts = lines.map((_, index) => index).filter((index) => index % LINES_IN_A_PASSAGE === 0);
    return starts
      .map((start) => lines.slice(start, start + LINES_IN_A_PASSAGE))
      .filter(
        (passage) =>
          passage.filter((line) => line.length >= SHORTEST_LINE && !/^(import|#include|from)/.test(line)).length > 1,
      );
  });
  return passages.map((lines) => lines.join("")).filter((passage) => !open.includes(passage));
}

/** An assignment of several programs has a file of expected marks for each. */
function expectedLosses(id) {
  const files = fs.readdirSync(`specs/${id}`, { recursive: true }).filter((name) => name.endsWith("sample-class.json"));
  const classes = files.map((name) => JSON.parse(fs.readFileSync(`specs/${id}/${name}`, "utf8")));
  return Object.assign({}, ...classes.map((students) => students[FAULTY[id]].loses));
}

describe.each(builtInAssignments())("the kit of %s", (id) => {
  test.runIf(hasTurn(builtInAssignments().indexOf(id)))(
    "holds nothing of a reference, and marks as the course does",
    async () => {
      const kit = path.join(folderWith({}), "kit");
      await writeKit(await loadAssignment(id), kit);
      const [answers, everything] = [answersOf(id), textOf(kit)];
      expect(answers.length).toBeGreaterThan(20);
      expect(answers.filter((passage) => everything.includes(passage))).toEqual([]);
      // All else that a student installs is these, which are other people's.
      const { dependencies } = JSON.parse(fs.readFileSync(path.join(kit, ".fairmark/package.json"), "utf8"));
      expect(Object.keys(JSON.parse(fs.readFileSync("package.json", "utf8")).dependencies)).toEqual(
        expect.arrayContaining(Object.keys(dependencies)),
      );

      const { assignment } = await openKit(kit);
      const lossesIn = async (folder) => {
        const result = await checkFolder(assignment, folder);
        return lossesOf({ items: result.items.filter(({ manual }) => !manual) });
      };
      expect(await lossesIn(`submissions/${id}/${FAULTY[id]}`)).toEqual(expectedLosses(id));
      if (IS_THOROUGH) expect(await lossesIn(`reference/${id}/typescript`)).toEqual({});
    },
  );
});

test("a kit with no faults has none of their code, and leaves a student's tests unchecked", async () => {
  const kit = path.join(folderWith({}), "kit");
  await writeKit(await loadAssignment("amida"), kit, { faults: false, language: "typescript" });
  expect(textOf(kit)).not.toContain("FaultyBoard");
  const { assignment } = await openKit(kit);
  const onlyTests = { ...assignment, items: assignment.items.filter(({ id }) => id === "tests") };
  expect(lossesOf(await checkFolder(onlyTests, path.join(kit, "work")))).toEqual({ tests: "error" });
});
