/** The queue, and the submissions that it and the table of marks lead to. */
import { find, type View } from "../../report/browser/dom.ts";
import { drawQueue } from "../../report/browser/queue-list.ts";
import { Marking } from "./marking.ts";
import { everyone, queueWith, submissionOf } from "./session.ts";

const GREETING_MS = 4000;

const markings = new WeakMap<Element, Marking>();

/** The submission that is on show, if one is. */
export function currentMarking(): Marking | undefined {
  return markings.get(find(document, "main"));
}

function greet(marking: Marking | undefined): void {
  // If the desk has gone, the next change says so.
  marking?.greet().catch(() => undefined);
}

async function drawMarking(root: HTMLElement, view: "review" | "student", name: string): Promise<void> {
  const reply = await submissionOf(name);
  const { student } = reply.result;
  const marking = new Marking(root, reply, { view, students: view === "review" ? queueWith(student) : everyone() });
  root.className = "marking-view";
  markings.set(root, marking);
  greet(marking);
}

export const studentView: View = (root, student = "") => drawMarking(root, "student", student);

export const queueView: View = (root, student) =>
  student === undefined
    ? drawQueue(root, { heading: "To mark", of: (_, entries) => entries.length })
    : drawMarking(root, "review", student);

setInterval(() => greet(currentMarking()), GREETING_MS);
