import type { ItemResult } from "../result/result.ts";

/**
 * Why an item is in the review queue. One that is `marked` needs nothing more, and is listed only when asked for. Only
 * the desk knows of an `appeal`.
 */
export type QueueReason = "review" | "blocked" | "error" | "stale" | "appeal" | "marked";

export function queueReason({ status, checks, marked }: ItemResult): QueueReason | undefined {
  if (marked?.stale) return "stale";
  if (marked?.source === "person") return "marked";
  if (status === "review" || status === "blocked" || status === "error") return status;
  // An item that kept some of its marks may still have lost the others to something broken elsewhere.
  const isPartlyBlocked = status !== "passed" && checks.some((check) => check.status === "blocked");
  return isPartlyBlocked ? "blocked" : undefined;
}

export function needsPerson(reason: QueueReason | undefined): boolean {
  return reason !== undefined && reason !== "marked";
}
