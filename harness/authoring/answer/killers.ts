/** Finds which inputs kill which mutants of the model answer. */
import os from "node:os";
import type { Assignment } from "../../assignment/assignment.ts";
import type { Submission } from "../../assignment/submission.ts";
import { Concluded, pass, type Verdict } from "../../assignment/verdict.ts";
import { inTurns } from "../../grading/in-turns.ts";
import { referenceOf } from "../../grading/play.ts";
import { TrialRun } from "../../grading/trial-run.ts";
import { CallFailed } from "../../languages/call-failed.ts";
import type { Language } from "../../languages/language.ts";
import { type Mutant, mutantsOf, spreadOut, withMutant } from "../../languages/mutation/mutants.ts";
import type { Input } from "../../probes/inputs/subject.ts";
import { bestIsolation } from "../../sandbox/confine.ts";
import type { ItemDraft } from "./draft.ts";

export interface Pool {
  readonly draft: ItemDraft;
  /** Each has a fair answer. The smallest come first. */
  readonly inputs: readonly Input[];
}

export interface Budget {
  /** No mutant is started after this long. */
  readonly seconds: number;
  onProgress?(done: number, total: number, share: number): void;
}

export interface Kills {
  /** For each pool and each mutant that it kills, the places of the inputs that do. */
  readonly killers: ReadonlyMap<Pool, readonly ReadonlySet<number>[]>;
  readonly killed: number;
  readonly survived: number;
  readonly untried: number;
}

const PACE_INPUTS = 5;

function isAbout({ routines }: ItemDraft, { file, start, function: name }: Mutant): boolean {
  if (routines === undefined || name === undefined) return true;
  return routines.some((it) => it.file === file && it.start <= start && start < it.end);
}

/** Where each input is a start of a runtime, those that have killed before go first, and one kill is enough. */
async function killersOf(mutant: Submission, pool: Pool, known: readonly ReadonlySet<number>[]): Promise<Set<number>> {
  const { inputs, draft } = pool;
  const isSlow = draft.subject.kind === "program" && !mutant.language.checksMemory;
  const proven = known.flatMap((set) => [...set].map((at) => inputs[at] as Input));
  const order = isSlow ? [...new Set([...proven, ...inputs.toReversed()])] : inputs;
  const misses = await draft.subject.misses(mutant, order, isSlow ? 1 : inputs.length);
  if (misses[0]?.symptom.startsWith("not-compiled")) throw new Concluded(await misses[0].verdict());
  return new Set(misses.map(({ input }) => inputs.indexOf(input)));
}

export async function findKillers(
  assignment: Assignment,
  language: Language,
  pools: readonly Pool[],
  { seconds, onProgress }: Budget,
): Promise<Kills> {
  const handIn = referenceOf(assignment, language.id);
  const setPace = async (original: Submission): Promise<Verdict> => {
    for (const { draft, inputs } of pools) await draft.subject.misses(original, inputs.slice(-PACE_INPUTS), 1);
    return pass();
  };
  const items = [{ id: "pace", title: "", marks: 1, checks: [{ id: "pace", title: "", run: setPace }] }];
  const trials = new TrialRun({ assignment: { ...assignment, items }, handIn, isolation: bestIsolation() });
  await trials.original();

  const isInStart = (mutant: Mutant): boolean =>
    mutant.function === undefined && /\b(print|log|input)\(/.test(mutant.before);
  const poolsFor = (mutant: Mutant): Pool[] =>
    pools.filter(({ draft }) => isAbout(draft, mutant) && !(draft.routines && isInStart(mutant)));
  const mutants = spreadOut(await mutantsOf(language, handIn.files.sources)).filter((it) => poolsFor(it).length > 0);
  const killers = new Map(pools.map((pool): [Pool, Set<number>[]] => [pool, []]));
  const counts = { killed: 0, survived: 0, untried: mutants.length };
  const judge = async (mutant: Mutant, copy: Submission): Promise<void> => {
    let isKilled = false;
    for (const pool of poolsFor(mutant)) {
      const known = killers.get(pool) ?? [];
      const found = await killersOf(copy, pool, known);
      if (found.size > 0) known.push(found);
      isKilled ||= found.size > 0;
    }
    counts[isKilled ? "killed" : "survived"]++;
  };

  const started = performance.now();
  const timeUsed = (): number => (performance.now() - started) / (seconds * 1000);
  const waiting = mutants.values();
  const lanes = Array.from({ length: Math.min(os.availableParallelism(), mutants.length) });
  await inTurns(lanes, lanes.length, () =>
    trials.withQuickCopies(async (withCopy) => {
      for (const mutant of waiting) {
        if (timeUsed() >= 1) return;
        await withCopy(withMutant(handIn.files, mutant), (_, copy) => judge(mutant, copy)).catch((error: unknown) => {
          // It does not build or load, which says nothing about the inputs.
          if (!(error instanceof Concluded || error instanceof CallFailed)) throw error;
        });
        const done = mutants.length - --counts.untried;
        onProgress?.(done, mutants.length, Math.min(1, Math.max(timeUsed(), done / mutants.length)));
      }
    }),
  );
  return { killers, ...counts };
}
