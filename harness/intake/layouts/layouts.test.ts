import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../languages/registry.ts";
import { InputError } from "../../result/errors.ts";
import { tarOf, zipOf } from "../../testing/archives.ts";
import { opened, zipWith } from "../../testing/downloads.ts";
import { folderWith } from "../../testing/work.ts";
import { openEarlierWork } from "../index.ts";
import { readLayout } from "./index.ts";

const main = (text) => ({ "main.py": text });
const has = (text) => expect.stringContaining(text);
const under = (folder, files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [folder + name, text]));

describe("folders", () => {
  const CLASS = {
    "Ada O/main.py": "a",
    "bo.zip": zipOf(main("b")),
    "cy.tar": tarOf(main("c")),
    "di.zip": "broken",
    "notes.txt": "",
  };

  test.each([
    ["on disk", () => folderWith(CLASS)],
    ["zipped", () => zipWith(CLASS)],
    ["zipped with its folder, on a Mac", () => zipWith({ ...under("lab 2/", CLASS), "__MACOSX/._x": "" })],
  ])("a class %s has a student for each folder and archive", async (_, source) => {
    const { work, remarks } = await opened(source());
    expect(work).toEqual({ "Ada O": main("a"), bo: main("b"), cy: main("c"), di: has("di.zip could not be unpacked") });
    expect(remarks).toBe(
      "Found a folder or archive for each student: 4 submissions.\nNot any student's, so not graded: notes.txt.",
    );
  });

  test("an archive of a kind that is not read is still that student's", async () => {
    const { work } = await opened(folderWith({ "ada/main.py": "a", "bo.7z": "7z" }));
    expect(work.bo).toMatch(/^unreadable: bo.7z could not be unpacked/);
  });

  test("a class of one is not taken for a wrapper", async () => {
    const { work } = await opened(folderWith({ "ada/src/main.py": "a", "ada/test/t.py": "t" }));
    expect(Object.keys(work)).toEqual(["ada"]);
  });

  test("a folder and an archive of one name must agree", async () => {
    const files = { "ada/main.py": "1", "ada.zip": zipOf(main("1")), "bo/main.py": "1", "bo.zip": zipOf(main("2")) };
    expect((await opened(folderWith(files))).work).toEqual({ ada: main("1"), bo: has("different versions") });
  });

  test("archives with dates in their names are not Canvas's", async () => {
    const files = { "ada_2026_10_lab.zip": zipOf(main("a")), "bo_2026_10_lab.zip": zipOf(main("b")) };
    expect(Object.keys((await opened(folderWith(files))).work)).toEqual(["ada_2026_10_lab", "bo_2026_10_lab"]);
  });

  test("a name that is not UTF-8 is still read", async () => {
    const folder = folderWith({ "bo/main.py": "b" });
    const garbled = Buffer.from(path.join(folder, "Zoë"), "latin1");
    fs.mkdirSync(garbled);
    fs.writeFileSync(Buffer.concat([garbled, Buffer.from("/main.py")]), "z");
    expect((await opened(folder)).work).toEqual({ Zoë: main("z"), bo: main("b") });
  });

  test.each([
    ["", "found only cut.zip.part and main.py"],
    ["a.rar", "neither a folder nor a zip"],
    ["cut.zip.zip", "There is no folder or file"],
    ["sub/cut.zip", "cut short"],
  ])("%j is refused", async (name, message) => {
    const folder = folderWith(
      name === "" ? { "cut.zip.part": "", "main.py": "" } : { "a.rar": "", "sub/cut.zip": "PK" },
    );
    await expect(opened(path.join(folder, name))).rejects.toThrow(message);
  });

  test("earlier work is a download, or one solution", async () => {
    const keysIn = async (source) => {
      const { submissions, close } = await openEarlierWork(source, LANGUAGES);
      close();
      return submissions.map(({ members }) => members[0].student);
    };
    expect(await keysIn(zipWith({ "ada_5120_880431_main.py": "a" }))).toEqual(["download.zip/5120"]);
    expect(await keysIn(zipWith({ "main.py": "a", "tests/t.py": "" }))).toEqual(["download.zip/"]);
  });
});

