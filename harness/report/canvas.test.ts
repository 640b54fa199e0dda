import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { canvasLines, canvasPanels } from "./canvas.ts";

const pen = { colour: "#000000", lineWidth: 1, paint: "outline" };
const picture = (file, x) => ({ kind: "image", file, x, y: 0, width: 10, height: 10 });
const evidence = {
  kind: "canvas",
  steps: ["press \x1b[2JGo"],
  expected: { shapes: [picture("a.png", 0), picture("a.png", 10)], rows: ["aa"] },
  actual: {
    shapes: [picture("b.svg", 0), { kind: "text", text: '</text><script>"', size: 12, x: 0, y: 9, ...pen }],
    rows: ["b", "?"],
  },
  drag: { from: { x: 5, y: 5 }, to: { x: -30, y: 5 } },
  pictures: { "a.png": "data:image/png;base64,AAAA", "b.svg": "data:image/svg+xml;base64,AAAA" },
};

function parsed({ svg }) {
  expect(XMLValidator.validate(svg)).toBe(true);
  return new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", htmlEntities: true }).parse(svg).svg;
}

test("the scenes share a row and a frame, each with the drag, and a student's text stays text", () => {
  const [[expected, actual], ...others] = canvasPanels(evidence).map((row) => row.map(parsed));
  expect([expected.viewBox, others]).toEqual([actual.viewBox, []]);
  expect([expected.circle.cx, actual.circle.cx, actual.viewBox.split(" ")[0]]).toEqual(["5", "5", "-40"]);
  expect(actual.text["#text"]).toBe('</text><script>"');
});

test("a picture is written once, and only if it is a bitmap", () => {
  const drawn = canvasPanels(evidence).flatMap((row) => row.map(({ svg }) => svg));
  expect(drawn.join("").match(/data:[^;]+/g)).toEqual(["data:image/png"]);
});

test.each([
  [[300, 300, 290], [["before 310", "expected 310", "yours 310"]]],
  [
    [1000, 200, 160],
    [["before 1010"], ["expected 210", "yours 210"]],
  ],
  [
    [1000, 960, 900],
    [["before 1010"], ["expected 1010"], ["yours 1010"]],
  ],
])("scenes %j wide are laid out as %j", (widths, rows) => {
  const [before, expected, actual] = widths.map((width) => ({ shapes: [{ ...picture("a.png", 0), width }], rows: [] }));
  const panels = canvasPanels({ ...evidence, drag: undefined, before, expected, actual });
  expect(panels.map((row) => row.map(({ title, width }) => `${title} ${width}`))).toEqual(rows);
});

test("in text, narrow scenes stand side by side", () => {
  expect(canvasLines(evidence)).toEqual([
    "steps     press ␛[2JGo",
    "canvas    expected    yours",
    "          aa          b",
    "                      ?",
  ]);
});
