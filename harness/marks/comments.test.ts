import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { renameStudent } from "../grading/class-list.ts";
import { previewRegrade, regrade } from "../grading/regrade.ts";
import { renderCsv } from "../report/csv.ts";
import { result, waiting } from "../report/fixtures/invented-results.ts";
import { gradebookOf } from "../report/gradebook/index.ts";
import { queueReason } from "../report/review-queue.ts";
import { STUDENT_FORMATS } from "../report/student-files.ts";
import { acceptedMark } from "../serve/browser/item-card.ts";
import { Store } from "../store/store.ts";
import { gradedFolder, pupil } from "../testing/desk.ts";
import { greeter, SmallCourse } from "../testing/small-course.ts";
import { releaseMarks, setMark } from "./index.ts";
import { OpenBook } from "./open-book.ts";
import { historyOf } from "./timeline.ts";

const PLACE = { file: "main.py", line: 2, endLine: 3 };

function change(folder, edit) {
  new OpenBook(new Store(folder)).change(edit);
}

function comment(folder, student, item, cost, text = "Say why") {
  change(folder, (draft) => draft.comment({ student, item }, { text, cost }, PLACE, "kimberley"));
}

test("costs come off what stands, and a later typed mark is the last word", async () => {
  const folder = gradedFolder([pupil("ada", 2)]);
  const marks = () =>
    new Store(folder).readResult("ada").items.map(({ earned, pending }) => (pending ? "waits" : earned));
  comment(folder, "ada", "design", undefined);
  expect(marks()).toEqual([1, "waits"]);
  comment(folder, "ada", "design", 1);
  comment(folder, "ada", "push", 2);
  expect(marks()).toEqual([0, 3]);
  await setMark(folder, { student: "ada", item: "design", marks: 3 });
  expect(marks()).toEqual([0, 3]);
  comment(folder, "ada", "design", 0.5);
  expect(marks()).toEqual([0, 2.5]);
  await setMark(folder, { student: "ada", item: "design", marks: 3 });
  expect(marks()).toEqual([0, 3]);
  await setMark(folder, { student: "ada", item: "design", marks: null });
  expect(marks()).toEqual([0, 2.5]);
  expect(historyOf(folder, "ada").events[0].causes).toEqual([
    'design got the comment "Say why" (kimberley, main.py:2)',
  ]);
});

test.each(["review", "error"])("a comment's cost does not settle a check that is %s", async (status) => {
  const folder = gradedFolder([result("ada", [waiting("push", 3, status)])]);
  const push = () => new Store(folder).readResult("ada").items[0];
  comment(folder, "ada", "push", 0.5);
  expect(push()).toMatchObject({ earned: 0, pending: 3, status, comments: [{ cost: 0.5 }] });
  expect([queueReason(push()), acceptedMark(push())]).toEqual([status, 2.5]);
  await setMark(folder, { student: "ada", item: "push", marks: 2.5 });
  expect(push()).toMatchObject({ earned: 2.5, pending: 0 });
});

test("students see comments at their lines in every format, and never who wrote them", async () => {
  const folder = gradedFolder([pupil("ada")]);
  comment(folder, "ada", "design", 1.5);
  await renameStudent(folder, "ada", "ada2");
  await setMark(folder, { student: "ada2", item: "push", marks: 1 });
  const result = new Store(folder).readResult("ada2");
  for (const [format, { render }] of Object.entries(STUDENT_FORMATS)) {
    const text = render(result, {});
    expect(text, format).not.toContain("kimberley");
    if (format === "html")
      expect(text).toMatch(
        /−1.5<\/span> <span class="words">Say why<\/span>\s*<\/p><div class="row lit" data-line="2">/,
      );
    else expect(text, format).toContain("main.py, lines 2 to 3: Say why (-1.5)");
  }
  const sentence = "[Item design] main.py, lines 2 to 3: Say why (-1.5)";
  const [row] = parse([...renderCsv([result])].join(""), { columns: true });
  expect(row["markers' comments"]).toBe(sentence);
  const origin = { layout: "moodle", name: "Ada", ids: { participantId: "7" } };
  expect(gradebookOf("moodle", [{ ...result, origin }]).text).toContain(sentence);
});

test("a preview names a typed mark that a waiver would leave below the automatic one", async () => {
  const course = new SmallCourse();
  await course.grade();
  await setMark(course.out, { student: "bo", item: "greets", marks: 1 });
  const moves = await previewRegrade(new Store(course.out), { costs: {}, waive: ["greets/one"] });
  expect(moves).toMatchObject([{ student: "bo", before: course.scores().bo, isOvertaken: true }]);
});

test("comments and the desk's prices outlast regrades and releases, and a comment on other work waits", async () => {
  const course = new SmallCourse();
  const store = new Store(course.out);
  await course.grade();
  comment(course.out, "ada", "design", 0.5);
  await regrade(store, { costs: {}, waive: ["greets/one"] });
  await course.grade({ marks: { leaves: 2 } });
  expect(course.scores()).toEqual({ ada: 9.5, bo: 8 });

  await releaseMarks(course.out);
  const unwaived = { costs: {}, waive: [] };
  expect(await previewRegrade(store, unwaived)).toEqual([{ student: "bo", before: 8, after: 8, isHeld: true }]);
  await regrade(store, unwaived);
  comment(course.out, "bo", "greets", 1);
  comment(course.out, "ada", "greets", 1);
  expect(course.scores()).toEqual({ ada: 8.5, bo: 7 });
  const cell = { student: "bo", item: "greets" };
  change(course.out, (draft) => draft.uncomment(cell, draft.stateOf(cell).comments[0].id));
  expect(course.scores().bo).toBe(8);

  course.write("class/ada/main.py", greeter("Hello", "a new version"));
  await course.grade();
  const design = course.itemOf("ada", "design");
  expect(design).toMatchObject({ earned: 1.5, status: "review", comments: [{ stale: true }] });
  expect(design.comments[0].place).toBeUndefined();
});