test("Canvas: names are restored, namesakes stay apart, and what is not code is listed", async () => {
  const { layout, work, late, origins, remarks } = await opened(
    zipWith({
      "okaforada_5120_880431_main-1.py": "a",
      "okaforada_5120_880432_20260203_my notes.txt": "n",
      "okaforada_LATE_5121_880433_lab.zip": zipOf(main("b")),
      "team_101_5122_880434_main.py": "t",
      "müllerzoë_5123_text.html": "<h1>Lab: Zoë</h1><div><p>I was ill</p></div>",
      "ngbo_LATE_5124_link.html": '<meta http-equiv="Refresh" content="0; url=https://example.edu/bo" />',
      "LATE_anon_k3Xq9_880435_main.py": "k",
      "rubric.pdf": "",
    }),
  );
  expect(layout).toBe("canvas");
  expect(work).toEqual({
    5120: { "main.py": "a", "20260203_my notes.txt": "n" },
    5121: main("b"),
    5122: main("t"),
    5123: has('unreadable: Only typed text was handed in, and no file: "I was ill"'),
    5124: has("https://example.edu/bo"),
    anon_k3Xq9: main("k"),
  });
  expect(late.sort()).toEqual(["5121", "5124", "anon_k3Xq9"]);
  expect(origins[5122]).toMatchObject({ name: "team_101", ids: { userId: "5122" } });
  expect(remarks).toMatch(/a Canvas download: 6 submissions.*rubric\.pdf/s);
});

test("Canvas: of two uploads of one file, the later is graded, though Canvas numbered it", async () => {
  const files = { "ada_5120_880431_main.py": "first", "ada_5120_880440_main-1.py": "second" };
  expect((await opened(zipWith(files))).work).toEqual({ 5120: main("second") });
});

test.each([{}, { "ada_5120_880431_main.py": "a" }])("Canvas: a short user number beside %j", async (others) => {
  const files = { "ngbo_64_880433_2026_10_lab.zip": zipOf(main("b")), "team_1_5122_880434_main.py": "t", ...others };
  expect((await opened(zipWith(files))).work).toMatchObject({ 64: main("b"), 5122: main("t") });
});

describe("Moodle", () => {
  const WORKSHEET = `Identifier,Full name,Status,Group,Grade,Last modified (submission)
Participant 7731,Ada Okafor,Submitted for grading - 12 mins late,Red_1,,"Tuesday, 3 February 2026, 9:07 PM"
Participant 7732,Bo Ng,Submitted for grading - 12 mins late,Red_1,,"Tuesday, 3 February 2026, 9:07 PM"
Participant 12,Cy Roe,No submission,Blue,,-`;

  test("folders old and new, flat files and typed text", async () => {
    const { work, notes } = await opened(
      folderWith({
        "Ada O: Kafór_7731_assignsubmission_file/src/main.py": "a",
        "Ada O: Kafór_7731_assignsubmission_onlinetext/onlinetext.html": "see file",
        "Bo Ng_7732_assignsubmission_file_/lab.tar": tarOf(main("b")),
        "Bo Ng_7733_assignsubmission_file_my_main.py": "c",
        "Di Fox_7734_assignsubmission_onlinetext_/onlinetext.html": "<p>sorry</p>",
      }),
    );
    expect(work).toEqual({ 7731: main("a"), 7732: main("b"), 7733: { "my_main.py": "c" }, 7734: has('"sorry"') });
    expect(notes[7731]).toContain("Typed text or comments were not graded.");
  });

  test.each([
    ["a team's folder", { "Red 1_12_assignsubmission_file/main.py": "r" }],
    [
      "a copy for each member",
      {
        "Red 1-Ada Okafor_7731_assignsubmission_file_/main.py": "r",
        "Red 1-Bo Ng_7732_assignsubmission_file_/main.py": "r",
      },
    ],
  ])("a worksheet beside the zip gives times, and the members behind %s", async (_, files) => {
    const { work, origins, late } = await opened(
      folderWith({ "CS1-Lab-9.zip": zipOf(files), "Grades.csv": WORKSHEET }),
    );
    expect(work).toEqual({ "7731+7732": main("r") });
    expect(late).toEqual(["7731+7732"]);
    expect(origins[7732]).toMatchObject({ name: "Bo Ng", group: "Red_1", submittedAt: "2026-02-03T21:07:00-05:00" });
  });
});

