import type { Files } from "../result/source.ts";
import type { Limits } from "./limits.ts";

/** What the working folder is. */
export type Workplace =
  /** A fresh copy of these files, of limited size, thrown away afterwards. For running student code. */
  | { readonly copyOf: Partial<Files> }
  /** This scratch folder itself, so that what is written there can be used later. For compilers, and see `readLeftFile`. */
  | { readonly folder: string };

export interface Command {
  readonly argv: readonly string[];
  readonly workplace: Workplace;
  /** Files and folders, beyond the system's own, that it may read. They keep their paths. */
  readonly readable?: readonly string[];
  /** Paths outside the system's folders, each of which leads to a folder within the working one. Only a sandbox has them. */
  readonly aliases?: Readonly<Record<string, string>>;
  readonly env?: Readonly<Record<string, string>>;
  readonly limits: Limits;
  /** The start of an argument that caps the runtime's own heap, so that a spec's limit on memory can move it. */
  readonly heapFlag?: string;
  /**
   * Its runtime can be up before the submission is there: a server reads none of it before its first request, and a
   * program pauses when it is asked to. See empty-start.ts, and for a build that has its folder to itself, waiting-build.ts.
   */
  readonly startsEmpty?: boolean;
  /** A server that outlives one submission. It does not keep the grader's process alive, so its client must. */
  readonly background?: boolean;
}
