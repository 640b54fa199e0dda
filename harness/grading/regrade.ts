/** Grades a folder again from what it remembers, and tells beforehand whose marks that would move. */
import fs from "node:fs";
import path from "node:path";
import type { Assignment } from "../assignment/assignment.ts";
import { keysOf } from "../assignment/keys.ts";
import { loadAssignment } from "../assignment/load.ts";
import { LATE_ITEM } from "../course/lateness.ts";
import { withChoices } from "../course/rubric.ts";
import { markableIn, readBook } from "../marks/book.ts";
import { hold } from "../marks/hold.ts";
import { withMarks } from "../marks/settle.ts";
import type { ScoreChange } from "../result/changes.ts";
import { InputError } from "../result/errors.ts";
import { floored, unfloored } from "../result/floor.ts";
import type { Isolation, Result } from "../result/result.ts";
import { releasedResult } from "../store/releases.ts";
import type { Store } from "../store/store.ts";
import { Examiner } from "./examiner.ts";
import { type ClassOptions, type ClassOutcome, gradeClass, specInUse } from "./grade-class.ts";
import { inTurns } from "./in-turns.ts";
import { filesOf } from "./memory.ts";
import { type Prices, readPrices, savePrices, withPrices } from "./prices.ts";
import { uniformRuns } from "./run-checks.ts";
import { LocalRunner } from "./runner.ts";
import { score } from "./score.ts";
import { settingsFor } from "./settings.ts";

interface Inputs {
  readonly assignment: Assignment;
  readonly source: string;
  readonly isolation: Isolation;
}

type Listeners = Pick<ClassOptions, "onProgress" | "onRemark">;

export async function inputsOf({ folder, state: { gradedFrom } }: Store): Promise<Inputs> {
  const wayOn = "Run `fairmark grade` into it once, and it can then be regraded here.";
  if (gradedFrom === undefined) throw new InputError(`${folder} does not say what it was graded from. ${wayOn}`);
  const [spec, source] = [path.resolve(folder, gradedFrom.spec), path.resolve(folder, gradedFrom.source)];
  const gone = [spec, source].find((file) => !fs.existsSync(file));
  if (gone !== undefined) throw new InputError(`${folder} was graded from ${gone}, which is gone. ${wayOn}`);
  return { assignment: await loadAssignment(spec), source, isolation: gradedFrom.isolation };
}

/** `scored`, with the lateness and the particulars of the result that stands. */
function inPlaceOf(standing: Result, scored: Result): Result {
  const late = unfloored(standing).items.filter(
    ({ id }) => id === LATE_ITEM && !scored.items.some((it) => it.id === id),
  );
  return floored({ ...standing, items: [...unfloored(scored).items, ...late], findings: unfloored(scored).findings });
}

function overtakesPerson(before: Result, after: Result): boolean {
  return after.items.some(({ id, earned, marked }) => {
    const earlier = before.items.find((item) => item.id === id)?.marked?.automatic.earned ?? earned;
    return marked?.source === "person" && marked.automatic.earned > Math.max(earned, earlier);
  });
}

/** Changes no result. It goes by the work that has been graded, and not by any that has come in since. */
export async function previewRegrade(
  store: Store,
  prices: Prices,
  { onProgress }: Listeners = {},
): Promise<ScoreChange[]> {
  const { assignment: written, source, isolation } = await inputsOf(store);
  return store.locked(async () => {
    const settings = await settingsFor(store, written, {});
    const course = withPrices(settings.own, prices);
    const assignment = withChoices(written, course);
    const keys = await keysOf(assignment, specInUse(assignment, source, store, settings).spec);
    const book = readBook(store, markableIn(store));
    const runner = new LocalRunner();
    const examiner = new Examiner({ assignment, keys, isolation, store, runner, readsCache: true });
    const [students, moves] = [store.students(), [] as ScoreChange[]];
    let done = 0;
    await inTurns(students, runner.width, async (student) => {
      const standing = store.readResult(student);
      const { language, submission = "" } = standing;
      const files = await filesOf(store, submission);
      const runs = files
        ? (await examiner.examine({ kind: "work", language, files, notes: [] }, submission)).runs
        : uniformRuns(assignment, standing.findings.some(({ id }) => id === "blocked") ? "blocked" : "review", "");
      const result = withMarks(inPlaceOf(standing, score(assignment, student, isolation, runs, course)), book);
      const released = releasedResult(store, student);
      const held = released ? hold(result, book.marks, standing, released) : { result, falls: [] };
      const move = { student, before: standing.score, after: held.result.score, isHeld: held.falls.length > 0 };
      if (overtakesPerson(standing, result)) moves.push({ ...move, isOvertaken: true });
      else if (move.before !== move.after || move.isHeld) moves.push(move);
      onProgress?.(++done, students.length, student);
    }).finally(() => runner.stop());
    return moves.sort((a, b) => a.student.localeCompare(b.student, "en"));
  });
}

/** A grading that is refused leaves the prices as they were. */
export async function regrade(store: Store, prices: Prices, listeners: Listeners = {}): Promise<ClassOutcome> {
  const { assignment, source, isolation } = await inputsOf(store);
  const before = readPrices(store);
  const setPrices = (to: Prices): Promise<void> => store.lockedAsItIs(async () => savePrices(store, to));
  await setPrices(prices);
  try {
    return await gradeClass(assignment, source, { out: store.folder, isolation, ...listeners });
  } catch (error) {
    if (!store.isCutShort) await setPrices(before);
    throw error;
  }
}