describe("Blackboard", () => {
  const at = (day) => `Lab_2_a_okafor_attempt_2026-02-0${day}-21-07-45`;
  const receipt = (name, day, typed, file) =>
    `Name: ${name}\r\nAssignment: Lab_2\r\nDate Submitted: ${day} February 2026 21:07:45 o'clock PST\r\n\r\n` +
    `Submission Field:\r\n${typed}\r\n\r\nComments:\r\nNone\r\n\r\nFiles:\r\n${file}`;
  const DOWNLOAD = {
    [`${at(3)}_main.py`]: "first",
    [`${at(4)}_main.py`]: "second",
    [`${at(5)}_m20ain.py`]: "third",
    [`${at(5)}.txt`]: receipt(
      "Ada Okafor (a_okafor)",
      5,
      "There is no student submission text data for this assignment.",
      `\tOriginal filename: main.py\r\n\tFilename: ${at(5)}_m20ain.py\r\n`,
    ),
    "Lab_2_b_ng_attempt_2026-02-03-21-07-45.txt": receipt("Bo Ng (b_ng)", 3, "it is on my laptop", ""),
  };

  test("the receipt gives the username, the names of the files and the zone", async () => {
    const { work, origins, notes } = await opened(zipWith(DOWNLOAD));
    expect(work).toEqual({ a_okafor: main("third"), b_ng: has("it is on my laptop") });
    expect(origins.a_okafor).toMatchObject({ name: "Ada Okafor", submittedAt: "2026-02-06T00:07:45-05:00" });
    expect(notes.a_okafor).toContain("A later attempt follows the attempt of 2026-02-04-21-07-45.");
  });

  test.each([
    ["2026-02-04T21:07:45-05:00", "second"],
    ["2026-02-04T21:07:44-05:00", "first"],
    ["2026-02-01T00:00:00-05:00", "first"],
  ])("with no work allowed after %s, the %s attempt is graded", async (limit, text) => {
    const { work, remarks } = await opened(zipWith(DOWNLOAD), { cutOff: () => Date.parse(limit) });
    expect(work.a_okafor).toEqual(main(text));
    expect(remarks).toContain("Left out the attempt of 2026-02-05-21-07-45, as it came too late.");
  });
});

test("Brightspace: the latest attempt by time, and namesakes apart", async () => {
  const { work, origins, notes, remarks } = await opened(
    zipWith({
      "48213-90377 - Ada - Okafor - Feb 3, 2026 907 PM/main.py": "old",
      "48213-90377 - Ada - Okafor - Feb 3, 2026 907 PM/list.py": "old",
      "48213-90377 - Ada - Okafor - Feb 10, 2026 1207 AM/main.py": "new",
      "48214-90377 - Bo Ng - Feb 3, 2026 9:07 PM/main.py": "b",
      "48215-90377 - Bo Ng - Feb 3, 2026 907 PM - main.py": "c",
      "48216-90377 - Di Fox - sometime/main.py": "1",
      "48216-90377 - Di Fox - another time/main.py": "2",
      "index.html": "",
    }),
  );
  expect(work).toEqual({ 48213: main("new"), 48214: main("b"), 48215: main("c"), 48216: has("different versions") });
  expect(origins[48213]).toMatchObject({ name: "Ada - Okafor", submittedAt: "2026-02-10T00:07:00-05:00" });
  expect(notes[48213]).toContain("and lacks its list.py");
  expect(remarks).not.toContain("Not any student's");
});

