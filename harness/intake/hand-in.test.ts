import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";
import fc from "fast-check";
import { Pax } from "tar";
import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/registry.ts";
import { tarOf, zipOf } from "../testing/archives.ts";
import { folderWith } from "../testing/work.ts";
import { readWork } from "./index.ts";

const read = (files, languages = LANGUAGES) => readWork(folderWith(files), languages);

test("litter and a student's copy of the test framework are left out, and do not decide the language", async () => {
  const long = "// filler\n".repeat(100);
  const handIn = await read({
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
])("a file in %s reads as a clean one", async (_, bytes) => {
  expect((await read({ "main.cpp": bytes })).files.sources).toEqual([{ path: "main.cpp", text: "// é\n" }]);
});

test.each([
  ["UTF-16 with no mark", Buffer.from("int main() {}\r\n", "utf16le")],
  ["big-endian UTF-16 with no mark", Buffer.from("int main() {}\n", "utf16le").swap16()],
  ["zeros at its end", Buffer.from("int main() {}\n\0\0\0\0\0\0")],
])("code with %s is still code", async (_, bytes) => {
  expect((await read({ "main.cpp": bytes })).files.sources).toEqual([{ path: "main.cpp", text: "int main() {}\n" }]);
});

test("a link is noted, and not followed", async () => {
  const folder = folderWith({ "main.ts": "1" });
  fs.symlinkSync(path.join(folderWith({ "answer.ts": "2" }), "answer.ts"), path.join(folder, "answer.ts"));
  const { files, notes } = await readWork(folder, LANGUAGES);
  expect(files.sources.map((file) => file.path)).toEqual(["main.ts"]);
  expect(notes).toEqual(["answer.ts is a link or a device, and was not followed."]);
});

test("nothing at all is told from something that cannot be read", async () => {
  expect(await read({})).toMatchObject({ kind: "empty", reason: expect.stringContaining("found nothing") });
  expect(await read({ "work.rar": "x" })).toMatchObject({
    kind: "unreadable",
    reason: expect.stringContaining("work.rar could not be unpacked: only zip, tar and tar.gz"),
  });
});

test("a folder past the size limit is refused without being read", async () => {
  const folder = folderWith({ "main.ts": "1", "video.mp4": "" });
  fs.truncateSync(path.join(folder, "video.mp4"), 5 * 1024 ** 3);
  expect(await readWork(folder, LANGUAGES)).toMatchObject({
    kind: "unreadable",
    reason: expect.stringContaining("48 MB"),
  });
});

const textsOf = async (files) =>
  Object.fromEntries((await read(files)).files.sources.map((file) => [file.path, file.text]));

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
  ["a zip entry that would replace another", { "lab.zip": zipOf({ "main.ts": "new", "../main.ts": "old" }) }],
  ["a tar", { "lab.tar": tarOf({ "./lab/main.ts": "new" }) }],
  ["a renamed tar.gz", { "lab.tar-1.gz": zlib.gzipSync(tarOf({ "/lab/../main.ts": "new" })) }],
  ["a zip in a tgz", { "lab.tgz": zlib.gzipSync(tarOf({ "a.zip": zipOf({ "main.ts": "new" }) })) }],
  ["a write-up beside the zip", { "report.pdf": "x", "lab.zip": zipOf({ "lab/main.ts": "new" }) }],
  ["Canvas's long suffix", { "main-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.ts": "new" }],
  ["a download beside an old copy", { "main_old.ts": "old", "main (1).ts": "new" }],
  ["a Python environment", { "main.ts": "new", "env/pyvenv.cfg": "", "env/lib/big.py": "x = 1000" }],
  ["a damaged zip beside the work", { "lab.zip": "PK", "main.ts": "new" }],
  ["a zip of the same work beside it", { "lab.zip": zipOf({ "main.ts": "old" }), "main.ts": "new" }],
  ["an old zip beside the work", { "start.zip": zipOf({ "main.ts": "old" }), "main.ts": "new" }],
])("%s makes no difference", async (_, files) => {
  expect(await textsOf(files)).toEqual({ "main.ts": "new" });
});

