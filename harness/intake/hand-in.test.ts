import fs from "node:fs";
import path from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/registry.ts";
import { folderWith } from "../testing/work.ts";
import { readHandIn } from "./hand-in.ts";

const read = (files) => readHandIn(folderWith(files), LANGUAGES);

test("litter and a student's copy of the test framework are left out, and do not decide the language", () => {
  const long = "// filler\n".repeat(100);
  const handIn = read({
    "src/main.ts": "1",
    "catch.hpp": long,
    "Debug/a.cpp": long,
    "__MACOSX/._main.ts": long,
    "node_modules/x/a.ts": long,
  });
  expect(handIn).toMatchObject({ language: "typescript", files: { sources: [{ path: "main.ts" }], binaries: [] } });
});

test.each([
  ["UTF-8 with a mark", Buffer.from("\uFEFF// é\r\n")],
  ["UTF-16", Buffer.from("\uFEFF// é\r\n", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\uFEFF// é\n", "utf16le").swap16()],
  ["Windows-1252", Buffer.from("// é\r", "latin1")],
])("a file in %s reads as a clean one", (_, bytes) => {
  expect(read({ "main.cpp": bytes }).files.sources).toEqual([{ path: "main.cpp", text: "// é\n" }]);
});

test("a link is noted, and not followed", () => {
  const folder = folderWith({ "main.ts": "1" });
  fs.symlinkSync(path.join(folderWith({ "answer.ts": "2" }), "answer.ts"), path.join(folder, "answer.ts"));
  const { files, notes } = readHandIn(folder, LANGUAGES);
  expect(files.sources.map((file) => file.path)).toEqual(["main.ts"]);
  expect(notes).toEqual(["answer.ts is a link or a device, and was not followed."]);
});

test("nothing at all is told from something that cannot be read", () => {
  expect(read({})).toMatchObject({ kind: "empty", reason: expect.stringContaining("found nothing") });
  expect(read({ "work.rar": "x" })).toMatchObject({
    kind: "unreadable",
    reason: expect.stringContaining("only work.rar"),
  });
});

test("a folder past the size limit is refused without being read", () => {
  const folder = folderWith({ "main.ts": "1", "video.mp4": "" });
  fs.truncateSync(path.join(folder, "video.mp4"), 5 * 1024 ** 3);
  expect(readHandIn(folder, LANGUAGES)).toMatchObject({ kind: "unreadable", reason: expect.stringContaining("48 MB") });
});

const textsOf = (files) => Object.fromEntries(read(files).files.sources.map((file) => [file.path, file.text]));
const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, typeof text === "string" ? strToU8(text) : text]),
    ),
  );

test.each([
  ["an added extension", { "main.ts.txt": "new" }],
  ["a doubled extension", { "main.ts.ts": "new" }],
  ["an extension in capitals", { "main.TS": "new" }],
  ["the number that an LMS adds", { "main-1.ts": "new" }],
  ["the last of several downloads", { "main (2).ts": "old", "main (10).ts": "new" }],
  ["a copy beside the real file", { "main - Copy.ts": "old", "main_old.ts": "old", "main.ts": "new" }],
  ["a backup folder beside the real one", { "backup/main.ts": "old", "src/main.ts": "new" }],
  ["wrapping folders", { "Année 1/lab (final)/main.ts": "new" }],
  [
    "a zip in a zip",
    { "lab.zip": zipOf({ "inner.ZIP": zipOf({ "lab\\main.ts": "new", "__MACOSX/._main.ts": "x" }) }) },
  ],
  ["a zip whose entry leads outside", { "lab.zip": zipOf({ "../../main.ts": "new" }) }],
  ["an old zip beside the work", { "start.zip": zipOf({ "main.ts": "old" }), "main.ts": "new" }],
])("%s makes no difference", (_, files) => {
  expect(textsOf(files)).toEqual({ "main.ts": "new" });
});

test("numbered files of tests are all kept", () => {
  expect(Object.keys(textsOf({ "part-1.test.ts": "1", "part-2.test.ts": "2" }))).toHaveLength(2);
});

test("a repair is noted, and a name that the code uses is let be", () => {
  const files = { "main (1).ts": 'import "./level-2.ts";', "level-2.ts": "2" };
  expect(Object.keys(textsOf(files)).sort()).toEqual(["level-2.ts", "main.ts"]);
  expect(read(files).notes).toEqual(["main (1).ts was read as main.ts."]);
});

test.each([
  ["two versions", { "a/main.ts": "1", "b/main.ts": "2" }, "a and b hold different versions"],
  ["a damaged zip", { "lab.zip": "not a zip" }, "lab.zip could not be unpacked"],
  ["a zip that unpacks past the limit", { "lab.zip": zipOf({ "main.ts": new Uint8Array(50 * 1024 * 1024) }) }, "48 MB"],
])("%s goes to a person", (_, files, reason) => {
  expect(read(files)).toMatchObject({ kind: "unreadable", reason: expect.stringContaining(reason) });
});
