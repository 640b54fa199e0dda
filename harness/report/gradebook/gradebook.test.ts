import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { InputError } from "../../result/errors.ts";
import { folderWith } from "../../testing/work.ts";
import { GRADEBOOKS } from "./formats.ts";
import { gradebookOf, writeFeedbackZip } from "./index.ts";

function result(student, score, origin, more = {}) {
  const items = [
    {
      id: "adds",
      title: "Adds <two>",
      possible: 20,
      earned: score ?? 0,
      status: score === null ? "review" : "partial",
    },
  ];
  return {
    student,
    assignment: "lab-2",
    title: "Lab 2",
    score: score ?? 0,
    possible: 20,
    pending: 0,
    items,
    origin,
    ...more,
  };
}

function exported(format, results, roster, column) {
  const file = roster && path.join(folderWith({ "roster.csv": roster }), "roster.csv");
  const { text, warnings } = gradebookOf(format, results, { roster: file, column });
  return { text, lines: text.trimEnd().split("\n"), warnings: warnings.join("\n") };
}

const fromCanvas = (userId, score, more) =>
  result(userId, score, { layout: "canvas", name: "x", ids: { userId } }, more);
const fromMoodle = (participantId, name, score, origin = {}, more = {}) =>
  result(participantId, score, { layout: "moodle", name, ids: { participantId }, ...origin }, more);
const fromBrightspace = (userId, name, score) =>
  result(userId, score, { layout: "brightspace", name, ids: { userId } });

describe("Canvas", () => {
  const ROSTER = `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (1),Lab 2 (2),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,20.00,(read only)
"Okafor, Ada",5120,00417,aokafor,A,9,,90
"Ng, Bo",5121,5120,bng,A,9,3,90
"Roe, Cy",5122,00419,croe,A,9,,90
=Fox,5123,00420,dfox,A,9,12.5,90
`;
  const RESULTS = [
    fromCanvas("5120", 17.5),
    fromCanvas("5121", null),
    fromCanvas("5122", 4, { excused: true }),
    fromCanvas("419", 1),
  ];

  test("only this assignment's column is written, and every gap is named", () => {
    const { lines, warnings } = exported("canvas", RESULTS, ROSTER);
    expect(lines).toEqual([
      "Student,ID,SIS User ID,SIS Login ID,Section,Lab 2 (2)",
      "Points Possible,,,,,20",
      '"Okafor, Ada",5120,00417,aokafor,A,17.5',
      '"Ng, Bo",5121,5120,bng,A,3',
      '"Roe, Cy",5122,00419,croe,A,EX',
      "'=Fox,5123,00420,dfox,A,12.5",
    ]);
    expect(warnings).toMatch(
      /settles their results: 5121 .*\nHanded in nothing.*: =Fox \(dfox\)\.\nMatch nobody.*: 419 /,
    );
  });

  test("without a roster, an unsettled result has no row, since a blank would erase a score", () => {
    expect(exported("canvas", RESULTS.slice(0, 2)).lines.slice(2)).toEqual(["x,5120,,,,17.5"]);
  });

  test("a student who is excused in Canvas stays so", () => {
    const { lines, warnings } = exported("canvas", RESULTS, ROSTER.replace("aokafor,A,9,,", "aokafor,A,9,EX,"));
    expect(lines[2]).toBe('"Okafor, Ada",5120,00417,aokafor,A,EX');
    expect(warnings).toContain("Okafor, Ada is excused in Canvas");
  });

  test("a roster that a spreadsheet saved again gives the same file", () => {
    const resaved = ROSTER.replaceAll(/,(?! )/g, ";")
      .replaceAll(/(\d)\.(\d)/g, "$1,$2")
      .replace("Student;ID", "STUDENT; id ");
    const bytes = Buffer.from(`\uFEFFCS1 marks;;\n\n${resaved};;;\n`.replaceAll("\n", "\r\n"), "utf16le");
    expect(exported("canvas", RESULTS, bytes)).toEqual(exported("canvas", RESULTS, ROSTER));
  });

  test("folders match by any key, a name alone is only a hint, and two results never share a row", () => {
    const results = [result("AOkafor", 1), result("420", 2), result("Bo Ng", 3), result("croe", 4), result("00419", 5)];
    const { lines, warnings } = exported("canvas", results, ROSTER);
    expect(lines.slice(2).map((line) => line.split(",").at(-1))).toEqual(["1", "3", "", "2"]);
    expect(warnings).toContain("Bo Ng (perhaps row 5)");
    expect(warnings).toContain("croe fits Roe, Cy (croe), and so does another result");
  });

  test("the column is never guessed among several, and another maximum is pointed out", () => {
    const results = [{ ...RESULTS[0], title: "Queues", assignment: "queues" }];
    expect(() => exported("canvas", results, ROSTER)).toThrow('--column. It has "Lab 1 (1)" and "Lab 2 (2)"');
    expect(exported("canvas", results, ROSTER, "lab 1").warnings).toContain("out of 10, and the marks are out of 20");
  });
});

