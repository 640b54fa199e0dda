/** The part of a rubric that a kit can check. Each item is worth the share that its public checks carry. */
import type { Assignment, Check, Item } from "../../assignment/assignment.ts";
import { checkName } from "../../assignment/keys.ts";
import type { Course } from "../../course/course.ts";
import { pricedItem, stakeOf } from "../../course/rubric.ts";
import { sumOfMarks, toHundredths, toMarks } from "../../result/hundredths.ts";
import { counted } from "../../result/words.ts";
import type { Unpacked } from "../parcel.ts";

export interface PublicRubric extends Unpacked {
  /** Tells the student what the kit cannot. */
  readonly caveat: string;
}

/** A student's tests are run on the reference, which a kit does not have. */
export function isPublic({ audience, listTargets }: Check): boolean {
  return audience !== "staff" && listTargets === undefined;
}

function weightOf(checks: readonly Check[]): number {
  return checks.reduce((sum, { weight = 1 }) => sum + weight, 0);
}

export function publicPartOf(marks: number, { checks }: Item): number {
  if (checks.every(isPublic)) return marks;
  return toMarks(toHundredths((marks * weightOf(checks.filter(isPublic))) / (weightOf(checks) || 1)));
}

function publicItem(item: Item): Item[] {
  const checks = item.checks.filter(isPublic);
  if (checks.length < item.checks.length && weightOf(checks) === 0) return [];
  const deduction = item.deducts === undefined ? {} : { deducts: publicPartOf(item.deducts, item) };
  return [{ ...item, checks, marks: publicPartOf(item.marks, item), ...deduction }];
}

/** Settings are picked by name, so that the seed, the students and whatever a course gains later stay behind. */
export function publicSettings(kitSpec: Assignment, { marks, costs = {}, waive = [], options }: Course): Course {
  const { items, mistakes, faults = [] } = kitSpec;
  const checks = items.flatMap((item) => item.checks.filter(isPublic).map((check) => checkName(item, check)));
  const names = [...checks, ...[...items, ...faults].map(({ id }) => id)];
  return {
    marks,
    costs: Object.fromEntries(Object.entries(costs).filter(([id]) => Object.hasOwn(mistakes, id))),
    waive: waive.filter((name) => names.includes(name)),
    options,
  };
}

function caveatOn({ assignment, course }: Unpacked): string {
  const hidden = assignment.items.flatMap(({ checks }) => checks.filter((check) => !isPublic(check)));
  if (hidden.length === 0) {
    return "These are the public checks. Any hidden checks remain with your course, so the final mark can differ.";
  }
  const priced = assignment.items.map((item) => pricedItem(assignment, item, course));
  const rest = sumOfMarks(priced.map((item) => item.marks - publicPartOf(item.marks, item)));
  const remain = `${counted(hidden.length, "check")} worth ${counted(rest, "more mark")}`;
  return `These are the public checks. Hidden checks remain (${remain}), so the final mark can differ.`;
}

export function publicRubric(whole: Unpacked): PublicRubric {
  const { assignment, course } = whole;
  const repriced = assignment.items.filter(({ id }) => Object.hasOwn(course.marks ?? {}, id));
  const marks = repriced.map((item) => [item.id, publicPartOf(stakeOf(pricedItem(assignment, item, course)), item)]);
  return {
    assignment: { ...assignment, items: assignment.items.flatMap(publicItem) },
    course: { ...course, marks: Object.fromEntries(marks) },
    caveat: caveatOn(whole),
  };
}
