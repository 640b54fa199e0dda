/** The rubric as a course has priced it. */
import type { Assignment, Item, Mistake } from "../assignment/assignment.ts";
import { toHundredths, toMarks } from "../result/hundredths.ts";
import type { Observation } from "../result/result.ts";
import type { Course, Pricing } from "./course.ts";

export interface PricedItem extends Item {
  readonly mistakes: Assignment["mistakes"];
  /** The ids of the checks that cost nobody anything. */
  readonly waived: readonly string[];
}

/** The most that an item can take from the total. */
export function stakeOf({ marks, deducts = 0 }: Item): number {
  return marks + deducts;
}

function repriced(mistake: Mistake, scale: number, courseCost: number | undefined): Mistake {
  const most = mistake.most === undefined ? {} : { most: Math.max(mistake.most * scale, courseCost ?? 0) };
  const cost = typeof mistake.cost === "number" ? mistake.cost * scale : mistake.cost;
  return { ...mistake, ...most, cost: courseCost ?? cost };
}

/** Where an item's worth changes, its mistakes keep their share of it. A cost that the course sets stands as it is. */
export function pricedItem({ mistakes }: Assignment, item: Item, pricing: Pricing): PricedItem {
  const { marks = {}, costs = {}, waive = [] } = pricing;
  const given = new Map(Object.entries(marks)).get(item.id);
  const worth = given === undefined ? undefined : toMarks(toHundredths(given));
  const isDeduction = item.marks === 0 && item.deducts !== undefined;
  const changed = worth === undefined ? item : { ...item, ...(isDeduction ? { deducts: worth } : { marks: worth }) };
  const scale = stakeOf(item) === 0 ? 1 : stakeOf(changed) / stakeOf(item);
  const courseCosts = new Map(Object.entries(costs));
  const prices = Object.entries(mistakes).map(([id, mistake]) => [id, repriced(mistake, scale, courseCosts.get(id))]);
  const waived = item.checks.filter(({ id }) => waive.includes(item.id) || waive.includes(`${item.id}/${id}`));
  return { ...changed, mistakes: Object.fromEntries(prices), waived: waived.map(({ id }) => id) };
}

/** Whether an observation is that a waived fault got through the student's tests. */
export function isWaivedFault({ faults = [] }: Assignment, { waive = [] }: Pricing, seen: Observation): boolean {
  return faults.some(({ id, mistake }) => waive.includes(id) && seen.subject === id && seen.mistake === mistake);
}

/** The assignment with the settings that change how its checks run. */
export function withChoices(assignment: Assignment, { seed, options }: Course): Assignment {
  if (seed === undefined && options === undefined) return assignment;
  return { ...assignment, seed: seed ?? assignment.seed, bundle: { ...assignment.bundle, choices: { seed, options } } };
}
