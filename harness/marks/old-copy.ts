/** A spreadsheet that was left open saves marks.csv as it was before a command changed it. That must undo nothing. */
import type { Store } from "../store/store.ts";
import { pastRowsIn, replacedIn } from "./past-rows.ts";
import type { Marks } from "./settle.ts";
import { keyOf, MARKS_FILE, type Mark, refuseAll } from "./sheet.ts";

/** Holds the hash of the last marks.csv that a command wrote. */
const LAST_WRITTEN_FILE = "kept/last-written";

export function noteWritten(store: Store, hash: string): void {
  store.write(LAST_WRITTEN_FILE, hash);
}

function told(row: Mark | undefined): string {
  if (row === undefined) return "no row";
  return `${row.marks ?? "no mark"}${row.comment ? ` with "${row.comment}"` : ""}`;
}

/** `earlier` is what the results reflect, `copy` the path of its copy, and `marks` what the file now has. */
export function requireNoOldCopy(store: Store, earlier: Marks, marks: Marks, copy: string): void {
  // Whoever has saved the file since a command wrote it had seen what that command did.
  if (marks.size === 0 || store.read(LAST_WRITTEN_FILE)?.toString() !== (store.state.marks ?? "")) return;
  const revived = replacedIn(marks, earlier).filter(pastRowsIn(store));
  // Commands add their rows at the end, so an old copy lacks the last ones.
  const rows = [...earlier.values()];
  const lacking = rows.slice(rows.findLastIndex((row) => marks.has(keyOf(row))) + 1);
  if (revived.length + lacking.length === 0) return;
  refuseAll([
    `${store.pathOf(MARKS_FILE)} looks like an old copy, as a spreadsheet that was left open saves. Put back what is ` +
      `named here, which is all in ${copy}. If the change is meant, then make it with \`fairmark mark\`.`,
    ...revived.map((row) => {
      const later = told(earlier.get(keyOf(row)));
      return `${row.place}: ${row.student}'s ${row.item} is back at ${told(row)}, which was changed to ${later}.`;
    }),
    ...lacking.map((row) => `It lacks ${row.student}'s ${row.item}, ${told(row)}.`),
  ]);
}
