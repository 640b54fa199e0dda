import type { Language } from "../languages/language.ts";
import { listed } from "../result/words.ts";
import { type ClassList, listArchive, listClass } from "./class-list.ts";
import type { Download, Entrant, IntakeOptions } from "./entrant.ts";
import { type HandIn, type NoWork, readHandIn } from "./hand-in.ts";

export type { Download, Entrant, IntakeOptions, Member } from "./entrant.ts";

function entrantOf({ student, folder }: ClassList["students"][number]): Entrant {
  return {
    members: [{ student, origin: { layout: "folders", ids: {} } }],
    markedLate: false,
    read: async (languages) => readHandIn(folder, languages),
  };
}

/** Finds the work of a class. */
export async function openClass(source: string, options: IntakeOptions = {}): Promise<Download> {
  const { students, strays } = listClass(source, options.ignoring);
  const remarks = strays.length === 0 ? [] : [`Not in any student's folder, so not graded: ${listed(strays, 20)}.`];
  return { layout: "folders", entrants: students.map(entrantOf), remarks, close: () => undefined };
}

/** Finds earlier work to look for copies of. Each name starts with the source's. */
export async function openEarlierWork(source: string, languages: readonly Language[]): Promise<Download> {
  const entrants = listArchive(source, languages).map(entrantOf);
  return { layout: "folders", entrants, remarks: [], close: () => undefined };
}

/** Reads one student's work. */
export async function readWork(source: string, languages: readonly Language[]): Promise<HandIn | NoWork> {
  return readHandIn(source, languages);
}
