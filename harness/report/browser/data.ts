/** What the views draw from: the parts of a static page, or the desk's server. */
import type { Overview } from "../overview.ts";
import type { PairDetails } from "../similar-work.ts";
import type { StudentResult } from "../student-view.ts";

export interface Source {
  resultOf(student: string): Promise<StudentResult>;
  /** `place` is the pair's in `overview.pairs`. */
  pairAt(place: number): Promise<PairDetails>;
}

export let overview: Overview;
export let source: Source;
let places: ReadonlyMap<string, number>;

export function useClass(latest: Overview, from: Source): void {
  overview = latest;
  source = from;
  places = new Map(latest.rows.map(({ student }, place) => [student, place]));
}

export function placeOf(student: string): number | undefined {
  return places.get(student);
}

export async function resultOf(student: string): Promise<StudentResult | undefined> {
  return places.has(student) ? source.resultOf(student) : undefined;
}