const STARTER = { "main.ts": "// write this\nrun();\n", "art.ts": "given" };
const withStarters = LANGUAGES.map((language) => {
  const files = { typescript: STARTER, python: { "main.py": "# write this\n".repeat(20) } }[language.id] ?? {};
  const sources = Object.entries(files).map(([name, text]) => ({ path: name, text }));
  return { ...language, starter: { sources, binaries: [] } };
});
const WORK = { "main.ts": "new", "art.ts": "given" };

test.each([
  ["a second download", { ...STARTER, "main (1).ts": "new" }],
  ["an earlier download", { "art.ts": "given", "main (2).ts": STARTER["main.ts"], "main (1).ts": "new" }],
  ["a zip", { ...STARTER, "main.ts": "// write this\r\nrun();", "final.zip": zipOf({ "main.ts": "new" }) }],
  ["a folder", { ...STARTER, "mine/main.ts": "new", "mine/art.ts": "given" }],
  ["a name of the student's own", { ...STARTER, "main_final.ts": "new" }],
  ["a comment added to the starter", { ...STARTER, "main.ts": "// Ada\nrun();", "ada-main.ts": "new" }],
  ["an old copy of a given file", { ...WORK, "art_old.ts": "changed" }],
])("the untouched starter does not take the place of work, beside %s", async (_, files) => {
  const { sources } = (await read(files, withStarters)).files;
  expect(Object.fromEntries(sources.map((file) => [file.path, file.text]))).toEqual(WORK);
});

test.each([
  ["beside it", { "temps.ts": "new" }, "temps.ts"],
  ["in a folder", { "mine/temps.ts": "new" }, "temps.ts"],
  ["in a zip", { "mine.zip": zipOf({ "temps.ts": "new" }) }, "temps.ts"],
])("work begun afresh, %s, is graded without the starter", async (_, files, name) => {
  const handIn = await read({ ...STARTER, ...files }, withStarters);
  expect(handIn.files.sources).toEqual([{ path: name, text: "new" }]);
  expect(handIn.notes).toContain("Left out, as unchanged from the starter: art.ts and main.ts.");
});

test.each([
  ["a file that uses it", { "shelf.ts": 'import "./art.ts";' }],
  ["a demonstration of it", { "art_demo.ts": 'import "./art.ts";' }],
  ["tests", { "main.test.ts": "check();" }],
  ["a write-up and a makefile", { "README.txt": "sorry", Makefile: "all:" }],
])("the starter stays as it is beside %s", async (_, files) => {
  const { sources } = (await read({ ...STARTER, ...files }, withStarters)).files;
  expect(Object.fromEntries(sources.map((file) => [file.path, file.text]))).toMatchObject(STARTER);
});

test.each([
  [{ "lab.ipynb": "{}" }, "the work may be in lab.ipynb"],
  [{ greet: "run(1);" }, "the work may be in greet"],
  [{ "main_a.ts": "1", "main_b.ts": "2" }, "main_a.ts and main_b.ts hold different versions"],
  [{ "main.ts": "1", "main_v2.ts": "2" }, "main.ts and main_v2.ts hold different versions"],
])("the starter with %j goes to a person", async (files, reason) => {
  expect((await read({ ...STARTER, ...files }, withStarters)).reason).toContain(reason);
});

test("a scratch file does not replace the given file that it is named after", async () => {
  const given = { path: "art.ts", text: "function draw() {}" };
  const languages = LANGUAGES.map((language) => ({ ...language, starter: { sources: [given], binaries: [] } }));
  const files = { "main.ts": 'import "./art.ts";', "art.ts": given.text, "art_ideas.ts": "let stars;" };
  expect((await read(files, languages)).files.sources).toContainEqual(given);
});

test("a file that the program uses is no later version of it", async () => {
  const files = { "game.ts": 'import "./game_new.ts";', "game_new.ts": "1" };
  expect(await textsOf(files)).toEqual(files);
});

test("the starter of another language does not decide the language", async () => {
  expect((await read({ "main.py": "# write this\n".repeat(20), ...WORK }, withStarters)).language).toBe("typescript");
});

const SCRIPT = "print('a long script')\n".repeat(50);
const PROGRAM = "run(1);\n".repeat(20);

