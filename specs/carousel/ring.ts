/** Learns how a submission lays its ring out, and reads it. */
import { findRingLayout, type Holder, mirrored, type Ring, type RingLayout, readRing } from "fairmark";
import type { State } from "./model.ts";
import type { Sight } from "./player.ts";

/** A holder that is right less often than this is a head or a tail, and not the current node. */
const LEAST_AGREEMENT = 0.75;
const CURRENT_NAME = /cur|active|select|focus/i;

export interface RingAccess {
  readonly layout: RingLayout;
  /** Where the current node is kept. Without it, the screen says which node is current. */
  readonly current: Holder | undefined;
}

/** A sight, with what the carousel ought to hold at that moment. */
export interface Sample {
  readonly sight: Sight;
  readonly expected: State;
}

function centreOf({ picture }: Sight): string | undefined {
  return picture?.names[Math.floor(picture.names.length / 2)];
}

function nodeIn({ heap }: Sight, layout: RingLayout, { type, field }: Holder) {
  return heap?.heldNodes(layout).find(({ holder }) => holder.type === type && holder.field === field)?.node;
}

/** The ring from its current node. Undefined if there is no such node. */
export function ringIn(sight: Sight, { layout, current }: RingAccess): Ring | undefined {
  const { heap } = sight;
  const centre = centreOf(sight);
  const isCentre = (node: Parameters<typeof readRing>[2]): boolean =>
    node.type === layout.nodeType && centre !== undefined && heap?.labelOf(node) === centre;
  const start = current ? nodeIn(sight, layout, current) : heap?.graph.objects.find(isCentre);
  return heap && start && readRing(heap, layout, start);
}

/** The current node follows either the model or the screen, even in a program that gets the other wrong. */
function findCurrent(samples: readonly Sample[], layout: RingLayout): Holder | undefined {
  const holders = samples.flatMap(({ sight }) => sight.heap?.heldNodes(layout).map(({ holder }) => holder) ?? []);
  const rated = holders.map((holder) => {
    const agreement = (wanted: (sample: Sample) => string | undefined): number =>
      samples.filter((sample) => {
        const node = nodeIn(sample.sight, layout, holder);
        return node !== undefined && sample.sight.heap?.labelOf(node) === wanted(sample);
      }).length / samples.length;
    const withModel = agreement(({ expected }) => expected[0]);
    const best = Math.max(
      withModel,
      agreement(({ sight }) => centreOf(sight)),
    );
    // A local variable may copy the current node, and then go stale. An object's field is the original.
    const isField = samples.some(({ sight: { heap } }) => heap?.follow({ ref: heap.graph.root })?.type !== holder.type);
    return { holder, best, withModel, likeliness: Number(isField) * 2 + Number(CURRENT_NAME.test(holder.field)) };
  });
  const [first] = rated.toSorted((a, b) => b.best - a.best || b.withModel - a.withModel || b.likeliness - a.likeliness);
  return first !== undefined && first.best >= LEAST_AGREEMENT ? first.holder : undefined;
}

/** How often the node on the right is the one that is drawn there or, with no drawing, the one that should be. */
function rightwardAgreement(samples: readonly Sample[], access: RingAccess): number {
  return samples.filter(({ sight, expected }) => {
    return ringIn(sight, access)?.items?.[1] === (sight.picture?.names[2] ?? expected[1]);
  }).length;
}

export function learnRing(samples: readonly Sample[]): RingAccess | undefined {
  const layouts = samples.flatMap(({ sight }) => (sight.heap && findRingLayout(sight.heap)) ?? []);
  const layout = layouts.findLast(({ left, right }) => left !== undefined && right !== undefined) ?? layouts.at(-1);
  if (layout === undefined) return undefined;
  const access = { layout, current: findCurrent(samples, layout) };
  const turned = { ...access, layout: mirrored(layout) };
  const isTurned = !layout.isOriented && rightwardAgreement(samples, turned) > rightwardAgreement(samples, access);
  return isTurned ? turned : access;
}
