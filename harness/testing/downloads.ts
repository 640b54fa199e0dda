/** Opens invented downloads for tests. */
import path from "node:path";
import { type IntakeOptions, openClass } from "../intake/index.ts";
import type { Accepted } from "../intake/starter.ts";
import { LANGUAGES } from "../languages/registry.ts";
import type { Layout, Origin } from "../result/origin.ts";
import { zipOf } from "./archives.ts";
import { folderWith, type Tree } from "./work.ts";

export interface Opened {
  readonly layout: Layout;
  readonly remarks: string;
  /** By the members' keys, joined with "+": the text of each file, or the reason that there is no work. */
  readonly work: Record<string, Record<string, string> | string>;
  readonly notes: Record<string, string>;
  readonly origins: Record<string, Origin>;
  readonly late: string[];
}

export async function opened(
  source: string,
  options: IntakeOptions = {},
  languages: readonly Accepted[] = LANGUAGES,
): Promise<Opened> {
  const { layout, submissions, remarks, close } = await openClass(source, { timeZone: "America/New_York", ...options });
  const found: Opened = { layout, remarks: remarks.join("\n"), work: {}, notes: {}, origins: {}, late: [] };
  for (const { members, markedLate, read } of submissions) {
    const key = members.map(({ student }) => student).join("+");
    const handIn = await read(languages);
    for (const { student, origin } of members) found.origins[student] = origin;
    if (markedLate) found.late.push(key);
    if (handIn.kind !== "work") {
      found.work[key] = `${handIn.kind}: ${handIn.reason}`;
      continue;
    }
    found.work[key] = Object.fromEntries(handIn.files.sources.map((file) => [file.path, file.text]));
    found.notes[key] = handIn.notes.join("\n");
  }
  close();
  return found;
}

/** The path of a zip that holds `files` until the test ends. */
export function zipWith(files: Tree): string {
  return path.join(folderWith({ "download.zip": zipOf(files) }), "download.zip");
}