test.each([
  ["a longer script", { "plot.py": SCRIPT }, "plot.py"],
  ["a script named as a program is", { "scripts/main.py": SCRIPT }, "main.py"],
  ["a library", { "third_party/json.hpp": SCRIPT }, "json.hpp"],
  ["a start that was given up", { "main.py": `${"# write this\n".repeat(20)}x` }, "main.py"],
])("%s in another language does not take the place of the work", async (_, files, name) => {
  const handIn = await read({ ...WORK, "main.ts": PROGRAM, ...files }, withStarters);
  expect(handIn.language).toBe("typescript");
  expect(handIn.notes).toContain(`The work was taken to be in TypeScript. Not graded: ${name}.`);
});

test("work under names of its own is known by the assignment's names in it", async () => {
  const files = { "mine.ts": `class Art {}\n${PROGRAM}`, "plot.py": `def main(): pass\n${SCRIPT}` };
  expect((await read(files, withStarters)).language).toBe("typescript");
});

test("with no starter to go by, the language of main is the work", async () => {
  expect((await read({ "Main.java": PROGRAM, "make_levels.py": SCRIPT })).language).toBe("java");
});

test.each([
  { "main.ts": PROGRAM, "main.py": SCRIPT },
  { "game.ts": PROGRAM, "plot.py": SCRIPT },
  { "game.ts": PROGRAM, "scripts/main.py": SCRIPT },
  { "main.ts": "start();", "game.py": SCRIPT },
])("a person is asked where only size, or only the name of a stub, could decide the language: %#", async (files) => {
  const { reason } = await read(files, withStarters);
  expect(reason).toBe("There is code in Python and TypeScript, and it is not clear which is the work.");
});

test("a damaged archive beside nothing but the starter goes to a person", async () => {
  expect((await read({ ...STARTER, "final.zip": "PK" }, withStarters)).kind).toBe("unreadable");
});

test("numbered files of tests are all kept", async () => {
  expect(Object.keys(await textsOf({ "part-1.test.ts": "1", "part-2.test.ts": "2" }))).toHaveLength(2);
});

test("a repair is noted, and a name that the code uses is let be", async () => {
  const files = { "main (1).ts": 'import "./level-2.ts";', "level-2.ts": "2" };
  expect(Object.keys(await textsOf(files)).sort()).toEqual(["level-2.ts", "main.ts"]);
  expect((await read(files)).notes).toEqual(["main (1).ts was read as main.ts."]);
});

test("litter, wrapping and line ends are noted", async () => {
  expect((await read({ "lab/main.ts": "1\r\n", "__MACOSX/._main.ts": "", ".gitignore": "" })).notes).toEqual([
    "Litter was left out: __MACOSX.",
    "The line ends of main.ts were read as plain ones.",
    "The work was found in the folder lab.",
  ]);
});

test("a zip that holds most of the work is unpacked beside the file that was sent with it", async () => {
  const files = { "main.ts": "new", "lab.zip": zipOf({ "lab/main.ts": "old", "lab/list.ts": "list" }) };
  expect(await textsOf(files)).toEqual({ "main.ts": "new", "list.ts": "list" });
});

test("a data file gets back the name that the code opens, and numbered ones stay as they are", async () => {
  const files = { "main.ts": "words.txt level.txt", "words-1.txt": "", "level-1.txt": "", "level-2.txt": "" };
  const names = Object.keys(await textsOf({ ...files, "list-1.test.ts": "1" }));
  expect(names.sort()).toEqual([...Object.keys(files), "words.txt", "list.test.ts"].sort());
});

test("any file is work in a language that has no extensions", async () => {
  const anything = [{ id: "command", title: "Any", extensions: [], supplied: [] }];
  expect(await read({ "lab.zip": zipOf({ "lab/greet-1": "#!/bin/sh\r\n" }) }, anything)).toMatchObject({
    language: "command",
    files: { sources: [{ path: "greet-1" }, { path: "greet", text: "#!/bin/sh\n" }] },
  });
  expect(await read({}, anything)).toMatchObject({ kind: "empty" });
});

