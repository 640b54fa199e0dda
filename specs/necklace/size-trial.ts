/** Asks size() before and after each kind of change that leaves the right beads. The count is never mended here. */
import type { Call } from "fairmark";
import { waysTo } from "./bench.ts";
import type { Contents } from "./layout.ts";
import type { Bead, Change } from "./model.ts";
import { takeStep } from "./play.ts";
import { attempt, necklaceCalls, Rig } from "./rig.ts";
import type { TrackRecord } from "./track-record.ts";

export interface SizeFault {
  /** The change after which size() was first wrong. Undefined if it is wrong on a new necklace, or harms the beads. */
  readonly after?: Change["method"];
  readonly harmsBeads?: boolean;
  /** The beads that should be there, and those that are, where they can be seen. */
  readonly beads: readonly Bead[];
  readonly actual: Contents | undefined;
  readonly calls: readonly Call[];
}

export interface SizeReport {
  readonly faults: readonly SizeFault[];
  /** Whether it was ever right about a necklace with beads on it. */
  readonly countsBeads: boolean;
}

/** Undefined if the way in spoiled the beads or the count, so that it shows nothing about `change`. */
function sizeAfter(
  { bench: { access, order } }: TrackRecord,
  way: readonly Change[],
  change: Change,
): Promise<SizeFault | "right" | undefined> {
  const unmended = { ...access, counter: undefined };
  const steps = [...way, change];
  const askOn = async (rig: Rig): Promise<SizeFault | "right" | undefined> => {
    let beads: readonly Bead[] = [];
    for (const step of steps) {
      if (step === change && (await attempt(rig.necklace.size())) !== beads.length) return undefined;
      const taken = await takeStep(rig, unmended, order, beads, step);
      if ("kind" in taken && taken.kind !== "result") return undefined;
      beads = "kind" in taken ? taken.expected.beads : taken.after;
    }
    const size = await attempt(rig.necklace.size());
    const seen = { beads, calls: necklaceCalls(rig.script.calls) };
    if (size !== beads.length) return { ...seen, after: change.method, actual: await rig.contentsIfSeen() };
    const actual = await rig.contents();
    return actual.beads.length === beads.length ? "right" : { ...seen, harmsBeads: true, actual };
  };
  return Rig.use(unmended, askOn, steps);
}

async function faultWhenNew({ bench }: TrackRecord): Promise<SizeFault | undefined> {
  return Rig.use(bench.access, async (rig) => {
    if ((await attempt(rig.necklace.size())) === 0) return undefined;
    return { beads: [], calls: necklaceCalls(rig.script.calls), actual: await rig.contentsIfSeen() };
  });
}

export async function findSizeFaults(record: TrackRecord): Promise<SizeReport> {
  const whenNew = await faultWhenNew(record);
  if (whenNew !== undefined) return { faults: [whenNew], countsBeads: false };

  const faults: SizeFault[] = [];
  const tried = new Set<string>();
  let countsBeads = false;
  for (const { situation, beads, step } of record.passed) {
    // Each situation is tried on a short necklace and a longer one, which the code may treat apart.
    const kind = `${step.method} ${situation} ${beads.length > 2}`;
    if (step.method === "getBead" || tried.has(kind) || faults.some(({ after }) => after === step.method)) continue;
    tried.add(kind);
    for (const way of waysTo(beads)) {
      if (!(await record.bench.builds(way, beads))) continue;
      const found = await sizeAfter(record, way, step);
      if (found === undefined) continue;
      if (found === "right") {
        countsBeads ||= step.method !== "removeBead";
      } else if (found.after === undefined || found.calls.at(-1)?.outcome.kind !== "returned") {
        return { faults: [found], countsBeads };
      } else {
        faults.push(found);
      }
      break;
    }
  }
  // A method that hands the job to another inherits its forgotten update.
  const isInherited = ({ after }: SizeFault): boolean =>
    faults.some((other) => after && other.after && other.after !== after && record.handsOver(after, other.after));
  return { faults: faults.filter((fault) => !isInherited(fault)), countsBeads };
}
