/** The bar at the foot of the page, which appears once a mark has been typed. */
import { counted } from "../../result/words.ts";
import { html, joined } from "../html/markup.ts";
import { overview } from "./data.ts";
import { address, draw, find } from "./dom.ts";
import { allDrafts, flawIn, isStored, keepMarkerName, loadDrafts, markerName, saveDrafts } from "./drafts.ts";

const MOST_FLAWS_LISTED = 3;
const FILE_NAME = overview.marker === undefined ? "marks.csv" : `marks-${overview.marker}.csv`;

export const saveBar = document.createElement("aside");

async function save(): Promise<void> {
  await loadDrafts();
  const sound = allDrafts().filter((draft) => flawIn(draft) === undefined);
  const text = saveDrafts(sound, find<HTMLInputElement>(saveBar, "input").value.trim());
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  link.download = FILE_NAME;
  link.click();
  const next =
    overview.marker === undefined
      ? html`Now run <code>fairmark mark DIR --import ${FILE_NAME}</code>`
      : "Send the file to whoever sent you this page.";
  draw(find(saveBar, ".next"), html`Saved ${counted(sound.length, "mark")}. ${next}`);
}

export function refreshSaveBar(): void {
  const drafts = allDrafts();
  const flawed = drafts.filter(flawIn);
  const students = [...new Set(flawed.map(({ over }) => over.student))].slice(0, MOST_FLAWS_LISTED);
  const view = overview.marker === undefined ? "student" : "review";
  const links = students.map((student) => html`<a href="${address(view, student)}">${student}</a>`);
  saveBar.hidden = drafts.length === 0;
  find<HTMLButtonElement>(saveBar, "button").disabled = flawed.length === drafts.length;
  draw(find(saveBar, ".next"), "");
  draw(
    find(saveBar, ".count"),
    html`<b>${counted(drafts.length - flawed.length, "mark")} typed.</b>
    ${flawed.length > 0 && html`${flawed.length} more cannot be saved yet: see ${joined(links, ", ")}.`}
    ${!isStored() && "This browser keeps nothing, so save before you close the page."}`,
  );
}

saveBar.className = "save-bar";
saveBar.ariaLabel = "Typed marks";
draw(
  saveBar,
  html`<p role="status"><span class="count"></span> <span class="next"></span></p>
  <label>Marker <input value="${markerName()}" ${overview.marker !== undefined && "readonly"} size="12"></label>
  <button type="button" class="primary">Save ${FILE_NAME}</button>`,
);
find(saveBar, "button").addEventListener("click", save);
find(saveBar, "input").addEventListener("input", ({ target }) => keepMarkerName((target as HTMLInputElement).value));
