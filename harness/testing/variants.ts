import { beforeAll, expect, test } from "vitest";
import type { Result } from "../result/result.ts";
import { hasTurn } from "./thorough.ts";
import { gradeTogether, lossesOf, type Tree } from "./work.ts";

export interface Variant {
  readonly files: Tree;
  /** What each item loses, or its status if it waits for a person. Every other item has full marks. */
  readonly loses?: Record<string, number | string>;
  /** The ids of its findings, in any order. */
  readonly findings?: readonly string[];
  /** Text that its result holds somewhere. */
  readonly says?: string;
}

/** Grades the variants as one class, and makes a test of each. Their keys are the tests' titles. */
export function testVariants(assignment: string, variants: Record<string, Variant>): void {
  const rows = Object.entries(variants).map(([title, variant], index) => ({
    title,
    student: `student-${index}`,
    isRun: hasTurn(index),
    ...variant,
  }));
  let results: Record<string, Result> = {};
  beforeAll(() => {
    const graded = rows.filter(({ isRun }) => isRun);
    if (graded.length === 0) return;
    results = gradeTogether(assignment, Object.fromEntries(graded.map(({ student, files }) => [student, files])));
  });

  for (const { title, student, isRun, loses = {}, findings, says } of rows) {
    test.runIf(isRun)(title, () => {
      const result = results[student] as Result;
      const told = result.findings.map(({ item, id, message }) => `${item} ${id}: ${message}`).join("\n");
      expect(lossesOf(result), told).toEqual(loses);
      if (findings) expect(new Set(result.findings.map(({ id }) => id)), told).toEqual(new Set(findings));
      if (says) expect(JSON.stringify(result)).toContain(JSON.stringify(says).slice(1, -1));
    });
  }
}
