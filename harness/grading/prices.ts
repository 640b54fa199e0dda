/** prices.json: costs and waivers that were set at the desk. They lie over whatever course settings a grading has. */
import type { Course, Pricing } from "../course/course.ts";
import { InputError } from "../result/errors.ts";
import type { Store } from "../store/store.ts";

export const PRICES_FILE = "prices.json";

export type Prices = Required<Pick<Pricing, "costs" | "waive">>;

function isEmpty({ costs, waive }: Prices): boolean {
  return Object.keys(costs).length + waive.length === 0;
}

export function readPrices(store: Store): Prices {
  if (!store.has(PRICES_FILE)) return { costs: {}, waive: [] };
  const { costs, waive } = store.readJson<Prices & { format: 1 }>(PRICES_FILE, 1) ?? {};
  if (costs && Array.isArray(waive)) return { costs, waive };
  throw new InputError(`${store.pathOf(PRICES_FILE)} is damaged. Delete it, and set its prices again.`);
}

export function savePrices(store: Store, prices: Prices): void {
  if (isEmpty(prices)) store.remove(PRICES_FILE);
  else store.writeJson(PRICES_FILE, { format: 1, ...prices });
}

export function withPrices(course: Course, prices: Prices): Course {
  if (isEmpty(prices)) return course;
  const waive = [...new Set([...(course.waive ?? []), ...prices.waive])];
  return { ...course, costs: { ...course.costs, ...prices.costs }, waive };
}
