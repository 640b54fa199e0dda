/** Each of these slips must give the right marks, or be refused. */
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { gradebookOf } from "../report/gradebook/index.ts";
import { renderStudentPage, writeMarkerPages } from "../report/index.ts";
import { renderStudentMarkdown } from "../report/markdown.ts";
import { greeter, SmallCourse } from "../testing/small-course.ts";
import { applyMarks, importMarks, releaseMarks, setMark } from "./index.ts";

const HEADER = "student,item,marks,comment\n";
const SIGNED = "student,item,marks,comment,marker\n";
const PAGE = "student,item,marks,comment,marker,was,comment was\n";

class Marking extends SmallCourse {
  mark(student, item, marks, more = {}) {
    return setMark(this.out, { student, item, marks, ...more });
  }

  import(text, options = {}, name = "sheet.csv") {
    this.write(name, text);
    return importMarks(this.out, [this.pathOf(name)], options);
  }

  edit(from, to) {
    expect(this.read("out/marks.csv")).toContain(from);
    this.write("out/marks.csv", this.read("out/marks.csv").replace(from, to));
  }

  exported(student) {
    return gradebookOf("blackboard", [this.resultOf(student)]).text.match(/"([^"]*)"\n$/)[1];
  }

  resubmit(student, note) {
    this.write(`class/${student}/main.py`, greeter("Hello", note));
    return this.grade();
  }
}

async function graded(settings) {
  const course = new Marking();
  await course.grade(settings);
  return course;
}

describe("a mark on work that has since changed", () => {
  test("waits until a person gives it again, takes it away or edits it", async () => {
    const course = await graded();
    await course.mark("*", "design", 2);
    await course.mark("bo", "greets", 1);
    await releaseMarks(course.out);
    expect(course.exported("bo")).toBe("5");

    await course.resubmit("bo", "mended");
    expect(course.itemOf("bo", "greets")).toMatchObject({ earned: 1, pending: 5, status: "review" });
    expect(course.itemOf("bo", "design").status).toBe("passed");
    expect(renderStudentMarkdown(course.resultOf("bo"))).toContain("on an earlier submission, so it waits");
    await course.mark("bo", "greets", undefined, { comment: "Looking again" });
    expect((await course.import(`${HEADER}bo,greets,1,\n`)).stale).toHaveLength(1);
    expect(course.exported("bo")).toBe("");
    await course.mark("bo", "greets", 1);
    expect(course.exported("bo")).toBe("5");

    await course.resubmit("bo", "again");
    course.edit("bo,greets,1,", "bo,greets,5,");
    await applyMarks(course.out);
    await course.grade();
    expect(course.exported("bo")).toBe("9");

    await course.resubmit("bo", "and again");
    await course.mark("bo", "greets", null);
    expect(course.exported("bo")).toBe("10");
  });

  test("waits if it was typed, was full, or was given for no work at all", async () => {
    const course = new Marking({ "class/cy/notes.txt": "" });
    await course.grade();
    course.write("out/marks.csv", `${HEADER}ada,design,2,\ncy,design,0,\n`);
    await course.resubmit("ada", "new");
    await course.resubmit("cy", "at last");
    expect([course.exported("ada"), course.exported("cy")]).toEqual(["", ""]);
    await course.mark("ada", "design", 2);
    expect([course.exported("ada"), course.exported("cy")]).toEqual(["10", ""]);
  });
});

