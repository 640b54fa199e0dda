import { expect, test } from "vitest";
import { greeter, SmallCourse } from "../testing/small-course.ts";
import stored from "./fixtures/first-release-folder.json" with { type: "json" };
import { applyMarks, importMarks } from "./index.ts";
import { historyOf } from "./timeline.ts";

/** As the first release left it: marks given and typed, a comment alone, a release, and then new work from bo. */
function olderFolder() {
  const files = Object.entries(stored).map(([name, contents]) => [
    `out/${name}`,
    typeof contents === "string" ? contents : JSON.stringify(contents),
  ]);
  return new SmallCourse({ ...Object.fromEntries(files), "class/bo/main.py": greeter("Hello", "mended") });
}

test("a folder of the first release keeps its marks, comments and history, and what must wait now does", async () => {
  const course = olderFolder();
  await applyMarks(course.out);
  expect(course.resultOf("ada")).toEqual(stored["results/ada.json"]);
  expect(course.resultOf("bo")).toMatchObject({
    score: stored["results/bo.json"].score,
    items: [
      { earned: 1, status: "review", marked: { by: "kim", stale: true } },
      { earned: 2, status: "passed" },
      { status: "review", comment: "See me" },
    ],
  });
  expect(course.itemOf("bo", "design").marked).toBeUndefined();

  await course.grade();
  expect(course.read("out/marks.csv")).toBe(stored["marks.csv"]);
  expect([course.resultOf("ada").score, course.resultOf("bo").score]).toEqual([8.5, 3]);
  for (const student of ["ada", "bo"]) {
    const { events } = stored[`history/${student}.json`];
    expect(historyOf(course.out, student).events).toEqual(expect.arrayContaining(events));
  }
});

test("its marks keep their share, and a file that its page saved is imported", async () => {
  const course = olderFolder();
  const { submission } = stored["results/ada.json"];
  course.write(
    "page.csv",
    `student,item,marks,comment,marker,submission,was\nada,leaves,1.5,Near,kim,${submission},1\n`,
  );
  await course.grade({ marks: { design: 10 } });
  expect((await importMarks(course.out, [course.pathOf("page.csv")])).conflicts).toEqual([]);
  expect(course.resultOf("ada").items.map(({ earned }) => earned)).toEqual([6, 1.5, 7.5]);
});
