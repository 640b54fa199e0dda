/** Learns where a student's list keeps its objects, from the routes to a sample and from what its own `get` says. */
import { unlessFailed } from "../../languages/call-failed.ts";
import { electStorage, hidesItems, type ListSample, type ListStorage, linksTwo } from "../shapes/object-list.ts";
import type { CallStep, Fixture, Run } from "./description.ts";
import type { ListOf, ListSubject } from "./item-objects.ts";
import { statesAlong } from "./outcomes.ts";

/** Further routes to the sample are tried only if none of these links two items. */
const FIRST_ROUTES = 3;

/** What `get` gives for each index below `most`, until it gives nothing. An object that was never sent is null. */
export async function askItems<Item>(
  run: Run<readonly Item[]>,
  list: ListOf<Item>,
  most: number,
): Promise<(string | null)[]> {
  const { sent } = (run.subject as ListSubject<Item>).objects;
  const labels: (string | null)[] = [];
  while (labels.length < most) {
    const value = (await run.call([[list.get, labels.length]]))[0]?.value ?? undefined;
    if (value === undefined) break;
    labels.push(sent.some(({ item }) => item === value) ? list.show(value as Item) : null);
  }
  return labels;
}

/** A snapshot after each step, for as long as the calls return. */
async function samplesAlong<Item>(
  run: Run<readonly Item[]>,
  list: ListOf<Item>,
  route: readonly CallStep[],
): Promise<ListSample[]> {
  const { rules } = run.fixture;
  const states = statesAlong(rules, rules.initial, route);
  const samples: ListSample[] = [];
  for (const [at, step] of route.entries()) {
    const [before = [], after = []] = states.slice(at);
    run.setCount(before);
    if ((await run.call([step]))[0]?.call.outcome.kind !== "returned") return samples;
    samples.push({ graph: await (run.subject as ListSubject<Item>).snapshot(), labels: after.map(list.show) });
  }
  run.setCount(list.sample);
  (samples.at(-1) as ListSample).asked = await askItems(run, list, list.sample.length);
  return samples;
}

export function samplesOfList<Item>(fixture: Fixture<readonly Item[]>, list: ListOf<Item>): Promise<ListSample[]> {
  const { submission, className, rules } = fixture;
  return submission.once(`samples of ${className}`, async () => {
    const samples: ListSample[] = [];
    for (const [index, route] of (rules.build?.(list.sample, fixture, undefined) ?? []).entries()) {
      if (index >= FIRST_ROUTES && samples.some(linksTwo)) break;
      samples.push(...((await fixture.after([], (run) => unlessFailed(samplesAlong(run, list, route)))) ?? []));
    }
    return samples;
  });
}

/** Where this student's list keeps its items. Undefined if no snapshot shows them. */
export function storageOfList<Item>(
  fixture: Fixture<readonly Item[]>,
  list: ListOf<Item>,
): Promise<ListStorage | undefined> {
  return fixture.submission.once(`items of ${fixture.className}`, async () => {
    const samples = await samplesOfList(fixture, list);
    const storage = electStorage(samples);
    return storage && samples.some((sample) => hidesItems(storage, sample)) ? undefined : storage;
  });
}
