import { expect, test } from "vitest";
import { openClass } from "../intake/index.ts";
import { LANGUAGES } from "../languages/registry.ts";
import { folderWith } from "../testing/work.ts";
import { withLateness } from "./lateness.ts";
import { People } from "./people.ts";
import { intakeRules, Roll } from "./roll.ts";

const COURSE = { due: "2026-10-31T20:00", timeZone: "America/New_York", late: { percentPerDay: 10 } };

/** What lateness takes from each student's 20 marks, or "review". */
async function penalties(files, settings = {}) {
  const course = { ...COURSE, ...settings };
  const { submissions } = await openClass(folderWith(files), intakeRules(course));
  const roll = new Roll(course, submissions, new People(submissions.flatMap(({ members }) => members)));
  const found = {};
  for (const submission of submissions) {
    const { unchangedSince } = await submission.read(LANGUAGES);
    for (const member of submission.members) {
      const timing = roll.timingOf(submission, member, unchangedSince);
      const [{ status, earned }] = withLateness({ possible: 20, items: [], findings: [] }, course, timing).items;
      found[member.student] = status === "review" ? status : Math.abs(earned);
    }
  }
  return found;
}

const pair = (bosWork) => ({
  "Lab_ada_attempt_2026-10-31-19-00-00_main.py": "work\n",
  "Lab_bo_attempt_2026-11-01-09-00-00_main.py": bosWork,
  "groups.csv": "group,student\nRed,ada\nRed,bo",
});

test("work that is sent again unchanged counts from the first time", async () => {
  expect(await penalties(pair("work\r\n"))).toEqual({ ada: 0, bo: 0 });
});

test("a person decides whether a partner's late change makes a punctual student late", async () => {
  expect(await penalties(pair("more work\n"))).toEqual({ ada: "review", bo: 2 });
});

test("a group's extension is each member's, unless they have their own", async () => {
  const extensions = { bo: "2026-11-01T08:00", red: "2026-11-02T20:00" };
  expect(await penalties(pair("more work\n"), { extensions })).toEqual({ ada: 0, bo: 2 });
});

test("an extension in Moodle's worksheet counts, and one that cannot be read goes to a person", async () => {
  const statuses = [
    "Submitted for grading - Extension granted until: Wednesday, 4 November 2026, 8:00 PM",
    "Submitted for grading - 1 day late - Extension granted until: Monday, 2 November 2026, 8:00 PM",
    "Submitted for grading - Extension granted until: the next full moon",
    "Submitted for grading - 3 days late",
  ];
  const rows = statuses.map((status, n) => `Participant ${n},S ${n},"${status}",,"Tuesday, 3 November 2026, 9:00 AM"`);
  const files = {
    ...Object.fromEntries(statuses.map((_, n) => [`S ${n}_${n}_assignsubmission_file/main.py`, "work"])),
    "Grades.csv": ["Identifier,Full name,Status,Grade,Last modified (submission)", ...rows].join("\n"),
  };
  expect(await penalties(files)).toEqual({ 0: 0, 1: 2, 2: "review", 3: 6 });
});
