import { describe, expect, test } from "vitest";
import { dueOn, fromCanvas, fromMoodle, rowsOf, termOf } from "../testing/term.ts";

const CANVAS = `Student,ID,SIS User ID,SIS Login ID,Section,Lab a (1),Lab b (2)
Points Possible,,,,,10,10
"Okafor, Ada",5120,00417,ada,A,,
"Lind, Bo",5121,00418,bo,A,,
`;

describe("with a roster", () => {
  test("one person has a folder's name, a login and a number, and missing work is 0", () => {
    const labs = {
      a: { work: { "a-ada": 10, "a-bo": 4 } },
      b: { work: { "week2-ada": 8, "week2-bo": 5 } },
      c: { work: { 5120: fromCanvas(6, "5120", "okaforada") } },
    };
    const term = termOf(labs, {}, CANVAS);
    expect(rowsOf(term)).toEqual({ ada: [10, 8, 6, 80], bo: [4, 5, "missing", 30] });
    expect(term.warnings).toEqual([]);
  });

  test("a result that may be someone's holds their total back, until it is placed or left out", () => {
    const labs = { a: { work: { ada: 10, bo: 4 } }, b: { work: { ada: 8, wizard: 6 } } };
    const term = termOf(labs, {}, CANVAS);
    expect(rowsOf(term)).toEqual({
      ada: [10, 8, 90],
      bo: [4, "in doubt", undefined],
      wizard: ["missing", 6, undefined],
    });
    expect(term.warnings).toContain("No mark for bo in b, as wizard may be theirs.");
    expect(rowsOf(termOf(labs, {}, "username,fairmark\nada,\nbo,wizard\n")).bo).toEqual([4, 6, 50]);
    expect(rowsOf(termOf(labs, { ignore: ["wizard"] }, CANVAS))).toEqual({ ada: [10, 8, 90], bo: [4, "missing", 20] });
  });

  test("someone who has left the course is not taken for someone who missed a week", () => {
    const byNumber = { a: { work: { 5120: fromCanvas(9, "5120", "okaforada"), 9: fromCanvas(5, "9", "lindbo") } } };
    expect(rowsOf(termOf(byNumber, {}, CANVAS)).bo).toEqual(["missing", 0]);
    const byFolder = { a: { work: { bo: 4, zed: 1 } }, b: { work: { zed: 1 } } };
    expect(rowsOf(termOf(byFolder, {}, "username\nbo\n")).bo).toEqual([4, "missing", 20]);
  });

  test("namesakes are both in doubt, and nobody else is", () => {
    const roster = "name,username\nSam Lee,sl1\nSam Lee,sl2\nAda Okafor,ada\n";
    const term = termOf({ a: { work: { 77: fromMoodle(9, "77", "Sam Lee") } } }, {}, roster);
    expect(rowsOf(term)).toMatchObject({
      sl1: ["in doubt", undefined],
      sl2: ["in doubt", undefined],
      ada: ["missing", 0],
    });
  });

  test("two results of one person are not chosen between", () => {
    expect(rowsOf(termOf({ a: { work: { ada: 2, "a-ada": 9 } } }, {}, "username\nada\n")).ada).toEqual([
      "in doubt",
      undefined,
    ]);
  });

  test("a group's work that Canvas filed under one member is no 0 for the others", () => {
    const term = termOf({ a: { work: { 5120: fromCanvas(9, "5120", "theowls") } } }, {}, CANVAS);
    expect(rowsOf(term)).toEqual({ ada: [9, 90], bo: ["in doubt", undefined] });
  });

  test("each member has a team's result", () => {
    const labs = { a: { work: { ada: 10, bo: 4 } }, b: { work: { owls: 8 } } };
    expect(rowsOf(termOf(labs, {}, "username,fairmark\nada,owls\nbo,owls\n"))).toEqual({
      ada: [10, 8, 90],
      bo: [4, 8, 60],
    });
  });

  test("an excuse, an extension and the LMS's own mark hold for someone who handed in nothing", () => {
    const bosWith = (course: object, roster = CANVAS): unknown =>
      rowsOf(termOf({ a: { work: { "a-ada": 1, "a-bo": 4 } }, b: { work: { "b-ada": 1 }, course } }, {}, roster)).bo;
    for (const name of ["bo", "b-bo", "418", "Lind, Bo"])
      expect(bosWith({ excused: [name] })).toEqual([4, "excused", 40]);
    expect(bosWith({ excused: ["boo"] })).toEqual([4, "in doubt", undefined]);
    expect(bosWith(dueOn(1, { extensions: { bo: "2999-01-01T00:00:00Z" } }))).toEqual([4, "not due", 40]);
    expect(bosWith(dueOn(1, { extensions: { bo: "2020-10-03T00:00:00Z" } }))).toEqual([4, "missing", 20]);
    expect(bosWith({}, CANVAS.replace("bo,A,,", "bo,A,,EX"))).toEqual([4, "excused", 40]);
    expect(bosWith({}, CANVAS.replace("bo,A,,", "bo,A,,7"))).toEqual([4, "in doubt", undefined]);
  });
});

describe("with no roster", () => {
  test("keys are the same without the assignment's name, and other keys are other people", () => {
    const labs = { a: { work: { "a-ada": 10, "a-bo": 4 } }, b: { work: { ada_wk2: 8, cy_wk2: 6 } } };
    expect(rowsOf(termOf(labs))).toEqual({ ada: [10, 8, 90], bo: [4, "missing", 20], cy: ["missing", 6, 30] });
  });

  test.each(["aokafor-final", "aokafr", "aokafor_bo"])("%s may be aokafor", (key) => {
    const rows = rowsOf(termOf({ a: { work: { aokafor: 10, cy: 4 } }, b: { work: { [key]: 8, cy: 6 } } }));
    expect(rows).toMatchObject({ aokafor: [10, "in doubt", undefined], cy: [4, 6, 50] });
  });

  test("keys of another kind, and a team's, are in doubt", () => {
    const a = { work: { ada: 10, bo: 4 } };
    const others = [{ 5120: fromCanvas(6, "5120", "okaforada") }, { octocat: 1, wizard: 2 }, { bo: 1, "team-1": 2 }];
    for (const work of others) expect(rowsOf(termOf({ a, b: { work } })).ada).toEqual([10, "in doubt", undefined]);
  });

  test("Moodle's numbers change with the assignment, so a name that one student has joins them", () => {
    const term = termOf({
      a: {
        work: {
          1: fromMoodle(10, "1", "Ada Okafor"),
          2: fromMoodle(1, "2", "Sam Lee"),
          3: fromMoodle(2, "3", "Sam Lee"),
        },
      },
      b: { work: { 4: fromMoodle(8, "4", "Ada Okafor"), 5: fromMoodle(3, "5", "Sam Lee") } },
    });
    expect(rowsOf(term)).toEqual({
      1: [10, 8, 90],
      2: [1, "in doubt", undefined],
      3: [2, "in doubt", undefined],
      5: ["in doubt", 3, undefined],
    });
    expect(term.warnings).toContain("In b, matched by name, which only one student has: 4 (Ada Okafor).");
  });

  test("one number in two systems is two people", () => {
    const labs = {
      a: { work: { 7: fromCanvas(9, "7", "okaforada") } },
      b: { work: { 7: fromMoodle(1, "7", "Bo Lind") } },
    };
    expect(Object.keys(rowsOf(termOf(labs)))).toEqual(["a/7", "b/7"]);
  });
});
