/** Finds the field in which a student keeps the answer of the description's `count`. */
import { unlessFailed } from "../../languages/call-failed.ts";
import { Objects, type Path } from "../shapes/objects.ts";
import type { CountField, Fixture, Run } from "./description.ts";
import { countIn } from "./outcomes.ts";

/** No new object counts this many, so if the query gives it, it came from the field. */
const MARKER = 777;
const NAMED_AS_COUNT = /size|count|length|^_*num/i;

/** A constant cannot be written, and nor can a field behind a pointer in C++. */
async function canWrite<State>({ script, instance }: Run<State>, path: Path, value: number): Promise<boolean> {
  await script.set(instance, path, MARKER);
  const graph = await script.snapshot(instance);
  await script.set(instance, path, value);
  return new Objects(graph).follow(graph.root, path) === MARKER;
}

/** The field that the query reports. Where it reports none, one that starts right and is named like a count. */
async function findIn<State>(run: Run<State>, operation: string): Promise<CountField | undefined> {
  const { script, instance, fixture } = run;
  const ask = async (): Promise<unknown> => (await run.call([[operation]]))[0]?.value;
  const initial = countIn(fixture.rules, fixture.rules.initial);
  const graph = await script.snapshot(instance);
  const objects = new Objects(graph);
  const numbers = objects.paths(graph.root, (field) => typeof field === "number", 2);
  const named = numbers.find(
    (path) => path.length === 1 && objects.follow(graph.root, path) === initial && NAMED_AS_COUNT.test(`${path}`),
  );
  const fallback = named && (await canWrite(run, named, initial)) ? { path: named, zero: 0 } : undefined;
  const whenNew = await ask();
  const swaying: { path: Path; count: number }[] = [];
  for (const path of whenNew === undefined ? [] : numbers) {
    await script.set(instance, path, MARKER);
    const count = await ask();
    if (typeof count !== "number") break;
    if (count !== whenNew) swaying.push({ path, count });
    await script.set(instance, path, objects.follow(graph.root, path) as number);
  }
  // Of `high - low`, neither is the count.
  if (swaying.length > 1) return undefined;
  const kept = swaying.find(({ count }) => Math.abs(count - MARKER) <= 1);
  return kept ? { path: kept.path, zero: whenNew === initial ? MARKER - kept.count : 0 } : fallback;
}

export async function findCountField<State>(fixture: Fixture<State>): Promise<CountField | undefined> {
  const { submission, className, rules } = fixture;
  const { count } = rules;
  if (count === undefined) return undefined;
  return submission.once(`field of ${className}.${count.operation}`, () =>
    fixture.after([], (run) => unlessFailed(findIn(run, count.operation))),
  );
}