describe("Moodle", () => {
  const WORKSHEET = `Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 12,Ada Okafor,Blue,,20.00,Yes,-,
Participant 13,Bo Ng,Red,,20.00,Yes,13/02/2026 21:07,
Participant 14,Cy Roe,Red,,20.00,No,03/02/2026 09:00,See me
`;

  test("a team's mark goes to its members, and not to the participant with its number", () => {
    const { lines, warnings } = exported(
      "moodle",
      [fromMoodle("12", "Red", 17.5), fromMoodle("12", "Green", 1)],
      WORKSHEET,
    );
    expect(lines.slice(1)).toEqual([
      "Participant 12,Ada Okafor,Blue,,20.00,Yes,-,",
      'Participant 13,Bo Ng,Red,17.5,20.00,Yes,"Friday, 13 February 2026, 9:07 PM",Mark: 17.5 of 20. Adds &lt;two>: 17.5 of 20.',
      'Participant 14,Cy Roe,Red,17.5,20.00,No,"Tuesday, 3 February 2026, 9:00 AM",See me',
    ]);
    expect(warnings).toContain("Locked, so Moodle will pass over: Cy Roe (14).");
  });

  test.each([WORKSHEET, undefined])("the setting that lets an upload change a grade is named", (roster) => {
    expect(exported("moodle", [fromMoodle("12", "Ada Okafor", 1)], roster).warnings).toContain(
      '"Allow updating records that have been modified more recently in Moodle than in the spreadsheet"',
    );
  });

  test("a draft gets no mark unless a person gave it, and a row that waits keeps its comment", () => {
    const sheet = `Identifier,Full name,Status,Grade,Last modified (grade),Feedback comments
Participant 1,Ada,Draft (not submitted),,-,
Participant 2,Bo,Draft (not submitted),,-,
Participant 3,Cy,Submitted for grading,4,-,Mark: 4 of 20.`;
    const byHand = { items: [{ possible: 20, earned: 20, status: "passed", marked: { source: "person" } }] };
    const results = [fromMoodle("1", "Ada", 9), fromMoodle("2", "Bo", 20, {}, byHand), fromMoodle("3", "Cy", null)];
    const { lines, warnings } = exported("moodle", results, sheet);
    expect(lines.slice(1).map((line) => line.split(",").slice(3).join())).toEqual([
      ",-,",
      "20,-,Mark: 20 of 20.",
      ",-,Mark: 4 of 20.",
    ]);
    expect(warnings).toContain("Ada left a draft that was never submitted");
  });

  test("a German worksheet gets decimal commas", () => {
    const sheet =
      'ID,Vollständiger Name,Bewertung,Bestwertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in12,Ada,,"20,00",-';
    expect(exported("moodle", [fromMoodle("12", "Ada", 17.5)], sheet).lines[1]).toBe(
      'Teilnehmer/in12,Ada,"17,5","20,00",-',
    );
  });
});

test("Brightspace matches by a name that one student has, and lets the instructor settle the rest", () => {
  const results = [
    fromBrightspace("1", "Zoë Okafor", 5),
    fromBrightspace("2", "Bo Ng", 6),
    fromBrightspace("3", "Bo Ng", 7),
  ];
  const roster = (key) =>
    `Username,Last Name,First Name,Lab 2 Points Grade,Fairmark\n#zo,Okafor,Zoe,,\n#bng,Ng,Bo,,${key}\n#bng2,Ng,Bo,,`;
  const doubtful = exported("brightspace", results, roster(""));
  expect(doubtful.lines.slice(1)).toEqual(["#zo,5,#", "#bng,,#", "#bng2,,#"]);
  expect(doubtful.warnings).toContain("2 (Bo Ng) fits Bo Ng (bng) and Bo Ng (bng2)");
  expect(doubtful.warnings).toContain("Matched by name, which only one student has: 1 (Zoë Okafor).");
  expect(exported("brightspace", results, roster("3")).lines.slice(2)).toEqual(["#bng,7,#", "#bng2,6,#"]);
});