test("a link in an archive is not followed", async () => {
  const link = [Buffer.from("/etc/answer.ts"), { os: 3, attrs: 0o120777 * 2 ** 16 }];
  for (const archive of [zipOf({ "main.ts": "1", "b.ts": link }), tarOf({ "main.ts": "1", "b.ts": { link: "/a" } })]) {
    const { files, notes } = await read({ "lab.zip": archive });
    expect(files.sources.map((file) => file.path)).toEqual(["main.ts"]);
    expect(notes).toContain("lab.zip/b.ts is a link or a device, and was not followed.");
  }
});

test("whatever an archive's entries are called, the files stay inside the submission", async () => {
  const step = fc.constantFrom("..", ".", "", "a", "C:", "main.ts", "main (1).ts", "x.txt", "\0");
  const name = fc
    .array(fc.tuple(step, fc.constantFrom("/", "\\")), { maxLength: 4 })
    .map((steps) => steps.flat().join(""));
  const file = path.join(folderWith({}), "lab.zip");
  const holds = async (names, pack) => {
    fs.writeFileSync(file, pack(Object.fromEntries(names.map((folder) => [`${folder}main.ts`, "1"]))));
    const { files } = await readWork(file, LANGUAGES);
    const paths = (files?.sources ?? []).map((source) => source.path);
    expect(paths.flatMap((found) => found.split("/")).filter((part) => /^\.{0,2}$|[\\\0]/.test(part))).toEqual([]);
    expect(paths.filter((found) => paths.some((other) => other.startsWith(`${found}/`)))).toEqual([]);
  };
  const archives = [fc.array(name, { minLength: 1, maxLength: 4 }), fc.constantFrom(zipOf, tarOf)];
  await fc.assert(fc.asyncProperty(...archives, holds), { seed: 8, numRuns: 150 });
});

function deepTar() {
  const name = new Pax({ path: `${"a/".repeat(100_001)}main.ts` }).encode();
  return Buffer.concat([name, tarOf({ "main.ts": "1" })]);
}

const [FLAGS, CHECKSUM, DECLARED_SIZE] = [8, 16, 24];
/** A zip of one file, with one field of its directory changed. */
function patched(field, value) {
  const zip = zipOf({ "main.ts": "x".repeat(1000) });
  zip.writeUInt32LE(value, zip.indexOf("PK\x01\x02") + field);
  return zip;
}

test.each([
  ["two versions", { "a/main.ts": "1", "b/main.ts": "2" }, "a and b hold different versions"],
  ["code that is not text", { "main.ts": "1", "list.ts": Buffer.from([80, 75, 3, 0, 200, 1]) }, "list.ts is not text"],
  ["a damaged zip", { "lab.zip": "not a zip" }, "lab.zip could not be unpacked"],
  ["a zip that would unpack past the limit", { "lab.zip": patched(DECLARED_SIZE, 50 * 1024 * 1024) }, "48 MB"],
  ["a zip that understates its size", { "lab.zip": patched(DECLARED_SIZE, 10) }, "too many bytes"],
  ["a zip with a wrong checksum", { "lab.zip": patched(CHECKSUM, 1) }, "it is damaged"],
  ["a zip with a password", { "lab.zip": patched(FLAGS, 0x80001) }, "it needs a password"],
  ["a tar cut short", { "lab.tar": tarOf({ "main.ts": "x".repeat(2000) }).subarray(0, 1024) }, "Truncated"],
  ["a damaged tgz", { "lab.tgz": zlib.gzipSync(tarOf({ "main.ts": "1" })).subarray(0, 30) }, "could not be unpacked"],
  ["archives four deep", [1, 2, 3, 4].reduce((inner) => ({ "a.zip": zipOf(inner) }), { "main.ts": "1" }), "3 deep"],
  ["folders too deep", { "a.zip": zipOf({ [`${"a/".repeat(5000)}main.ts`]: "1" }) }, "24 deep"],
  ["a tar that implies too many folders", { "a.tar": deepTar() }, "100000 entries"],
  ["too many files", { "a.tar": tarOf(Object.fromEntries([...Array(2001).keys()].map((n) => [n, ""]))) }, "2000 files"],
])("%s goes to a person", async (_, files, reason) => {
  expect(await read(files)).toMatchObject({ kind: "unreadable", reason: expect.stringContaining(reason) });
});