describe("a later attempt with only some of the files", () => {
  const FIRST = { "main.py": "import shelf", "shelf.py": "open('words.txt')", "words.txt": "w" };
  const MENDED = { "shelf.py": "open('words.txt', 'r')" };
  const STUB = "print('to do')";
  const starter = { sources: [{ path: "main.py", text: STUB }], binaries: [] };
  const languages = LANGUAGES.map((language) => ({ ...language, starter }));
  const graded = async (...attempts) => {
    const days = attempts.map((files, day) => under(`1-9 - Ada Okafor - Feb ${day + 3}, 2026 907 PM/`, files));
    return (await opened(zipWith(Object.assign({}, ...days)), {}, languages)).work[1];
  };

  test.each([
    MENDED,
    { ...MENDED, "test_shelf.py": "import shelf" },
    { ...MENDED, "main.py": "import shelf, os" },
    { "words.txt": "more" },
    { "main.py": "import shelf # new" },
    { "test_shelf.py": "check()" },
  ])("is laid over the earlier: %j", async (part) => {
    expect(await graded(FIRST, part)).toEqual({ ...FIRST, ...part });
  });

  describe("with data whose names the code puts together", () => {
    const LEVELS = { "maps/level1.txt": "1", "maps/level2.txt": "2" };
    const GAME = { ...main("import board"), "board.py": "open(os.path.join(HOME, name))", ...LEVELS };

    test("keeps all of it", async () => {
      const mended = { "board.py": "open(os.path.join(HOME, name), 'r')" };
      expect(await graded(GAME, mended)).toEqual({ ...GAME, ...mended });
    });

    test("knows a resent file under the number that a browser gave it", async () => {
      expect(await graded(GAME, { "level2 (1).txt": "new" })).toEqual({ ...GAME, "maps/level2.txt": "new" });
    });

    test.each([{}, { "board.py": "mended" }])("puts a resent file in its old place, beside %j", async (code) => {
      expect(await graded(GAME, { "level2.txt": "new", ...code })).toEqual({
        ...GAME,
        ...code,
        "maps/level2.txt": "new",
      });
    });

    test.each(['open(f"{HOME}/level{n}.txt")', "open(name + '.txt')", "open('%s.txt' % name)", "os.listdir('maps')"])(
      "keeps it for a whole program, sent with other data, that has %s",
      async (line) => {
        const later = { ...main(line), "own.csv": "" };
        expect(await graded({ ...main("old"), ...LEVELS }, later)).toEqual({ ...later, ...LEVELS });
      },
    );
  });

  test("takes each file from the newest attempt that has it", async () => {
    const [second, third] = [{ "main.py": "import shelf # new" }, MENDED];
    expect(await graded(FIRST, second, third)).toEqual({ ...FIRST, ...second, ...third });
  });

  test("joins a forgotten file to the rest, whichever came first", async () => {
    const [program, shelf] = [main("import shelf"), { "shelf.py": "s" }];
    expect(await graded(program, shelf)).toEqual({ ...program, ...shelf });
    expect(await graded(shelf, program)).toEqual({ ...program, ...shelf });
  });

  test("joins files that came one at a time, the program last", async () => {
    const parts = [{ "art.py": "a" }, { "shelf.py": "s" }, main("import art, shelf")];
    expect(await graded(...parts)).toEqual(Object.assign({}, ...parts));
  });

  test("keeps the program when most of the other files are sent again", async () => {
    const [first, mended] = [
      { ...main("import art, shelf"), "art.py": "a", "shelf.py": "s" },
      { "art.py": "b", "shelf.py": "t" },
    ];
    expect(await graded(first, mended)).toEqual({ ...first, ...mended });
  });

  test("does not bring back a script that a whole attempt has dropped", async () => {
    expect(await graded({ ...FIRST, "demo.py": "import shelf" }, FIRST)).toEqual(FIRST);
  });

  test("does not let a stub that came with it replace finished work", async () => {
    expect(await graded(FIRST, { ...MENDED, ...main(STUB) })).toEqual({ ...FIRST, ...MENDED });
  });

  test.each([{ "game.py": "import shelf" }, { "plot.py": "x" }])("goes to a person if it is %j", async (extra) => {
    expect(await graded(FIRST, extra)).toContain("may add to the earlier work or replace it");
    expect(await graded(FIRST, extra, MENDED)).toContain("may add to the earlier work or replace it");
  });

  test("leaves the code to be graded if it is only a write-up", async () => {
    expect(await graded(FIRST, { "report.pdf": "%PDF", "partner.txt": "Bo" })).toEqual(FIRST);
  });

  test("changes nothing if it is only the starter", async () => {
    expect(await graded(FIRST, main(STUB))).toEqual(FIRST);
  });

  test.each([{ "main.py": "shelf = []" }, { "game.py": "shelf = []; print(len(shelf))" }])(
    "takes no earlier code if it is a whole program: %j",
    async (whole) => {
      expect(await graded(FIRST, whole)).toEqual({ ...whole, "words.txt": "w" });
      expect(await graded(FIRST, { ...whole, "own.csv": "" })).toEqual({ ...whole, "own.csv": "" });
    },
  );

  test("in another language, replaces the program, or goes to a person if it may be only a helper", async () => {
    expect(await graded(FIRST, { "main.ts": "1" })).toEqual({ "main.ts": "1", "words.txt": "w" });
    expect(await graded(FIRST, { "plot.ts": "1" })).toContain("may add to the earlier work or replace it");
  });
});

