import fs from "node:fs";
import { decodePng } from "fairmark";
import { describe, expect, test } from "vitest";
import { buttonsAmong } from "./controls.ts";
import { givenDocuments } from "./documents/document.ts";
import { joinSquares, pixelsOf, WHITE } from "./documents/squares.ts";
import { boxOf, outline, readTable, sceneOf } from "./layout.ts";
import { answerTo } from "./save/answers.ts";
import { paddingBefore } from "./save/picture.ts";
import { samePixels } from "./shred-pictures.ts";
import { judgeSamples } from "./suggest/index.ts";
import { looksIn, marksIn } from "./suggest/marks.ts";
import { imbalance } from "./table.ts";

const documents = givenDocuments();
const table = { top: ["1", "2", "3", "4"], working: ["5"], strips: [["6", "7"], [], ["8"]] };
const { shapes } = sceneOf(table);
const image = (file, row, column) => ({ kind: "image", file, ...boxOf({ row, column }) });
const read = (drawn) => readTable(drawn, ({ file }) => file);

test.each(Object.keys(documents))("the committed %s is what the script draws", async (name) => {
  const folder = `specs/lists-and-stacks/given/DeShredder/${name}`;
  const { shreds } = documents[name];
  expect(fs.readdirSync(folder).filter((file) => /^\d/.test(file))).toHaveLength(shreds.length);
  for (const [index, shred] of shreds.entries()) {
    expect(samePixels(await decodePng(fs.readFileSync(`${folder}/${index + 1}.png`)), shred)).toBe(true);
  }
});

describe("reading the table", () => {
  test("gives back what the starter drew, with an empty strip in its row", () => {
    expect(read(shapes)).toEqual(table);
  });

  test("sees the last picture in a cell, and none that was erased", () => {
    const erased = { ...outline(boxOf({ row: 1, column: 0 }), "#000000"), paint: "erase" };
    expect(read([...shapes, image("9", 0, 0), erased])).toMatchObject({ top: ["9", "2", "3", "4"], working: [] });
  });

  test("tells a suggestion's preview, outside the strip's outline, from a doubled shred", () => {
    expect(imbalance(table, read([...shapes, image("2", 1, 1)]))).toBeUndefined();
    expect(imbalance(table, read([...shapes, image("2", 1, 0)]))).toBe("lost shred 5, and doubled shred 2");
  });
});

test("buttons are known by their labels", () => {
  const roles = {
    "LOAD LIBRARY": "load",
    "Rotate back": "other",
    rotate: "rotate",
    "Save Completed Image": "save",
    "Complete Strip": "complete",
    "Add white padding square": "pad",
    "Show Neighbors": "suggest",
    "Suggestions: off": "suggest",
  };
  const buttons = buttonsAmong(Object.keys(roles).map((label) => ({ kind: "button", id: label, label })));
  expect(Object.fromEntries(buttons.map(({ label, role }) => [label, role]))).toEqual(roles);
});

test.each([
  ["text", "Strip 2 is short. Pad on the left or right?", "left", "right"],
  ["text", "Row 1 has 2 shreds and needs 3. Pad Left or Right?", "Left", "Right"],
  ["text", "Which side (L/R)?", "L", "R"],
  ["text", "Pad (l)eft or (r)ight?", "l", "r"],
  ["text", "Strip 3: type 1 for left, 2 for right", "1", "2"],
  ["number", "Pad right (1) or left (2)?", "2", "1"],
  ["text", "Pad on the left? (y/n)", "y", "n"],
  ["text", "Pad the short strips? Yes or No", "Yes", "Yes"],
  ["boolean", "Pad on the right?", "false", "true"],
  ["text", "File name:", "saved.png", "saved.png"],
])("the %s question %j is answered for either side", (kind, prompt, left, right) => {
  const answers = ["left", "right"].map((side) => answerTo({ kind, prompt, printed: "" }, side));
  expect(answers).toEqual([left, right].map((text) => ({ text, isGuess: false })));
});

