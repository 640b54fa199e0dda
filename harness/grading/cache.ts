/** cache/: what the checks saw of each submission, unpriced, so that the next grading runs only what has changed. */
import path from "node:path";
import v8 from "node:v8";
import type { Fingerprint } from "../probes/similarity/index.ts";
import { hashOf } from "../result/hash.ts";
import type { CheckRun } from "../result/result.ts";
import type { Store } from "../store/store.ts";

export interface CacheEntry {
  /** A hash of what holds for the whole entry: the submission, the grader, the isolation and the spec's common key. */
  readonly scope: string;
  readonly toolchain: string;
  /** By each check's key. */
  readonly runs: ReadonlyMap<string, CheckRun>;
  readonly notes: readonly string[];
  /** As in `Runs`. Such an entry serves only the very same checks. */
  readonly areEntangled: boolean;
  readonly fingerprint: Fingerprint;
}

const CHECKSUM_BYTES = hashOf([]).length;

function entryFile(submission: string): string {
  return path.join("cache", `${submission}.bin`);
}

/** Undefined if there is none, or it is damaged, or it was made in another scope. */
export function readEntry(store: Store, submission: string, scope: string): CacheEntry | undefined {
  try {
    const bytes = store.read(entryFile(submission)) ?? Buffer.alloc(0);
    const body = bytes.subarray(CHECKSUM_BYTES);
    if (bytes.toString("latin1", 0, CHECKSUM_BYTES) !== hashOf([body])) return undefined;
    const entry: CacheEntry = v8.deserialize(body);
    return entry.scope === scope ? entry : undefined;
  } catch {
    return undefined;
  }
}

export function writeEntry(store: Store, submission: string, entry: CacheEntry): void {
  const body = v8.serialize(entry);
  store.remove(entryFile(submission));
  store.write(entryFile(submission), Buffer.concat([Buffer.from(hashOf([body])), body]));
}
