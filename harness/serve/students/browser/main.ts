/** The script of a student's pages. The server draws them; this uploads, sends an appeal, and fetches the page again. */
import { colourCode } from "../../../report/browser/colour.ts";
import { find } from "../../../report/browser/dom.ts";
import { Markup } from "../../../report/html/markup.ts";
import { messageOf } from "../../../result/errors.ts";
import { redraw } from "../../browser/redraw.ts";
import { POLL_MS, STUDENT_LIMITS, UPLOAD_SIZE } from "../../limits.ts";
import { type Chosen, dropped, picked } from "./files.ts";

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const main = find(document, "main");
let poll: number | undefined;
let fetches = 0;

function finish(root: ParentNode): void {
  for (const time of root.querySelectorAll("time")) time.textContent = TIME_FORMAT.format(new Date(time.dateTime));
  colourCode(root);
}

function watch(waitMs: number): void {
  clearTimeout(poll);
  const next = Math.min(waitMs * POLL_MS.growth, POLL_MS.most);
  // While the server restarts, the page keeps asking.
  if (main.querySelector("[data-live]"))
    poll = setTimeout(
      () =>
        refresh()
          .finally(() => watch(next))
          .catch(Boolean),
      waitMs,
    );
}

async function refresh(): Promise<void> {
  const mine = ++fetches;
  const response = await fetch(location.pathname);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector("main");
  const isPassing = response.status === 429 || response.status >= 500;
  if (mine !== fetches || fresh === null || isPassing) return;
  finish(fresh);
  const notice = main.querySelector(".notice");
  if (notice !== null) fresh.querySelector(".notice")?.replaceWith(notice.cloneNode(true));
  redraw(main, new Markup(fresh.innerHTML));
}

async function post<T>(address: string, body: BodyInit): Promise<T> {
  const response = await fetch(address, { method: "POST", body }).catch(() => undefined);
  const reply = await response?.json().catch(() => undefined);
  if (response?.ok && reply !== undefined) return reply;
  throw new Error(reply?.message ?? "That did not reach the server. Try again.");
}

function tell(text: string, isFailure = false): void {
  const notice = find(main, ".notice");
  notice.textContent = text;
  notice.classList.toggle("warning", isFailure);
}

let isSending = false;

/** `work` gives the selector of what to bring into view. */
async function send(work: () => Promise<string>): Promise<void> {
  if (isSending) return;
  isSending = true;
  tell("Sending…");
  try {
    const selector = await work();
    tell("");
    await refresh().catch(() => location.reload());
    main.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    watch(POLL_MS.first);
  } catch (error) {
    tell(messageOf(error), true);
  } finally {
    isSending = false;
  }
}

function upload(choice: Chosen[] | Promise<Chosen[]>): Promise<void> {
  return send(async () => {
    const chosen = await choice;
    if (chosen.length === 0) throw new Error("There were no files in that.");
    if (chosen.reduce((sum, { file }) => sum + file.size, 0) > STUDENT_LIMITS.uploadBytes) {
      throw new Error(`That is more than ${UPLOAD_SIZE}. Send only your code.`);
    }
    const body = new FormData();
    for (const { path, file } of chosen) body.append("file", file, path);
    const address = find(main, ".drop").dataset.to ?? "";
    await post(address, body);
    history.replaceState(null, "", address);
    return "#try > header";
  });
}

main.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "file") return;
  upload(picked(target));
  // Choosing the same file again, once it is mended, must count as a change.
  target.value = "";
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target as HTMLFormElement;
  const { to } = form.dataset;
  if (to === undefined) return;
  send(async () => {
    await post(to, JSON.stringify(Object.fromEntries(new FormData(form))));
    (document.activeElement as HTMLElement | null)?.blur();
    form.reset();
    return "#appeals";
  });
});

// The whole page takes a drop, so that a near miss does not make the browser open the file.
if (main.querySelector(".drop") !== null) {
  for (const kind of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(kind, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", kind === "dragover");
      if (kind === "drop" && event.dataTransfer) upload(dropped(event.dataTransfer));
    });
  }
}

finish(main);
watch(POLL_MS.first);
