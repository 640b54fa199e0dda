/** releases/<number>/: the marks that were sent out, and what they were made from. */
import fs from "node:fs";
import path from "node:path";
import { isUnsettled, RESULT_FORMAT, type Result } from "../result/result.ts";
import { type Basis, readHistory } from "./history.ts";
import { requireOneRubric } from "./one-rubric.ts";
import { RESULTS_FOLDER, resultFile, type Store } from "./store.ts";

const RELEASES_FOLDER = "releases";
const RELEASE_FILE = "release.json";

export interface ReleasedMark extends Partial<Basis> {
  readonly student: string;
  readonly score: number;
  readonly possible: number;
  readonly unsettled: boolean;
}

export interface Release {
  readonly format: 1;
  readonly number: number;
  readonly at: string;
  readonly students: readonly ReleasedMark[];
}

export function releaseFolder(number: number): string {
  return path.join(RELEASES_FOLDER, String(number));
}

/** Oldest first. */
export function releaseNumbers(store: Store): number[] {
  const numbers = store.namesIn(RELEASES_FOLDER).map(Number).filter(Number.isInteger);
  return numbers.sort((a, b) => a - b);
}

export function readReleases(store: Store): Release[] {
  const files = releaseNumbers(store).map((number) => path.join(releaseFolder(number), RELEASE_FILE));
  return files.flatMap((file) => store.readJson<Release>(file, 1) ?? []);
}

/** The result that a student was last sent, if any. */
export function releasedResult(store: Store, student: string): Result | undefined {
  const files = releaseNumbers(store).flatMap((number) =>
    store
      .keysOf(student)
      .toReversed()
      .map((key) => path.join(releaseFolder(number), resultFile(key))),
  );
  const latest = files.findLast((file) => store.has(file));
  return latest === undefined ? undefined : store.readJson<Result>(latest, RESULT_FORMAT);
}

function releasedMarkOf(store: Store, student: string): ReleasedMark {
  const result = store.readResult(student);
  const { score, possible } = result;
  return { student, score, possible, unsettled: isUnsettled(result), ...readHistory(store, student)?.basis };
}

/** Copies the results as they stand, with `companions` where the store has them. */
export function writeRelease(store: Store, companions: readonly string[]): Release {
  requireOneRubric(store, store.results());
  const students = store.students();
  const release: Release = {
    format: 1,
    number: (releaseNumbers(store).at(-1) ?? 0) + 1,
    at: new Date().toISOString(),
    students: students.map((student) => releasedMarkOf(store, student)),
  };
  store.place(releaseFolder(release.number), (draft) => {
    fs.mkdirSync(path.join(draft, RESULTS_FOLDER), { recursive: true });
    for (const file of [...students.map(resultFile), ...companions.filter((name) => store.has(name))]) {
      fs.copyFileSync(store.pathOf(file), path.join(draft, file));
    }
    fs.writeFileSync(path.join(draft, RELEASE_FILE), `${JSON.stringify(release, null, 2)}\n`);
  });
  return release;
}
