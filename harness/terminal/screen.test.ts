import { expect, onTestFinished, test } from "vitest";
import type { SessionEvent } from "../result/session.ts";
import { type Frame, Screen } from "./screen.ts";
import { columnAt } from "./width.ts";

const WAIT: SessionEvent = { kind: "wait" };
const output = (text: string): SessionEvent => ({ kind: "output", text: text.replaceAll("\n", "\r\n") });
const input = (text: string): SessionEvent => ({ kind: "input", text });

async function framesOf(...events: SessionEvent[]): Promise<Frame[]> {
  const screen = await Screen.open();
  onTestFinished(() => screen.close());
  return screen.play(events);
}

test("an emoji painted over two columns leaves the rest of its row in place", async () => {
  const [frame] = await framesOf(output("|()|()|\n\x1b[1;5H🐍\x1b[1;2H\x1b[32m🥝\x1b[0m"), WAIT);
  expect(frame.rows).toEqual(["|🥝|🐍|"]);
});

test("a cursor move after wide and combining characters lands where a person would see it", async () => {
  const [frame] = await framesOf(output("🥝日e\u0301abc\x1b[7GX"), WAIT);
  expect(frame.rows).toEqual(["🥝日e\u0301aXc"]);
  expect(columnAt(frame.rows[0], frame.rows[0].indexOf("X"))).toBe(6);
});

test.each([
  ["clear(1)", "\x1b[H\x1b[2J\x1b[3J"],
  ["console.clear", "\x1b[1;1H\x1b[0J"],
  ["a full reset", "\x1bc"],
])("%s gives the frame that it wiped", async (_, code) => {
  const frames = await framesOf(output(`old\n${code}new`), WAIT);
  expect(frames.map(({ rows, until }) => [until, rows])).toEqual([
    ["clear", ["old"]],
    ["wait", ["new"]],
  ]);
});

test("a line editor that erases below its prompt has not cleared the screen", async () => {
  const frames = await framesOf(output("title\n\x1b[1G\x1b[0J> "), WAIT);
  expect(frames.map(({ until }) => until)).toEqual(["wait"]);
});

test("each pause gives the frame that was on show during it", async () => {
  const frames = await framesOf(output("one"), { kind: "pause", ms: 250 }, output("\rtwo"), WAIT);
  expect(frames).toMatchObject([
    { rows: ["one"], until: "pause", pauseMs: 250 },
    { rows: ["two"], until: "wait" },
  ]);
});

test("fresh rows leave out the echo and all before it, even once the screen scrolls", async () => {
  const frames = await framesOf(output(`${"old\n".repeat(80)}> `), WAIT, input("go"), output("go\nnew\n> "), WAIT);
  expect(frames[1].fresh).toEqual(["new", ">"]);
  expect(frames[1].rows.slice(-4)).toEqual(["old", "> go", "new", ">"]);
});

test("all is fresh after a program goes back to the top and writes over its screen", async () => {
  const frames = await framesOf(output("a\nb\n> "), WAIT, input("go"), output("go\n\x1b[Hc\nd\n> \x1b[K"), WAIT);
  expect(frames[1].fresh).toEqual(["c", "d", ">"]);
});