test("Gradescope: groups, numbers as text, and every document of the metadata", async () => {
  const entry = (folder, ...people) =>
    `${folder}:\n  :submitters:\n${people.map(([sid, email]) => `  - :name: N\n    :sid: ${sid}\n    :email: ${email}\n`).join("")}` +
    "  :created_at: 2026-02-04 02:07:45.120000000 Z\n  :history:\n  - :created_at: 2026-02-01 00:00:00 Z\n";
  const metadata = [
    entry("submission_1", ["00417", "ada@example.edu"], ["", "bo@example.edu"]),
    entry("submission_2", ["'9'", "cy@example.edu"]) + entry("submission_3", ["'9'", "di@example.edu"]),
  ];
  const files = {
    "submission_metadata.yml": `---\n${metadata.join("...\n")}`,
    "submission_1/main.py": "a",
    "submission_2/main.py": "c",
    "submission_4/main.py": "x",
  };
  const { work, origins, remarks } = await opened(zipWith(under("assignment_7_export/", files)));
  expect(work).toEqual({
    "00417+bo@example.edu": main("a"),
    "cy@example.edu": main("c"),
    "di@example.edu": has("has no such folder"),
  });
  expect(origins["00417"].submittedAt).toBe("2026-02-03T21:07:45.120-05:00");
  expect(remarks).toContain("not graded: submission_4.");
  const strictly = await opened(zipWith(files), { cutOff: () => Date.parse("2026-02-02") });
  expect(strictly.work["cy@example.edu"]).toContain("An earlier attempt was in time, but is not in the export.");
});

