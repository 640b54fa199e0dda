/** What each language's reference visits, by the target's position. `fairmark verify conga` holds these to real runs. */
import type { VisitTable } from "fairmark";

const UP_TO_TARGET = { 4: 4, 101: 101, 197: 197 };
const USUAL = { insertAfter: UP_TO_TARGET, insertBefore: UP_TO_TARGET };

export const REFERENCE_VISITS: Readonly<Record<string, VisitTable>> = {
  typescript: USUAL,
  // Only the target's name is read, and that is inside the standard library, where reads are not counted.
  cpp: { ...USUAL, insertBefore: { 4: 3, 101: 100, 197: 196 } },
  python: USUAL,
  java: USUAL,
};
