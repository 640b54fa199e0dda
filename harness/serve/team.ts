/** Each marker's share of the queue, and how far they have got. */
import { groupBy } from "../intake/layouts/layout.ts";
import { automaticOf } from "../marks/settle.ts";
import { needsPerson, queueReason } from "../report/review-queue.ts";
import { hashOf } from "../result/hash.ts";
import { sumOfMarks, toHundredths, toMarks } from "../result/hundredths.ts";
import type { ItemResult, Result } from "../result/result.ts";
import type { Link } from "./links.ts";
import type { MarkerProgress } from "./replies.ts";

/** The name of the marker whose share has this, if anybody's does. */
export type Dealer = (student: string, item: string) => string | undefined;

/** Marking an item does not change this, so nobody's share moves while they work. */
function wasQueued(item: ItemResult): boolean {
  return needsPerson(queueReason({ ...item, ...automaticOf(item), marked: undefined }));
}

/** Students go round the markers of each item, in an order that says nothing of their names. */
export function dealerFor(results: readonly Result[], links: readonly Link[]): Dealer {
  const order = results
    .map(({ student, items, excused }) => ({
      student,
      key: `${!excused && items.some(wasQueued) ? 0 : 1}${hashOf([student])}`,
    }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const places = new Map(order.map(({ student }, place) => [student, place]));
  return (student, item) => {
    const markers = links.filter(({ items }) => items.length === 0 || items.includes(item));
    return markers[(places.get(student) ?? 0) % markers.length]?.name;
  };
}

function meanOf(given: readonly { readonly item: ItemResult }[]): number {
  return toMarks(toHundredths(sumOfMarks(given.map(({ item }) => item.earned)) / given.length));
}

export function progressOf(
  results: readonly Result[],
  links: readonly Link[],
  isAppealed: (student: string, item: string) => boolean,
): MarkerProgress[] {
  const dealer = dealerFor(results, links);
  const cells = results.flatMap(({ student, items, excused }) =>
    excused ? [] : items.map((item) => ({ student, item })),
  );
  const given = cells.filter(({ item }) => item.marked?.source === "person" && item.marked.by && !item.marked.stale);
  const byItem = [...groupBy(given, ({ item }) => item.id)];
  const markers = new Set([...links.map(({ name }) => name), ...given.flatMap(({ item }) => item.marked?.by ?? [])]);
  const queued = cells.filter(
    ({ student, item }) => wasQueued(item) || item.marked?.stale || isAppealed(student, item.id),
  );
  const shares = groupBy(queued, ({ student, item }) => dealer(student, item.id) ?? "");
  return [...markers].map((name) => {
    const items = byItem.flatMap(([id, all]) => {
      const own = all.filter(({ item }) => item.marked?.by === name);
      const rest = all.filter(({ item }) => item.marked?.by !== name);
      const others = rest.length > 0 ? meanOf(rest) : undefined;
      return own.length === 0 ? [] : [[id, { count: own.length, mean: meanOf(own), others }] as const];
    });
    const link = links.find((each) => each.name === name);
    const share = shares.get(name) ?? [];
    const waiting = share.filter(
      ({ student, item }) => needsPerson(queueReason(item)) || isAppealed(student, item.id),
    ).length;
    const byOthers = share.filter(({ item }) => queueReason(item) === "marked" && item.marked?.by !== name).length;
    const counts = { share: share.length, waiting, byOthers };
    const particulars = link && { hidesNames: link.hidesNames, items: [...link.items], ...counts };
    return { name, link: particulars, items: Object.fromEntries(items) };
  });
}
