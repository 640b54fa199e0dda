import { spawnSync } from "node:child_process";

const LARGEST_LISTING_BYTES = 64 * 1024 * 1024;

/** The lines that ps prints, for machines without /proc. */
export function ps(args: readonly string[]): string[] {
  const env = { PATH: "/bin:/usr/bin", LC_ALL: "C" };
  const { stdout } = spawnSync("ps", args, { env, encoding: "latin1", maxBuffer: LARGEST_LISTING_BYTES });
  const lines = (stdout ?? "").split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "");
}
