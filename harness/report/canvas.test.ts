import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { canvasLines, canvasSvg } from "./canvas.ts";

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

test("the scenes stand side by side, each with the drag, and a student's text stays text", () => {
  const text = canvasSvg(evidence);
  expect(XMLValidator.validate(text)).toBe(true);
  const { svg } = new XMLParser({ ignoreAttributes: false, attributeNamePrefix: "", htmlEntities: true }).parse(text);
  const [expected, actual] = svg.svg;
  expect([expected.y, Number(actual.x) >= Number(expected.width)]).toEqual([actual.y, true]);
  expect([expected.circle.cx, actual.circle.cx, actual.viewBox.split(" ")[0]]).toEqual(["5", "5", "-40"]);
  expect(actual.text["#text"]).toBe('</text><script>"');
});

test("a picture is written once, and only if it is a bitmap", () => {
  expect(canvasSvg(evidence).match(/data:[^;]+/g)).toEqual(["data:image/png"]);
});

test("in text, narrow scenes stand side by side", () => {
  expect(canvasLines(evidence)).toEqual([
    "steps     press ␛[2JGo",
    "canvas    expected    yours",
    "          aa          b",
    "                      ?",
  ]);
});
