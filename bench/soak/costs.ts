/** What endless loops and a very large class cost the grader. */
import fs from "node:fs";
import path from "node:path";
import { packageRoot } from "../../harness/sandbox/package-root.ts";
import { childrenOf, idsIn } from "../../harness/sandbox/proc.ts";
import { type Claim, hasError, resultsIn, type Workshop } from "./workshop.ts";

const LOOPS = path.join(packageRoot, "bench", "soak", "loops");
const LOOPING_CHECKS = 20;
/** A loop on one input says little about another, so this many different inputs each get the whole limit. */
const WHOLE_LIMITS = 3;
const LOOK_EVERY_MS = 100;
/** A process holds a few more or fewer, by what it is doing at the moment that it is seen. */
const DESCRIPTOR_SLACK = 8;

/** Every check meets the loop, each with another input. */
export async function* endlessLoops(workshop: Workshop): AsyncGenerator<Claim> {
  const spec = workshop.greeter(LOOPING_CHECKS);
  for (const language of fs.readdirSync(LOOPS)) {
    const folder = workshop.folder();
    fs.cpSync(path.join(LOOPS, language), path.join(folder, "looper"), { recursive: true });
    const startedAt = performance.now();
    const result = (await workshop.resultsOf([spec, folder])).get("looper");
    const seconds = (performance.now() - startedAt) / 1000;
    const failed = result?.items.filter(({ status }) => status === "failed").length ?? 0;
    const waitedInFull = result?.findings.filter((finding) => !JSON.stringify(finding).includes("earlier run")).length;
    yield {
      holds: failed === LOOPING_CHECKS && waitedInFull === WHOLE_LIMITS,
      counts: `${language}: ${failed} checks met the loop, ${waitedInFull} waited in full, ${seconds.toFixed(1)} s in all`,
    };
  }
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function* manySubmissions(workshop: Workshop, size: number): AsyncGenerator<Claim> {
  const out = workshop.folder();
  const startedAt = performance.now();
  const { pid, status } = workshop.grade([workshop.greeter(1), workshop.greeters(size), "--out", out, "--jobs", "2"]);
  const counts: number[] = [];
  const look = (): void => {
    const workers = childrenOf(pid, pid);
    if (workers.length >= 2) counts.push([pid, ...workers].flatMap((each) => idsIn(`${each}/fd`)).length);
  };
  const timer = setInterval(look, LOOK_EVERY_MS);
  await status;
  clearInterval(timer);

  const seconds = (performance.now() - startedAt) / 1000;
  const graded = [...resultsIn(out).values()].filter((result) => !hasError(result)).length;
  const quarter = Math.floor(counts.length / 4);
  const [early, late] = [median(counts.slice(quarter, 2 * quarter)), median(counts.slice(3 * quarter))];
  yield {
    holds: graded === size && late <= early + DESCRIPTOR_SLACK,
    counts:
      `${graded} of ${size} graded in ${seconds.toFixed(0)} s; the grader and its workers held ${early} descriptors ` +
      `in the second quarter and ${late} in the last (medians), ${Math.max(...counts)} at most`,
  };
}
