/** Releasing marks, and downloading what is sent out. */
import { draw, find, type View } from "../../report/browser/dom.ts";
import { GRADEBOOKS } from "../../report/gradebook/formats.ts";
import { html, type Markup } from "../../report/html/markup.ts";
import { remarksList } from "../../report/html/result.ts";
import { counted } from "../../result/words.ts";
import type { DownloadReply, ReleasesReply } from "../replies.ts";
import type { Requests } from "../requests.ts";
import { get, post } from "./api.ts";
import { ask, tell } from "./notices.ts";
import { onActs, onSubmit, textIn } from "./turns.ts";

function unsettledNote({ unsettled }: ReleasesReply): Markup {
  if (unsettled === 0) return html`<p>Every result is settled.</p>`;
  return html`<p class="warning">Still waiting for a person: ${counted(unsettled, "result")}. No gradebook gets their marks.</p>`;
}

function releaseNotes(reply: ReleasesReply): Markup {
  const lines = reply.releases.map(
    ({ number, at, students }) =>
      html`<p>Release ${number}: ${counted(students, "result")}, ${new Date(at).toLocaleString()}</p>`,
  );
  const changed = html`<p class="warning">Changed since the last release: ${counted(reply.changed, "score")}. Downloads have the new ones.</p>`;
  return html`${unsettledNote(reply)}${lines}${reply.changed > 0 && changed}`;
}

/** A roster goes byte for byte, since spreadsheets save in many encodings. */
async function base64Of(file: File): Promise<string | undefined> {
  if (file.name === "") return undefined;
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

export const sendView: View = async (root) => {
  const formats = GRADEBOOKS.map(
    (format) => html`<option value="${format}">${format.charAt(0).toUpperCase()}${format.slice(1)}</option>`,
  );
  draw(
    root,
    html`<div class="sheet"><h2>Release</h2><div class="card"><div class="releases"></div>
    <p><button type="button" class="primary" data-act="release">Release the marks</button></p></div>
    <h2>Download</h2><form class="card download">
    <label class="field">For <select name="format"><option value="csv">A spreadsheet</option>${formats}</select></label>
    <label class="field">The LMS's own export, to put the marks into <input type="file" name="roster"></label>
    <label class="field">The title of the assignment's column, if it is not the assignment's <input name="column"></label>
    <p class="buttons"><button name="what" value="gradebook">Download the gradebook file</button>
    <button name="what" value="feedback">Download the feedback</button></p><div class="warnings" role="status"></div></form></div>`,
  );
  const reload = async (): Promise<void> => draw(find(root, ".releases"), releaseNotes(await get("staff/releases")));
  await reload();
  onActs(root, {
    async release() {
      const body = html`${unsettledNote(await get("staff/releases"))}<p>This records the marks as sent out. From then on, no regrade lowers one.</p>`;
      if (!(await ask("Release the marks?", body, "Release"))) return;
      const { number } = await post<{ number: number }>("staff/release");
      await reload();
      tell(`✓ Recorded release ${number}`);
    },
  });
  onSubmit(root, "download", async (fields) => {
    const choices = {
      what: textIn(fields, "what"),
      format: textIn(fields, "format"),
      column: textIn(fields, "column") || undefined,
    };
    const request = { ...choices, roster: await base64Of(fields.get("roster") as File) } as Requests["download"];
    tell("Making the file…", "busy");
    draw(find(root, ".warnings"), undefined);
    const { name, warnings } = await post<DownloadReply>("staff/download", request);
    draw(find(root, ".warnings"), remarksList(warnings));
    Object.assign(document.createElement("a"), { href: `api/staff/download/${name}`, download: name }).click();
    tell(`✓ Made ${name}`);
  });
};
