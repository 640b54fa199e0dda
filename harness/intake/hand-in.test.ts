import fs from "node:fs";
import path from "node:path";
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
  expect(handIn).toMatchObject({ language: "typescript", files: { sources: [{ path: "src/main.ts" }], binaries: [] } });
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