test("an answer to a strange question is known to be a guess", () => {
  expect(answerTo({ kind: "number", prompt: "How many squares?", printed: "" }, "left").isGuess).toBe(true);
});

describe("a saved picture", () => {
  const [a, b, c] = documents.shreds0.shreds;
  const [white, black] = [WHITE, 0].map((colour) => pixelsOf(40, 40, () => colour));
  const paddingIn = (...rows) => paddingBefore(joinSquares(rows), [[a, b], [c]]);

  test("may be padded on either side, and have white to spare", () => {
    expect(paddingIn([a, b], [c])).toEqual([0, 0]);
    expect(paddingIn([a, b, white], [white, c], [white])).toEqual([0, 1]);
  });

  test("may not be padded in black, lack a strip, or differ by a pixel", () => {
    expect(paddingIn([a, b], [c, black])).toBeUndefined();
    expect(paddingIn([a, b])).toBeUndefined();
    expect(paddingIn([a, b], [c.with(7, c[7].with(7, 1))])).toBeUndefined();
  });
});

describe("highlights", () => {
  const box = (column, colour) => outline(boxOf({ row: 0, column }), colour);
  const marked = (drawn) => marksIn(looksIn(drawn, 4), looksIn(shapes, 1)[0]).columns;
  const allGreen = table.top.flatMap((file, column) => [image(file, 0, column), box(column, "#00ff00")]);

  test("are the shreds that look different, and a frame drawn twice has none", () => {
    expect(marked([...shapes, box(2, "#00ffff")])).toEqual([2]);
    expect(marked([...shapes, ...shapes])).toEqual([]);
  });

  test("are found though the pen was left green", () => {
    expect(marked([...allGreen, box(1, "#00ff00")])).toEqual([1]);
    expect(marked(allGreen)).toEqual([0, 1, 2, 3]);
  });
});

describe("on the coloured lines", () => {
  const { shreds, solution } = documents.shreds0;
  const column = (shred, x) => shred.map((line) => line.at(x));
  const equal = (one, other, counts = () => true) =>
    one.filter((pixel, y) => pixel === other[y] && counts(pixel)).length;
  const inked = (pixel) => pixel !== WHITE;
  const colours = new Map(shreds.map((shred) => [shred, new Set(shred.flat().filter(inked))]));

  function verdictOn(matches) {
    const pairs = solution.flatMap((row) => row.slice(1).map((next, at) => [shreds[row[at] - 1], shreds[next - 1]]));
    const samples = pairs.map(([last, next]) => {
      const columns = shreds.filter((shred) => shred !== last && matches(last, shred));
      const marks = { columns, styles: 1, areCovered: false };
      return { last: "a", neighbour: "b", candidates: 24, marks, isFound: columns.includes(next), step: {} };
    });
    return judgeSamples(samples)?.kind;
  }

  test.each([
    ["five equal coloured pixels", "right", (a, b) => equal(column(a, -1), column(b, 0), inked) >= 5],
    ["equal edges", "right", (a, b) => equal(column(a, -1), column(b, 0)) === 40],
    ["70 of 80", "right", (a, b) => equal(column(a, -1), column(b, 0)) + equal(column(a, -2), column(b, 1)) >= 70],
    ["three pixels in five", "right", (a, b) => equal(column(a, -1), column(b, 0)) >= 24],
    ["any shared colour", "right", (a, b) => [...colours.get(a)].some((colour) => colours.get(b).has(colour))],
    ["the two left edges", "wrong", (a, b) => equal(column(a, 0), column(b, 0)) >= 20],
    ["the edges the wrong way round", "wrong", (a, b) => equal(column(a, 0), column(b, -1)) >= 30],
    ["anything", "wrong", () => true],
  ])("matching by %s is %s", (_, kind, matches) => {
    expect(verdictOn(matches)).toBe(kind);
  });
});