test.each([
  ["canvas", fromCanvas("5120", 2), "x,5120,,,,2"],
  ["moodle", fromMoodle("7", "Ada", 20), "Participant 7,Ada,20,-,Mark: 20 of 20."],
  ["blackboard", result("ada", 2), '"ada","2"'],
  ["blackboard", result("ada", 2, undefined, { excused: true }), '"ada",""'],
  ["brightspace", result("ada", null), "#ada,,#"],
])("%s needs no roster", (format, graded, line) => {
  expect(exported(format, [graded]).lines.at(-1)).toBe(line);
});

test("any roster gives a file or a clear error", () => {
  const file = path.join(folderWith({}), "roster.csv");
  const cell = fc.constantFrom(
    ...["Student", "ID", "Username", "Identifier", "Grade", "Last modified (grade)", "Lab 2 (2)", "Lab 2 [x] |2"],
    ...["Lab 2 Points Grade", "ada", "Participant 1", "Points Possible", "", '"', "1/2/3", "=1"],
  );
  const holds = (format, rows) => {
    fs.writeFileSync(file, rows.join("\n"));
    try {
      return gradebookOf(format, [result("ada", 2)], { roster: file }).text.endsWith("\n");
    } catch (error) {
      return error instanceof InputError;
    }
  };
  fc.assert(fc.property(fc.constantFrom(...GRADEBOOKS), fc.array(fc.array(cell)), holds), { seed: 8, numRuns: 300 });
});

describe("feedback", () => {
  async function feedback(format, results) {
    const file = path.join(folderWith({}), "feedback.zip");
    const pages = { html: ({ student }) => `page ${student}`, text: ({ student }) => `text ${student}` };
    const warnings = await writeFeedbackZip(format, results, file, pages);
    return { entries: unzipSync(fs.readFileSync(file)), warnings: warnings.join("\n") };
  }

  test("each of Canvas's reports suits the name that it is shown under", async () => {
    const uploading = (student, upload, score = 1) => result(student, score, { layout: "canvas", ids: {}, upload });
    const results = [
      uploading("1", "a_1_5_Main.java"),
      uploading("2", "b_2_6_lab.zip"),
      uploading("3"),
      uploading("4", "x", null),
    ];
    const { entries, warnings } = await feedback("canvas", results);
    expect(Object.keys(entries)).toEqual(["a_1_5_Main.java", "b_2_6_lab.zip"]);
    expect(strFromU8(entries["a_1_5_Main.java"])).toBe("text 1");
    expect(strFromU8(unzipSync(entries["b_2_6_lab.zip"])["report.html"])).toBe("page 2");
    expect(warnings).toMatch(/settles their results: 4\.\nNo upload of their own.*: 3\./);
  });

  test.each([
    ["a_1_5_linkedlist.zip", "a_1_5_linkedlist_report.zip"],
    ["a_LATE_1_5_my_linked.test.ts", "a_LATE_1_5_my_linked.test_report.ts"],
    ["a_1_5_links", "a_1_5_links_report"],
    ["linkada_1_5_linked_list.py", "linkada_1_5_linked_list.py"],
  ])("the report on %s has a name that Canvas does not take for a link's", async (upload, name) => {
    const { entries } = await feedback("canvas", [result("1", 1, { layout: "canvas", ids: {}, upload })]);
    expect(Object.keys(entries)).toEqual([name]);
  });

  test("a Moodle team shares a report only if its marks are the same", async () => {
    const inTeam = (number, score, upload) => fromMoodle(number, "A_B", score, { upload }, { partners: ["x"] });
    const results = [
      inTeam("1", 5, "Red/"),
      inTeam("2", 5, "Red/"),
      inTeam("3", 5, "Blue/"),
      inTeam("4", 6, "Blue/"),
      inTeam("5", 1),
    ];
    const { entries, warnings } = await feedback("moodle", results);
    expect(Object.keys(entries)).toEqual(["Red/report.html", "A B_5_assignsubmission_file_report.html"]);
    expect(warnings).toContain("another way: 3 (A_B); 4 (A_B).");
  });
});

test("Brightspace: a whole name beats a number that happens to be a relative's", () => {
  const roster = `OrgDefinedId,Username,Last Name,First Name,Lab 2 Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator
#700,#bng,Ng,Bo,,#
#48213,#kng,Ng,Kim,,#
`;
  const { lines } = exported("brightspace", [fromBrightspace("48213", "Bo Ng", 5)], roster);
  expect(lines.slice(1).map((line) => line.split(",").at(-2))).toEqual(["5", ""]);
});