describe("when an item's worth changes", () => {
  const designs = (course) => ["ada", "bo"].map((student) => course.itemOf(student, "design").earned);
  const worth = (design) => ({ marks: { design } });

  test.each([
    ["given", async (course) => [await course.mark("ada", "design", 2), await course.mark("*", "design", 0.5)]],
    ["imported", (course) => course.import(`${HEADER}ada,design,2,\nbo,design,0.5,\n`)],
    [
      "typed",
      async (course) => {
        course.write("out/marks.csv", `${HEADER}ada,design,2,\n*,design,0.5,\n`);
        await applyMarks(course.out);
      },
    ],
  ])("a mark that was %s keeps its share", async (_, give) => {
    const course = await graded();
    await give(course);
    for (const [most, expected] of [
      [10, [10, 2.5]],
      [10, [10, 2.5]],
      [0.1, [0.1, 0.03]],
      [0, [0, 0]],
      [2, [2, 0.5]],
    ]) {
      await course.grade(worth(most));
      expect(designs(course)).toEqual(expected);
    }
  });

  test("a row that could be out of either is refused, and an old file undoes nothing", async () => {
    const course = await graded();
    const [typed, signed] = [`${HEADER}ada,design,2,\n`, `${SIGNED}bo,design,1,,kim\n`];
    course.write("out/marks.csv", typed);
    await expect(course.grade(worth(10))).rejects.toThrow(/row 2: Is 2 out of 2, as design was, or out of 10,/);
    await course.import(signed);
    await course.grade(worth(10));
    await expect(course.import(signed)).rejects.toThrow(/Is 1 out of 2/);
    expect(designs(course)).toEqual([10, 5]);

    course.edit("bo,design,1,", "bo,design,1.5,");
    await expect(applyMarks(course.out)).rejects.toThrow(/Is 1.5 out of 2/);
    course.edit("bo,design,1.5,", "bo,design,8,");
    await applyMarks(course.out);
    expect(designs(course)).toEqual([10, 8]);

    course.write("out/marks.csv", typed);
    await expect(applyMarks(course.out)).rejects.toThrow(/Is 2 out of 2/);
    course.write("out/marks.csv", "student,item,marks,out of\nada,design,2,10\nbo,design,3,4\n");
    await applyMarks(course.out);
    expect(designs(course)).toEqual([2, 7.5]);
  });

  test("a new row that names no worth is refused after the change too, if it fits both", async () => {
    const course = await graded();
    await course.grade(worth(10));
    await course.grade();
    const before = course.snapshot();
    const sheet = `${SIGNED}ada,design,2,,lee\n`;
    await expect(course.import(sheet)).rejects.toThrow(/row 2: Is 2 out of 2, as design was, or out of 10,/);
    expect(course.snapshot()).toEqual(before);
    course.write("out/marks.csv", sheet);
    await expect(applyMarks(course.out)).rejects.toThrow(/Is 2 out of 2/);
    course.write("out/marks.csv", HEADER);
    await course.import("student,item,marks,out of\nada,design,2,2\nbo,design,7,\n");
    expect(designs(course)).toEqual([10, 7]);
  });

  test("after a release everyone has the present rubric, and a held mark keeps its share", async () => {
    const course = await graded();
    const totals = () => ["ada", "bo"].map((it) => `${course.resultOf(it).score}/${course.resultOf(it).possible}`);
    await course.mark("*", "design", 2);
    await releaseMarks(course.out);
    expect((await course.grade({ marks: { greets: 3, leaves: 5 } })).falls).toEqual([]);
    expect(totals()).toEqual(["10/10", "7/10"]);

    course.write("class/ada/main.py", greeter("Oops"));
    for (const [greets, expected] of [
      [1, ["5/5", "4/5"]],
      [0, ["4/4", "4/4"]],
      [6, ["10/10", "4/10"]],
    ]) {
      await course.grade({ marks: { greets } });
      expect(totals()).toEqual(expected);
    }
    expect(course.remarks.join("\n")).toContain("worth less, so scores fell: ada and bo.");
  });

  test("a person's released mark keeps its share, and a person's penalty for lateness does not grow", async () => {
    const due = { due: "2026-01-01" };
    const course = await graded(due);
    await course.mark("ada", "design", 2);
    await course.mark("ada", "late", -1);
    await course.grade({ ...due, ...worth(10) });
    expect(course.resultOf("ada").score).toBe(17);
    await releaseMarks(course.out);
    expect((await course.grade({ ...due, ...worth(4) })).falls).toEqual([]);
    expect(course.resultOf("ada")).toMatchObject({ score: 11, possible: 12 });
  });
});

