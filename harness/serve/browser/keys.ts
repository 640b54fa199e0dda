/** The keyboard. Letters and digits act wherever no field has the focus. */
import { find } from "../../report/browser/dom.ts";
import { html } from "../../report/html/markup.ts";
import { parseNumber } from "../../result/parse-number.ts";
import { currentMarking } from "./marking-view.ts";
import { ask, tell } from "./notices.ts";
import { inTurn } from "./turns.ts";

export interface Commands {
  /** Resolves once the view at `address` is on show. */
  go(address: string): Promise<unknown>;
  undo(): Promise<void>;
  toggleNames(): Promise<void>;
}

const HELP = [
  ["j, k", "Next and previous submission. From a list, j opens the first."],
  ["n, p", "Next and previous item"],
  ["1 to 9", "Give a saved comment, or take it away"],
  ["g", "Give the item all the marks that have not been taken"],
  ["m", "Type a mark. Enter gives it."],
  ["c", "Write a comment. Enter adds it, and Shift+Enter starts a new line."],
  ["l", "Choose a line with the arrow keys, or a range with Shift"],
  ["Esc", "Leave a field, or choose no lines"],
  ["u", "Undo your last change"],
  ["h", "Hide or show names"],
];

export function showKeys(): Promise<unknown> {
  const rows = HELP.map(([keys, does]) => html`<tr><th scope="row"><kbd>${keys}</kbd></th><td>${does}</td></tr>`);
  return ask("Keys", html`<table>${rows}</table>`, undefined, "Close");
}

/** What is typed while a field waits its turn for the focus. A digit of a mark must not give a saved comment. */
let typedAhead: string[] | undefined;

function isBeyondRange({ value, min, max }: HTMLInputElement): boolean {
  const mark = parseNumber(value) ?? Number.NaN;
  return value.trim() !== "" && !(mark >= Number(min) && mark <= Number(max));
}

function finishField(field: HTMLInputElement, key: string): void {
  // The field keeps the focus, or else the digits of a second try would give saved comments.
  if (key === "Enter" && field.name === "mark" && isBeyondRange(field)) {
    field.select();
    tell(`✗ Not saved. The mark must be a number from ${field.min} to ${field.max}.`, "failed");
    return;
  }
  if (key === "Escape" && field.name === "mark") field.value = field.defaultValue;
  if (key === "Enter" && field.form) field.form.requestSubmit();
  else find(document, "main").focus({ preventScroll: true });
}

function enterField(name: "mark" | "text"): void {
  const ahead: string[] = [];
  typedAhead = ahead;
  inTurn(() => {
    typedAhead = undefined;
    const field = currentMarking()?.field(name);
    if (field === undefined) return;
    field.focus();
    if (name === "mark") field.select();
    for (const key of ahead) {
      if (key === "Enter" || key === "Escape") return finishField(field, key);
      if (key.length === 1) field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
    }
  }).then(() => {
    if (typedAhead === ahead) typedAhead = undefined;
  });
}

function actionFor(key: string, { go, undo, toggleNames }: Commands): (() => unknown) | undefined {
  const step = (by: number) => (): unknown => {
    const first = by > 0 ? document.querySelector<HTMLAnchorElement>(":is(.queue, .grid) tbody a")?.hash : undefined;
    const address = currentMarking()?.addressAt(by) ?? first;
    return address && go(address);
  };
  const applySaved = (): unknown => {
    const saved = currentMarking()?.saved[Number(key) - 1];
    return saved && currentMarking()?.apply(saved.id);
  };
  const actions: Record<string, () => unknown> = {
    j: step(1),
    k: step(-1),
    n: () => currentMarking()?.stepItem(1),
    p: () => currentMarking()?.stepItem(-1),
    g: () => currentMarking()?.accept(),
    l: () => currentMarking()?.code.enter(),
    Escape: () => currentMarking()?.code.clear(),
    u: undo,
    h: toggleNames,
    "?": showKeys,
  };
  return /^[1-9]$/.test(key) ? applySaved : actions[key];
}

export function listenToKeys(commands: Commands): void {
  addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || document.querySelector("dialog")) return;
    if (typedAhead !== undefined) {
      event.preventDefault();
      typedAhead.push(key);
    } else if (target instanceof HTMLElement && target.matches("input, textarea, select")) {
      const isFinish = key === "Escape" || (key === "Enter" && !event.shiftKey);
      if (!isFinish || !target.matches(".marking-view *, .new-comment textarea")) return;
      event.preventDefault();
      finishField(target as HTMLInputElement, key);
    } else if (key === "m" || key === "c") {
      event.preventDefault();
      enterField(key === "m" ? "mark" : "text");
    } else {
      const action = actionFor(key, commands);
      // A key that is held down must not give and take a comment over and over.
      if (action !== undefined && !event.repeat) inTurn(action);
    }
  });
}
