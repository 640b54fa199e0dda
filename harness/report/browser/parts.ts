/** Makes the views draw from the data that staff-page.ts wrote into the page. */
import { partId } from "../overview.ts";
import { swapPictures } from "../pictures.ts";
import { placeOf, useClass } from "./data.ts";

function readPlainPart<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

async function readPart<T>(id: string): Promise<T> {
  const { type, text } = document.getElementById(id) as HTMLScriptElement;
  if (type === "application/json") return readPlainPart(id);
  const packed = new Blob([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

useClass(readPlainPart("overview"), {
  resultOf: async (student) =>
    swapPictures(await readPart(partId("result", placeOf(student) ?? -1)), readPlainPart<string>),
  pairAt: (place) => readPart(partId("pair", place)),
});
