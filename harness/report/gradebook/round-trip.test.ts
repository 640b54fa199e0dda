/** From an invented download, through a real grading, to the file that each LMS imports. */
import fs from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { loadCourse } from "../../course/load.ts";
import { gradeClass } from "../../grading/grade-class.ts";
import { loadAssignment } from "../../index.ts";
import { zipOf } from "../../testing/archives.ts";
import { greeter, greeterSpec, SmallCourse } from "../../testing/small-course.ts";

const [RIGHT, WRONG] = [greeter(), greeter("Hullo")];
const RULES = { due: "2026-02-03T20:00", timeZone: "America/New_York", late: { percentPerDay: 25 } };

async function roundTrip(format, download, roster, more = []) {
  const spec = JSON.parse(greeterSpec());
  const course = new SmallCourse({
    "greeter/spec.json": JSON.stringify({ ...spec, items: spec.items.filter(({ manual }) => !manual) }),
    "download.zip": zipOf(download),
    "roster.csv": roster,
    "course.json": JSON.stringify(RULES),
  });
  const assignment = await loadAssignment(course.pathOf("greeter"));
  const rules = await loadCourse(assignment, course.pathOf("course.json"));
  await gradeClass(assignment, course.pathOf("download.zip"), { out: course.out, course: rules, jobs: 1 });
  const { status, stdout, stderr } = course.run("report", "out", "--format", format, "--roster", "roster.csv", ...more);
  expect(status, stderr).toBe(0);
  const feedback = more.length > 0 ? unzipSync(fs.readFileSync(course.pathOf("feedback.zip"))) : {};
  return { lines: stdout.trimEnd().split("\n"), stderr, feedback };
}

const WITH_FEEDBACK = ["--feedback", "feedback.zip"];

test("Canvas", async () => {
  const download = {
    "okaforada_5120_880431_main-1.py": RIGHT,
    "ngbo_5121_880432_lab.zip": zipOf({ "lab/main.py": WRONG }),
    "roecy_LATE_5122_880433_main.py": RIGHT,
  };
  const header = ["Student,ID,SIS Login ID,Section,Greeter (90377)", "Points Possible,,,,8"];
  const rows = ['"Okafor, Ada",5120,ada,A,', '"Ng, Bo",5121,bng,A,', '"Roe, Cy",5122,cy,A,', '"Fox, Di",5123,di,A,'];
  const { lines, stderr, feedback } = await roundTrip(
    "canvas",
    download,
    [...header, ...rows].join("\n"),
    WITH_FEEDBACK,
  );
  expect(lines).toEqual([...header, `${rows[0]}8`, `${rows[1]}2`, rows[2], rows[3]]);
  expect(stderr).toMatch(/settles their results: 5122.*Handed in nothing.*Fox, Di/s);
  expect(Object.keys(feedback)).toEqual(Object.keys(download).slice(0, 2));
  expect(strFromU8(unzipSync(feedback["ngbo_5121_880432_lab.zip"])["report.html"])).toContain("Hullo");
});

test("Moodle", async () => {
  const header = "Identifier,Full name,Group,Grade,Last modified (submission),Last modified (grade)";
  const row = (who, grade, day) => `Participant ${who},${grade},"${day} February 2026, 9:07 PM",-`;
  const sheet = (onTime, late) => [
    header,
    row("7731,Ada Okafor,Red", onTime, "Monday, 2"),
    row("7732,Bo Ng,Red", onTime, "Monday, 2"),
    row("12,Cy Roe,Blue", late, "Tuesday, 3"),
  ];
  const worksheet = sheet("", "").join("\n");
  const download = {
    "Red_12_assignsubmission_file/main.py": RIGHT,
    "Blue_13_assignsubmission_file/main.py": RIGHT,
    "Grades.csv": worksheet,
  };
  const { lines, feedback } = await roundTrip("moodle", download, worksheet, WITH_FEEDBACK);
  expect(lines).toEqual(sheet(8, 6));
  expect(Object.keys(feedback).sort()).toEqual([
    "Blue_13_assignsubmission_file/report.html",
    "Red_12_assignsubmission_file/report.html",
  ]);
});

test("Blackboard", async () => {
  const download = {
    "Lab 2_aokafor_attempt_2026-02-02-10-00-00_main.py": WRONG,
    "Lab 2_aokafor_attempt_2026-02-03-21-07-45_main.py": RIGHT,
    "Lab 2_stranger_attempt_2026-02-02-10-00-00_main.py": RIGHT,
  };
  const roster =
    '\uFEFF"Username"\t"Total [Total Pts: up to 8 Score] |1"\t"Greeter [Total Pts: 8 Score] |2"\n"AOkafor"\t""\t""\n';
  const { lines, stderr } = await roundTrip("blackboard", download, Buffer.from(roster, "utf16le"));
  expect(lines).toEqual(['"Username","Greeter [Total Pts: 8 Score] |2"', '"AOkafor","6"']);
  expect(stderr).toMatch(/Match nobody.*stranger/);
});

test("Brightspace", async () => {
  const download = {
    "48213-90377 - Zoë Okafor - Feb 3, 2026 759 PM/main.py": RIGHT,
    "48214-90377 - Bo Ng - Feb 3, 2026 801 PM/main.py": RIGHT,
  };
  const item = "Greeter Points Grade <Numeric MaxPoints:8>,End-of-Line Indicator";
  const roster = `OrgDefinedId,Last Name,First Name,${item}\n#00417,Okafor,Zoë,,#\n#00418,Ng,Bo,,#\n`;
  const { lines } = await roundTrip("brightspace", download, roster);
  expect(lines).toEqual([`OrgDefinedId,${item}`, "#00417,8,#", "#00418,6,#"]);
});
