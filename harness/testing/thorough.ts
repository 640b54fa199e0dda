import { spawnSync } from "node:child_process";

/** `npm run test:thorough` adds the cases for which CI has no time. */
export const IS_THOROUGH = process.env.FAIRMARK_THOROUGH === "1";

const TURNS = 3;
const COMMIT = spawnSync("git", ["rev-parse", "--short=6", "HEAD"], { encoding: "utf8" }).stdout;

/**
 * Of long tests that are alike, `npm test` takes every third and shows the others as skipped. The commit chooses which
 * third, so that all get their turn and a failure can be repeated.
 */
export function hasTurn(index: number): boolean {
  return IS_THOROUGH || index % TURNS === (Number.parseInt(COMMIT, 16) || 0) % TURNS;
}
