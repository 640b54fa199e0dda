import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { opened } from "../testing/downloads.ts";
import { SmallCourse } from "../testing/small-course.ts";
import { folderWith } from "../testing/work.ts";

const at = (day) => Date.parse(`2026-02-0${day}T12:00:00Z`);

/** Makes a clone with one commit on each of `days`, and gives their hashes. */
function clone(folder, days) {
  fs.mkdirSync(folder, { recursive: true });
  const git = (args, day = 1) => {
    const env = { PATH: process.env.PATH, GIT_COMMITTER_DATE: new Date(at(day)).toISOString() };
    const identity = ["-c", "user.name=Ada", "-c", "user.email=ada@example.edu"];
    return execFileSync("git", [...identity, ...args], { cwd: folder, env, encoding: "utf8", stdio: "pipe" }).trim();
  };
  git(["init"]);
  fs.writeFileSync(path.join(folder, ".gitattributes"), "*.py export-ignore\n");
  return days.map((day) => {
    fs.writeFileSync(path.join(folder, "main.py"), `day ${day}`);
    git(["add", "."]);
    git(["commit", "-m", "Work"], day);
    return git(["rev-parse", "HEAD"]);
  });
}

test("clones are graded as checked out, at the deadline, or at a named commit", async () => {
  const root = path.join(folderWith({}), "lab-submissions");
  const hashes = clone(path.join(root, "lab-ada-o"), [1, 3, 5]);
  clone(path.join(root, "lab-bo"), [5, 6]);
  clone(path.join(root, "lab-cy"), []);
  clone(path.join(root, "lab-di"), [2]);
  fs.writeFileSync(path.join(root, "lab-di/.git/HEAD"), "broken");
  // git would stop at this, if it read the student's config.
  fs.writeFileSync(path.join(root, "lab-ada-o/.git/config"), "[not a config");

  const asItLies = await opened(root);
  expect(asItLies.layout).toBe("git");
  expect(asItLies.work).toMatchObject({ "lab-ada-o": { "main.py": "day 5" }, "lab-di": { "main.py": "day 2" } });
  expect(asItLies.origins["lab-ada-o"]).toMatchObject({ commit: hashes[2], ids: { github: "ada-o" } });

  const atDeadline = await opened(root, { commitBefore: () => at(4) });
  expect(atDeadline.work).toEqual({
    "lab-ada-o": { "main.py": "day 3" },
    "lab-bo": { "main.py": "day 6" },
    "lab-cy": expect.stringContaining("The clone has no commits"),
    "lab-di": expect.stringContaining("unreadable: The history of lab-di cannot be read"),
  });
  expect(atDeadline.origins["lab-ada-o"]).toMatchObject({
    commit: hashes[1],
    submittedAt: "2026-02-03T07:00:00-05:00",
  });
  expect(atDeadline.notes["lab-ada-o"]).toContain(
    `Commit ${hashes[1].slice(0, 7)} was graded, the last before the deadline`,
  );
  expect(atDeadline.remarks).toContain("The 1 commit after it did not count.");

  fs.writeFileSync(path.join(root, "commits.csv"), `student,commit\nlab-ada-o,${hashes[0].slice(0, 8)}\nlab-bo,--all`);
  expect((await opened(root)).work).toMatchObject({
    "lab-ada-o": { "main.py": "day 1" },
    "lab-bo": "unreadable: lab-bo has no commit --all.",
  });
});

test("a commit is no earlier than what it builds on, whatever its date says", async () => {
  const root = folderWith({});
  const [inTime] = clone(path.join(root, "ada"), [1, 5, 2]);
  const latest = await opened(root);
  expect(latest.origins.ada.submittedAt).toBe("2026-02-05T07:00:00-05:00");
  expect(latest.remarks).toContain("It builds on a commit of 2026-02-05T07:00:00-05:00, so it counts from then.");
  expect((await opened(root, { commitBefore: () => at(4) })).origins.ada.commit).toBe(inTime);
});

test("an older clone does not replace a newer one, unless a deadline or the instructor chooses its commit", async () => {
  const course = new SmallCourse();
  const [first, , third] = clone(course.pathOf("new/ada"), [1, 3, 5]);
  clone(course.pathOf("old/ada"), [1]);
  const graded = async (source, settings) => {
    await course.grade(settings, {}, source);
    return course.resultOf("ada").origin.commit;
  };
  expect([await graded("new"), await graded("old")]).toEqual([third, third]);
  expect(await graded("old", { due: "2026-02-02", commit: "before-deadline" })).toBe(first);
  expect(await graded("new", {})).toBe(third);
  course.write("old/commits.csv", `student,commit\nada,${first}`);
  expect(await graded("old")).toBe(first);
});

test("GitHub Classroom's grades.csv gives a team's members and its time", async () => {
  const header = "github_username,roster_identifier,student_repository_name,submission_timestamp,group_name";
  const rows = ["ada-o,00417", "bng,00418"].map((who) => `${who},lab-red,2026-02-04 02:07:45 UTC,Red`);
  const root = folderWith({ "grades.csv": [header, ...rows].join("\n") });
  clone(path.join(root, "lab-red"), [1]);
  const { work, origins } = await opened(root);
  expect(work).toEqual({ "ada-o+bng": { "main.py": "day 1" } });
  expect(origins.bng).toMatchObject({ ids: { rosterId: "00418" }, submittedAt: "2026-02-03T21:07:45-05:00" });
});
