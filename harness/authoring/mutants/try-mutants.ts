/** Shows how strong a spec's checks are, by putting the mutants of its reference to them. */
import os from "node:os";
import path from "node:path";
import type { Assignment, Item } from "../../assignment/assignment.ts";
import type { Submission } from "../../assignment/submission.ts";
import { requireHandIn } from "../../grading/grade.ts";
import { inTurns } from "../../grading/in-turns.ts";
import { languageOf, materialsFor } from "../../grading/materials.ts";
import { isUnbuilt, type Setback, TrialRun, type TryCheck } from "../../grading/trial-run.ts";
import { hasExtension } from "../../languages/files.ts";
import { type Mutant, mutantsOf, spreadOut, withMutant } from "../../languages/mutation/mutants.ts";
import { outsideStarter } from "../../languages/mutation/own-code.ts";
import { outline } from "../../languages/syntax.ts";
import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import { bestIsolation } from "../../sandbox/confine.ts";
import { differenceOf } from "./difference.ts";
import { Subjects } from "./subjects.ts";

/** The checks are the same for every language, so the reference that is quickest to build will do. */
const QUICKEST_FIRST = ["python", "typescript", "c", "java", "cpp"];

export interface MutantOptions {
  /** No mutant is started after this long. */
  readonly seconds: number;
  /** The id of the language whose reference is mutated. */
  readonly language?: string;
  readonly jobs?: number;
  /** `share` is how near the end is, by the mutants or by the time. */
  onProgress?(done: number, total: number, share: number): void;
}

export interface Survivor {
  readonly mutant: Mutant;
  /** An input that tells it from the reference, in some lines. */
  readonly difference?: readonly string[];
}

export interface DoubleCharge {
  readonly mutant: Mutant;
  /** The ids of the items that it lost marks in, though they are about other functions. */
  readonly items: readonly string[];
}

export interface MutantReport {
  readonly language: string;
  readonly total: number;
  readonly caught: number;
  /** They did not build, or the grader failed on them. */
  readonly unjudged: number;
  readonly survivors: readonly Survivor[];
  readonly doubleCharges: readonly DoubleCharge[];
}

type Fate = ({ readonly kind: "survived" } & Survivor) | ({ readonly kind: "caught" } & DoubleCharge);

/** Undefined if the spec has no reference in a language whose code the grader reads. */
export function languageToMutate({ languages }: Assignment, asked?: string): string | undefined {
  const ids = QUICKEST_FIRST.filter((id) => languages[id]?.reference !== undefined);
  if (asked === undefined || ids.includes(asked)) return asked ?? ids[0];
  throw new InputError(`There is no reference in ${asked}${ids.length > 0 ? `, only in ${listed(ids)}` : ""}.`);
}

/** A loss that the spec calls a knock-on effect is meant. */
function isCharge({ findings }: Setback): boolean {
  return findings.some(({ cost, owed = 0, knockOn }) => cost + owed > 0 && !knockOn);
}

async function fateOf(
  mutant: Mutant,
  others: readonly Item[],
  first: (wanted: (item: Item) => boolean) => Promise<Setback | undefined>,
): Promise<Fate | undefined> {
  const own = await first((item) => !others.includes(item));
  if (own !== undefined && (own.status === "error" || isUnbuilt(own))) return undefined;
  const elsewhere: Setback[] = [];
  for (const other of others)
    elsewhere.push(...[await first((item) => item === other)].filter((it) => it !== undefined));
  if (own === undefined && elsewhere.length === 0) return { kind: "survived", mutant };
  return { kind: "caught", mutant, items: elsewhere.filter(isCharge).map(({ item }) => item.id) };
}

/** `id` is a language that has a reference, which must earn full marks. */
export async function tryMutants(assignment: Assignment, id: string, options: MutantOptions): Promise<MutantReport> {
  const { seconds, jobs = os.availableParallelism(), onProgress } = options;
  const started = performance.now();
  const timeUsed = (): number => (performance.now() - started) / (seconds * 1000);
  const language = languageOf(assignment, id);
  const folder = path.resolve(assignment.bundle.folder, assignment.languages[id]?.reference ?? "");
  const handIn = await requireHandIn(assignment, folder);
  const code = handIn.files.sources.filter((file) => hasExtension(file, language.extensions));
  const { starter } = materialsFor(assignment, language);
  const mutants = await outsideStarter(await mutantsOf(language, code), language, code, starter.sources);
  const subjects = new Subjects(assignment, language, await outline(language.syntax, code));
  const trials = new TrialRun({ assignment, handIn, isolation: bestIsolation() });
  const unsettled = new Set((await trials.original()).map(({ check }) => check));

  const judge = async (mutant: Mutant, tryCheck: TryCheck, submission: Submission): Promise<Fate | undefined> => {
    const fate = await fateOf(mutant, subjects.itemsNotAbout(mutant.function), (wanted) =>
      trials.firstSetback(tryCheck, ({ item, check }) => wanted(item) && !unsettled.has(check)),
    );
    if (fate?.kind !== "survived") return fate;
    return { ...fate, difference: await differenceOf(submission, mutant, () => timeUsed() < 1) };
  };
  const fates = new Map<Mutant, Fate | undefined>();
  await inTurns(spreadOut(mutants), jobs, async (mutant) => {
    if (timeUsed() >= 1) return;
    const files = withMutant(handIn.files, mutant);
    fates.set(mutant, await trials.withCopy(files, (tryCheck, submission) => judge(mutant, tryCheck, submission)));
    onProgress?.(fates.size, mutants.length, Math.min(1, Math.max(timeUsed(), fates.size / mutants.length)));
  });

  const judged = mutants.flatMap((mutant) => fates.get(mutant) ?? []);
  const caught = judged.filter((fate) => fate.kind === "caught");
  return {
    language: language.title,
    total: mutants.length,
    caught: caught.length,
    unjudged: fates.size - judged.length,
    survivors: judged.filter((fate) => fate.kind === "survived"),
    doubleCharges: caught.filter(({ items }) => items.length > 0),
  };
}
