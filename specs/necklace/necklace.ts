/** The contract of Necklace. It is drawn up for each order, since a student's compareTo may give its own. */
import {
  type CallAnswer,
  type Chain,
  type Contract,
  contract,
  counted,
  type Failure,
  listOf,
  type Rules,
} from "fairmark";
import { ADDERS, api, type Bead, type Beads, holds, nameOf } from "./beads.ts";
import type { MistakeId } from "./mistakes.ts";
import { JOBS, type Model, SITUATIONS, type Situation } from "./model.ts";
import { beadList, storageOf } from "./storage.ts";

export const SIZE = "size is right after every kind of change";

export type NecklaceFailure = Failure<Beads, Chain>;
type Diagnosis = MistakeId | { mistake: MistakeId; message: string };

function operationsOf(model: Model, isLibraryList = false): Rules<Beads>["operations"] {
  // A library list's own exception is as good as the student's.
  const isRefusal = ({ call: { outcome } }: CallAnswer): boolean =>
    outcome.kind === "threw" && (outcome.deliberate || isLibraryList);
  const noSuchBead = [{ returns: null }, { throws: isRefusal }];
  const { size, getBead, removeBead, addBead } = api.Necklace.operations;
  const adding = (method: string) => ({
    ...addBead,
    model: (beads: Beads, bead: Bead) =>
      model.indexesOf(beads, [method, bead]).map((at) => ({ state: model.after(beads, [method, bead], at) })),
  });
  return {
    ...Object.fromEntries(ADDERS.map((method) => [method, adding(method)])),
    size: { ...size, model: (beads) => ({ returns: beads.length }) },
    getBead: { ...getBead, model: (beads, index: number) => (index in beads ? { returns: beads[index] } : noSuchBead) },
    removeBead: {
      ...removeBead,
      model(beads, bead: Bead) {
        const places = model.indexesOf(beads, ["removeBead", bead]);
        if (places.length === 0) return noSuchBead;
        return places.toSpliced(1, places.length - 2).flatMap((at) => [
          { state: beads.toSpliced(at, 1), returns: beads[at] },
          { state: beads.toSpliced(at, 1), mistake: "wrong-bead-returned", isMinor: true },
        ]);
      },
    },
  };
}

function diagnose({ culprit: { call, step, before }, expected, actual }: NecklaceFailure): Diagnosis {
  const { outcome } = call;
  if (step[0] === "getBead" && Number(step[1]) < 0) return "negative-index";
  if (outcome.kind === "ended" && outcome.ending.kind === "limit") return "never-ends";
  if (outcome.kind !== "returned" || actual === undefined) return "crashes";
  if (actual.end.kind === "cycle") return { mistake: "makes-a-loop", message: "the beads are linked in a loop" };
  if (actual.end.kind === "dangling") return { mistake: "loses-beads", message: "the ring is broken" };
  if (holds(actual, expected)) return "wrong-bead-returned";
  const gone = before.filter((bead) => !actual.items.includes(nameOf(bead)));
  if (step[0] === "removeBead") {
    if (holds(actual, before)) return { mistake: "bead-not-removed", message: "the bead is still on the necklace" };
    if (gone.length < 2) return { mistake: "removes-wrong-bead", message: "the wrong bead has come off" };
    const isOfColour = gone.every(({ rank }) => rank === (step[1] as Bead).rank);
    return { mistake: isOfColour ? "removes-wrong-bead" : "loses-beads", message: "more than one bead has come off" };
  }
  if (!ADDERS.includes(step[0])) return { mistake: "changes-necklace", message: "the necklace has changed" };
  if (holds(actual, before)) return { mistake: "bead-not-added", message: "the bead is not on the necklace" };
  if (gone.length > 0) return { mistake: "loses-beads", message: "beads that were there are lost" };
  const isDoubled = actual.items.length > expected.length;
  return { mistake: "wrong-place", message: isDoubled ? "there are too many beads" : "the bead is in the wrong place" };
}

/** None if the method never meets the situation. */
function checkOf(model: Model, operation: string, situation: Situation) {
  const all = model.trialsOf(operation, situation);
  // A tie that may fall on a place that has gone wrong would only show that mistake again.
  const trials = (_: Beads, hasFailed: (title: string) => boolean) =>
    all.filter((trial) => !model.placesOfTie(trial).some((place) => hasFailed(`${operation} ${place}`)));
  const passedByStub = !JOBS.some((job) => job === situation);
  return all.length === 0 ? [] : { operation, title: `${operation} ${situation}`, cases: [{ trials, passedByStub }] };
}

export function necklaceContract(model: Model): Contract<Beads, Chain> {
  return contract<Beads, Chain>("Necklace", {
    ...listOf(beadList(model)),
    operations: operationsOf(model),
    count: { operation: "size", title: SIZE, wrong: "size-wrong", stale: "size-not-updated" },
    async learn(_, plain) {
      const { onNew, items } = await storageOf(plain, model);
      return { onNew, operations: operationsOf(model, items?.kind === "collection") };
    },
    build: (beads) => model.routesTo(beads),
    // A route may leave damage that no snapshot shows, such as a stale tail.
    triesEveryRoute: true,
    checks: [...ADDERS, "getBead", "removeBead"].flatMap((method) =>
      SITUATIONS.flatMap((it) => checkOf(model, method, it)),
    ),
    isNearMiss: async () => false,
    // One of the doubts is about compareTo, so method-checks.ts weighs them all.
    mayInherit: () => false,
    diagnose,
    describe: ({ length }) => (length === 0 ? "On an empty necklace" : `On a necklace of ${counted(length, "bead")}`),
  });
}
