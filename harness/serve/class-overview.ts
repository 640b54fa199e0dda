/** The overview that the static class page has, as far as one visitor may see it. */
import { classFilesIn } from "../report/class-report.ts";
import { type Overview, type Tallies, Tally } from "../report/overview.ts";
import { similarWorkOf } from "../report/similar-work.ts";
import { openAppealsIn } from "./appeals.ts";
import type { Desk } from "./desk.ts";
import { INSTRUCTOR, type Link, linksIn } from "./links.ts";
import type { Names } from "./names.ts";
import { dealerFor } from "./team.ts";

function withAppeals(totals: Tallies, isAppealed: (student: string, item: string) => boolean): Tallies {
  const rows = totals.rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, column) =>
      cell && isAppealed(row.student, totals.columns[column]?.id ?? "") ? { ...cell, queue: "appeal" as const } : cell,
    ),
  }));
  return { ...totals, rows };
}

export function overviewFor({ store, index, title }: Desk, link: Link, names: Names): Overview {
  const results = index.results();
  const tally = new Tally();
  for (const result of results) tally.add(result);
  const totals = withAppeals({ ...tally.totals(), ...(results.length === 0 && { title }) }, openAppealsIn(store));
  if (link === INSTRUCTOR && !names.areHidden) {
    const files = classFilesIn(store.folder);
    return { ...totals, ...similarWorkOf(files), changes: files.changes?.students };
  }
  const dealer = dealerFor(results, linksIn(store));
  const isOwn = (student: string, column: number): boolean =>
    link === INSTRUCTOR || dealer(student, totals.columns[column]?.id ?? "") === link.name;
  const rows = totals.rows.map(({ student, name, cells, ...row }) => ({
    ...row,
    student: names.shown(student),
    name: names.areHidden ? undefined : name,
    cells: cells.map((cell, column) => cell && { ...cell, queue: isOwn(student, column) ? cell.queue : undefined }),
  }));
  return { ...totals, ...similarWorkOf({}), rows: names.sorted(rows), checks: [], findings: [] };
}