describe("groups.csv", () => {
  const CLASS = {
    "ada/main.py": "a",
    "cy/main.py": "c",
    "di/main.py": "c",
    "Red Team/main.py": "r",
    "zo/main.py": "z",
  };

  test.each([
    "group,student\n1,ADA\n1,bo\n2,cy\n2,di\nred team,ed\nred team,flo\n4,gus",
    "Team;Member 1;Member 2\n1;ada;bo\n2;cy;di\nRed Team;ed;flo\n4;gus;",
  ])("every member shares the work, whoever handed it in: %j", async (groups) => {
    const { work, remarks } = await opened(folderWith({ ...CLASS, "groups.csv": groups }));
    expect(work).toEqual({ "ada+bo": main("a"), "cy+di": main("c"), "ed+flo": main("r"), zo: main("z") });
    expect(remarks).toContain("4 submissions from 7 students");
    expect(remarks).toContain("groups.csv lists gus, but the download has nothing");
  });

  test("partners with different work go to a person, and nobody is in two groups", async () => {
    const folder = folderWith({ "a.csv": "student,partner\nada,zo\nzo,ada", "b.csv": "group,student\n1,ada\n2,Ada" });
    const using = (file) => opened(folderWith(CLASS), { groups: path.join(folder, file) });
    expect((await using("a.csv")).work["ada+zo"]).toContain("ada and zo hold different versions");
    await expect(using("b.csv")).rejects.toThrow("row 3: Ada is already in 1, in row 2");
  });

  test("partners' copies agree, however each was saved and named", async () => {
    const files = {
      "ada/a.py": "1\n",
      "ada/b.py": "2\n",
      "bo/a-1.py": Buffer.from("\uFEFF1\r\n", "utf16le"),
      "bo/b.py": "2",
      "groups.csv": "student,partner\nada,bo",
    };
    expect(Object.keys((await opened(folderWith(files))).work["ada+bo"])).toEqual(["a.py", "b.py"]);
  });

  test("Canvas's own export of groups names the partner who uploaded nothing", async () => {
    const groups = "name,canvas_user_id,user_id,login_id,group_name\nAda,5120,17,ada,Red\nBo,5121,5120,bng,Red";
    const { work, origins } = await opened(zipWith({ "red_5120_880431_main.py": "r", "groups.csv": groups }));
    expect(work).toEqual({ "5120+5121": main("r") });
    expect(origins[5121]).toEqual({
      layout: "canvas",
      name: "Bo",
      group: "Red",
      ids: { userId: "5121", sid: "5120", username: "bng" },
    });
  });
});

test("whatever its entries are called, a download gives safe keys and loses nothing, or gives a clear error", async () => {
  const word = fc.oneof(
    fc.constantFrom("ada", "..", "_", " - ", "LATE", "12", "x".repeat(70)),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const shapes = [
    (a, b) => `${a}_5120_880431_${b}`,
    (a, b) => `${a}_${b}_assignsubmission_file_${b}`,
    (a, b) => `Lab_${a}_attempt_2026-02-03-21-07-45_${b}`,
    (a, b) => `1-2 - ${a} - Feb 3, 2026 ${b} - ${b}`,
    (a, b) => `${a}${b}`,
    () => "submission_metadata.yml",
  ];
  const name = fc
    .tuple(fc.constantFrom(...shapes), word, word)
    .map(([shape, a, b]) => shape(a, b).replaceAll(/[/\\\0]/g, ""));
  const holds = async (names, text) => {
    const nodes = names.map((name) => ({ kind: "file", name, size: 1, read: async () => Buffer.from(text) }));
    const found = await readLayout({ name: "class", nodes }, "UTC").catch((error) => error);
    if (found instanceof Error) return found instanceof InputError;
    const keys = found.parties.flatMap(({ members }) => members.map(({ student }) => student));
    expect(keys.filter((key) => /^\.|[/\\\0]|^$/.test(key) || Buffer.byteLength(key) > 200)).toEqual([]);
    const kept = [...found.strays, ...found.parties.flatMap(({ attempts }) => attempts.flatMap((one) => one.nodes))];
    const noted = found.parties.flatMap(({ attempts }) => attempts.flatMap((one) => one.notes));
    expect(kept.length + noted.length + Number(found.layout === "gradescope")).toBe(nodes.length);
  };
  const texts = fc.constantFrom("", "a: [", "a: {':submitters': [3]}", "- 1", "x");
  await fc.assert(fc.asyncProperty(fc.uniqueArray(name, { maxLength: 4 }), texts, holds), { seed: 8, numRuns: 400 });
});
