import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dueOn, type InventedResult, type Lab, rowsOf, termOf } from "../testing/term.ts";
import type { TermSettings } from "./settings.ts";
import { openTerm } from "./term.ts";
import { totalSoFar } from "./total.ts";
import { lateDaysSentences } from "./wording.ts";

describe("a total", () => {
  const labs = {
    a: { work: { ada: 10, bo: 2, cy: {}, di: { score: 0, excused: true } } },
    b: { work: { ada: 10, bo: 20, cy: 20, di: 10 }, possible: 20 },
    c: { work: { ada: 35, cy: 70, di: 70 }, possible: 70 },
  } as const;
  const percents = (settings: TermSettings): unknown[] =>
    termOf(labs, settings).students.map(({ total }) => total?.percent);

  test("is the sum of the marks, less what is excused, and waits for what is unsettled", () => {
    expect(termOf(labs).students.map(({ total }) => total)).toEqual([
      { score: 55, possible: 100, percent: 55 },
      { score: 22, possible: 100, percent: 22 },
      undefined,
      { score: 80, possible: 90, percent: 88.89 },
    ]);
  });

  test("follows the weights, of the assignments so far", () => {
    expect(percents({ weights: { a: 1, "Lab b": 1, c: 2, exam: 6 } })).toEqual([62.5, 30, undefined, 83.33]);
    expect(percents({ weights: { a: 0, b: 1, c: 1 } })).toEqual([50, 50, 100, 75]);
  });

  test("drops missing work too, and never what is excused or kept", () => {
    const weights = { a: 1, b: 1, c: 1 };
    expect(percents({ weights, dropLowest: 1 })).toEqual([75, 60, undefined, 100]);
    expect(percents({ weights, dropLowest: 1, neverDrop: ["c"] })).toEqual([75, 50, undefined, 100]);
    expect(percents({ weights, dropLowest: 9 })).toEqual([100, 100, undefined, 100]);
  });

  test("is the best that any choice of marks to drop gives", () => {
    const part = fc.record({ score: fc.nat(10), weight: fc.integer({ min: 1, max: 50 }), mayDrop: fc.boolean() });
    const property = fc.property(fc.array(part, { minLength: 1, maxLength: 6 }), fc.nat(4), (parts, dropLowest) => {
      const choices = Array.from({ length: 2 ** parts.length - 1 }, (_, bits) =>
        parts.filter((_, at) => ((bits + 1) >> at) & 1),
      );
      const best = choices
        .filter(
          (kept) => parts.length - kept.length <= dropLowest && parts.every((it) => it.mayDrop || kept.includes(it)),
        )
        .map(
          (kept) =>
            (10 * kept.reduce((sum, it) => sum + it.score * it.weight, 0)) /
            kept.reduce((sum, it) => sum + it.weight, 0),
        );
      const cells = parts.map(({ score }) => ({ state: "marked", score }) as const);
      const worths = parts.map((it) => ({ ...it, possible: 10 }));
      expect(totalSoFar(cells, worths, { dropLowest })?.total.percent).toBeCloseTo(Math.max(...best), 1);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("free late days", () => {
  const lab = (day: number, ada: InventedResult, more = {}): Lab => ({ work: { ada }, course: dueOn(day, more) });
  const late = (daysLate: InventedResult["daysLate"], score = 10): InventedResult => ({ score, daysLate });
  const adas = (labs: Record<string, Lab>, rule = {}): unknown[] => {
    const term = termOf(labs, { lateDays: { budget: 3, ...rule } });
    return [...(rowsOf(term).ada?.slice(0, -1) ?? []), term.students[0]?.lateDays?.left];
  };

  test("go in the order of the deadlines, and not of the folders", () => {
    const term = termOf(
      { b: { ...lab(8, late(2, 20)), possible: 20 }, a: lab(1, late(1.5)) },
      { lateDays: { budget: 3 } },
    );
    expect(rowsOf(term).ada).toEqual([10, 18, 93.33]);
    expect(term.students.flatMap((it) => lateDaysSentences(term, it)).slice(0, 3)).toEqual([
      "You have 0 of 3 free late days left.",
      "2 days went to Lab a.",
      "1 day went to Lab b.",
    ]);
  });

  test("keep to a limit for each assignment, to exceptions, and to a student's own budget", () => {
    const labs = { a: lab(1, late(2)), b: lab(8, late(2)) };
    expect(adas(labs, { mostPerAssignment: 1 })).toEqual([9, 9, 1]);
    expect(adas(labs, { except: ["a"] })).toEqual([8, 10, 1]);
    expect(adas(labs, { students: { ADA: 5 } })).toEqual([10, 10, 1]);
  });

  test("give back no more than lateness took", () => {
    expect(adas({ a: lab(1, late(3, 1.5)) })).toEqual([1.5, 0]);
  });

  test("are not spent where they would give nothing back", () => {
    expect(adas({ a: lab(1, late(9), { late: { percentPerDay: 10, capPercent: 50 } }) })).toEqual([5, 3]);
    expect(adas({ a: lab(1, late(1, 0)) })).toEqual([0, 3]);
    expect(adas({ a: lab(1, late(1), { late: { accepted: false } }) })).toEqual([0, 3]);
    expect(adas({ a: lab(1, { ...late(1), excused: true }) })).toEqual(["excused", 3]);
  });

  test("are spent on work that waits for a person", () => {
    expect(adas({ a: lab(1, { daysLate: 2 }), b: lab(8, late(2)) })).toEqual(["unsettled", 9, 0]);
  });

  test("hold back a later mark only if it depends on days that are not known", () => {
    const labs = { a: lab(1, late("unknown")), b: lab(8, late(2)), c: lab(15, late(0)) };
    expect(adas(labs)).toEqual(["unsettled", "unsettled", 10, 1]);
    expect(adas(labs, { budget: 4, mostPerAssignment: 2 })).toEqual(["unsettled", 10, 10, 2]);
  });

  test("are all there before anything is graded", () => {
    const { roster } = termOf({}, {}, "username\nada\n");
    const term = openTerm([], { roster, settings: { lateDays: { budget: 3 } } });
    expect(term.students.map((it) => lateDaysSentences(term, it))).toEqual([["You have 3 of 3 free late days left."]]);
  });
});
