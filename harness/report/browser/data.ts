/** The data that staff-page.ts wrote into the page. */
import { type Overview, partId } from "../overview.ts";
import { swapPictures } from "../pictures.ts";
import type { StudentResult } from "../student-view.ts";

function readPlainPart<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

export const overview = readPlainPart<Overview>("overview");

const places = new Map(overview.rows.map(({ student }, place) => [student, place]));

export function placeOf(student: string): number | undefined {
  return places.get(student);
}

export async function readPart<T>(id: string): Promise<T> {
  const { type, text } = document.getElementById(id) as HTMLScriptElement;
  if (type === "application/json") return readPlainPart(id);
  const packed = new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

export async function resultOf(student: string): Promise<StudentResult | undefined> {
  const place = placeOf(student);
  if (place === undefined) return undefined;
  return swapPictures(await readPart(partId("result", place)), readPlainPart<string>);
}
