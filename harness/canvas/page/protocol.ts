/** What the page that shows a window, and the server behind it, say to each other. */
import type { Point } from "../../result/canvas.ts";
import type { MouseAction, Question, WindowEvent } from "../events.ts";

export interface Programme {
  readonly title: string;
  readonly programs: readonly string[];
}

export type Input =
  | { readonly kind: "control"; readonly id: string; readonly value: string }
  | { readonly kind: "key"; readonly key: string }
  | ({ readonly kind: "mouse"; readonly action: MouseAction } & Point)
  /** Without text, it is Cancel. */
  | { readonly kind: "answer"; readonly text?: string };

/** `run` numbers the starts, so that a page which another has replaced cannot work the new one's window. */
export type Request = { readonly kind: "start"; readonly program: string } | (Input & { readonly run: number });

export interface Update {
  readonly run: number;
  readonly events: readonly WindowEvent[];
  /** A `data:` URI for each picture that has not been sent in this run. */
  readonly pictures: Readonly<Record<string, string>>;
  /** The program waits for this to be answered. `files` are those that a file chooser can offer. */
  readonly question?: Question & { readonly files: readonly string[] };
  /** What went wrong, in sentences. */
  readonly problems: readonly string[];
  /** The files that the program has written. It is left out when they have not been looked for. */
  readonly saved?: readonly string[];
  readonly isOver: boolean;
}
