/** Runs once, before the checks: what compareTo says, how to see into the necklace, and what each method does. */
import { blocked, CallFailed, Concluded, namesCalledBy, review, type Verdict } from "fairmark";
import { findAccess } from "./access.ts";
import { METHODS, type Method, type NecklaceSubmission } from "./api.ts";
import { BeadBox } from "./bead-box.ts";
import { Bench } from "./bench.ts";
import { type Comparison, compareBeads } from "./comparison.ts";
import { findHistoryFaults, type HistoryFault } from "./histories.ts";
import { type Order, TRUE_ORDER } from "./model.ts";
import type { Access } from "./rig.ts";
import { addInOrder, scenariosFor } from "./situations.ts";
import { findSizeFaults, type SizeReport } from "./size-trial.ts";
import { type CallGraph, TrackRecord } from "./track-record.ts";

/** Library functions that call compareTo. */
const LIBRARY_COMPARERS = ["sort", "binarySearch", "naturalOrder"];

export interface NecklaceSurvey {
  readonly access: Access;
  readonly record: TrackRecord;
  readonly histories: readonly HistoryFault[];
  readonly size: SizeReport;
}

/** A part of the survey, or the verdict for every check that needs it. */
type Part<T> = { readonly value: T } | { readonly verdict: Verdict };

export interface Survey {
  readonly comparison: Part<Comparison>;
  readonly necklace: Part<NecklaceSurvey>;
}

export function known<T>(part: Part<T>): T {
  if ("verdict" in part) throw new Concluded(part.verdict);
  return part.value;
}

async function partOf<T>(submission: NecklaceSubmission, learn: () => Promise<T>): Promise<Part<T>> {
  try {
    return { value: await learn() };
  } catch (error) {
    if (error instanceof Concluded) return { verdict: error.verdict };
    if (error instanceof CallFailed) return { verdict: blocked(error.message, submission.evidenceOf([error.call])) };
    throw error;
  }
}

/** Palette and Bead's constructor were given. If they are not as ours, the course's starter may be the reason. */
function requireBeads(submission: NecklaceSubmission): Promise<void> {
  return submission.script(async (script) => {
    try {
      await (await BeadBox.open(script)).make({ rank: 1, size: 25 });
    } catch (error) {
      if (!(error instanceof CallFailed) || error.call.outcome.kind !== "missing") throw error;
      throw new Concluded(review(`No bead could be made for the checks: ${error.message}`));
    }
  });
}

/** addBead is held to the handout's order, unless it does better by the order of the compareTo that it calls. */
async function orderFor(access: Access, calls: CallGraph, comparison: Comparison): Promise<Order> {
  if (comparison.isRight || !calls.get("addBead")?.has("compareTo")) return TRUE_ORDER;
  const faultsBy = async (order: Order): Promise<number> => {
    const record = new TrackRecord(new Bench(access, order), calls);
    await record.enter(addInOrder(order));
    return record.faults;
  };
  const own = comparison.ownOrder();
  return (await faultsBy(own)) <= (await faultsBy(TRUE_ORDER)) ? own : TRUE_ORDER;
}

async function surveyNecklace(submission: NecklaceSubmission, comparison: Comparison): Promise<NecklaceSurvey> {
  if ((await submission.script((script) => script.about("Necklace"))) === undefined) {
    throw new Concluded(blocked(submission.describeAbsence("a class named Necklace")));
  }
  const calls = new Map<Method, Set<string>>();
  for (const method of METHODS) {
    const names = await namesCalledBy(submission, "Necklace", method);
    calls.set(method, LIBRARY_COMPARERS.some((name) => names.has(name)) ? names.add("compareTo") : names);
  }

  const access = await findAccess(submission);
  const order = await orderFor(access, calls, comparison);
  const record = new TrackRecord(new Bench(access, order), calls);
  await record.enter(scenariosFor(order));
  return { access, record, histories: await findHistoryFaults(record), size: await findSizeFaults(record) };
}

export async function survey(submission: NecklaceSubmission): Promise<Survey> {
  const comparison = await partOf(submission, async () => {
    await requireBeads(submission);
    return compareBeads(submission);
  });
  return { comparison, necklace: await partOf(submission, () => surveyNecklace(submission, known(comparison))) };
}