describe("an import", () => {
  test("lists what it changes, and an older file undoes no correction", async () => {
    const course = await graded();
    const [first, second] = [`${SIGNED}ada,design,1,Thin,kim\n`, `${PAGE}ada,design,2,Good,kim,1,Thin\n`];
    await course.import(first);
    course.write("second.csv", second);
    expect(course.run("mark", "out", "--import", "second.csv").stdout).toBe(
      'Took 1 mark from 1 file.\n1 change:\n  ada, design: 1 to 2, and the comment "Thin" is now "Good".\n',
    );
    course.write("first.csv", first);
    const { status, stdout } = course.run("mark", "out", "--import", "first.csv");
    expect([status, course.itemOf("ada", "design").earned]).toEqual([1, 2]);
    expect(stdout).toMatch(
      /Nothing changed.*ada, design: 2 from kim \(.*\), but 1 from kim \(first.csv, row 2, imported or.*--replace/s,
    );

    await course.mark("ada", "design", null);
    expect((await course.import(second)).conflicts).toHaveLength(1);
    expect((await course.import(second, { replace: true })).changes).toMatchObject([{ after: { marks: 2 } }]);
  });

  test("of a typed row replaces no mark, even its own marker's", async () => {
    const course = await graded();
    await course.mark("ada", "design", 2, { marker: "kim" });
    const older = `${SIGNED}ada,design,0.5,,kim\n`;
    expect(await course.import(older)).toMatchObject({ changes: [], conflicts: [expect.anything()] });
    expect(course.itemOf("ada", "design").earned).toBe(2);
    await course.import(older, { replace: true });
    expect(course.itemOf("ada", "design").earned).toBe(0.5);
  });

  test("takes a page's row only over what the page showed, whoever signed it", async () => {
    const course = await graded();
    await course.mark("ada", "design", 2, { marker: "kim" });
    const before = course.read("out/marks.csv");
    for (const row of ["ada,design,1,,kim,,", "ada,design,1,,kim,0.5,", "bo,design,1,,kim,2,"]) {
      expect(await course.import(`${PAGE}${row}\n`)).toMatchObject({ changes: [], conflicts: [expect.anything()] });
      course.write("out/marks.csv", `${PAGE}${row}\n`);
      await expect(applyMarks(course.out)).rejects.toThrow(/page's file, and is out of date/);
      course.write("out/marks.csv", PAGE);
      await applyMarks(course.out);
      expect(course.read("out/marks.csv")).toBe(before);
    }

    const lowering = `${PAGE}ada,design,1,,lee,2,\n`;
    await course.import(lowering);
    expect(course.itemOf("ada", "design")).toMatchObject({ earned: 1, marked: { by: "lee" } });
    await course.mark("ada", "design", 2, { marker: "lee" });
    expect((await course.import(lowering)).conflicts).toHaveLength(1);

    await course.mark("*", "design", 0);
    expect((await course.import(`${PAGE}bo,design,1,,kim,,\n`)).conflicts).toEqual([]);
  });
});

describe("an old copy of marks.csv", () => {
  test.each([
    ["changed", "ada", 2, /row 2: ada's design is back at 1, which was changed to 2/],
    ["cleared", "ada", null, /row 2: ada's design is back at 1, which was changed to no row/],
    ["added", "bo", 2, /It lacks bo's design, 2/],
  ])("is refused if a mark was %s since, whatever else was typed into it", async (_, student, marks, message) => {
    const course = await graded();
    await course.mark("ada", "design", 1);
    const old = course.read("out/marks.csv");
    await course.mark(student, "design", marks);
    for (const saved of [old, `${old}bo,greets,3\n`]) {
      course.write("out/marks.csv", saved);
      const before = course.snapshot();
      await expect(applyMarks(course.out)).rejects.toThrow(message);
      expect(course.snapshot()).toEqual(before);
    }
  });

  test("is not suspected where a person takes back their own edit", async () => {
    const course = await graded();
    await course.mark("ada", "design", 1);
    for (const [from, to] of [
      [1, 2],
      [2, 1],
    ]) {
      course.edit(`ada,design,${from},`, `ada,design,${to},`);
      await applyMarks(course.out);
      expect(course.itemOf("ada", "design").earned).toBe(to);
    }
  });
});

describe("a comment", () => {
  test("alone leaves the item in the queue, and its loss standing", async () => {
    const course = await graded();
    expect(course.run("mark", "out", "bo", "greets", "--comment", "- missing loop").status).toBe(0);
    await course.import(`${HEADER}bo,design,,See me\n`);
    expect(course.itemOf("bo", "design")).toMatchObject({ status: "review", pending: 2, comment: "See me" });
    expect(await writeMarkerPages(course.out, ["kim"])).toMatchObject([{ items: 2 }]);
    for (const report of [renderStudentMarkdown, renderStudentPage].map((render) => render(course.resultOf("bo")))) {
      expect(report).toMatch(/- missing loop.*See me.*[-−]6/s);
      expect(report).not.toMatch(/Marked by a person\.|was [-−]6/);
    }
  });

  test("is replaced when it is reworded, and removed when it is emptied", async () => {
    const course = await graded();
    const now = () => course.itemOf("ada", "design").marked;
    const command = (...args) => course.run("mark", "out", "ada", "design", ...args);
    expect(command("1", "--marker", "kim", "--comment", "-1 for names").status).toBe(0);
    expect(command("1", "--comment", "--marker", "kim").stderr).toContain("--comment needs its text");
    await course.import(`${SIGNED}ada,design,1,Short names,kim\n`);
    expect(now()).toMatchObject({ comment: "Short names", by: "kim" });
    await course.import(`${PAGE}ada,design,,Unclear names,lee,1,Short names\n`);
    expect(now()).toMatchObject({ comment: "Unclear names", by: "kim" });

    expect((await course.import(`${PAGE}ada,design,,Bad names,kim,1,Short names\n`)).conflicts).toHaveLength(1);
    await course.import(`${PAGE}ada,design,2,Short names,kim,1,Short names\n`);
    expect([course.itemOf("ada", "design").earned, now().comment]).toEqual([2, "Unclear names"]);

    await course.import(`${PAGE}ada,design,,,kim,2,Unclear names\n`);
    expect([course.itemOf("ada", "design").earned, now().comment]).toEqual([2, undefined]);
    await course.mark("bo", "design", undefined, { comment: "See me" });
    expect(course.run("mark", "out", "bo", "design", "--comment", "").status).toBe(0);
    expect(course.read("out/marks.csv")).not.toContain("bo,");
  });

  test("whose quotation mark is not closed is refused with its row, though any text may be given", async () => {
    const course = await graded();
    for (const next of ["bo,design,0,Copied", 'bo,design,0,"Copied, all of it"', 'bo,design,0,He said copied"']) {
      const sheet = `${HEADER}ada,design,2,"Good\n${next}\n`;
      await expect(course.import(sheet)).rejects.toThrow(/sheet.csv, row 2: a quotation mark/i);
      course.write("out/marks.csv", sheet);
      await expect(applyMarks(course.out)).rejects.toThrow(/marks.csv, row 2: a quotation mark/i);
      fs.rmSync(course.pathOf("out/marks.csv"));
    }
    const comment = '"Good"\nbo,design,0,so to speak';
    await course.mark("ada", "design", 2, { comment });
    await course.import(`${HEADER}bo,design,1,"Two lines,\nand, of 2"\n`);
    expect(course.itemOf("ada", "design").marked.comment).toBe(comment);
    expect(course.itemOf("bo", "design").marked.comment).toBe("Two lines,\nand, of 2");
  });
});
