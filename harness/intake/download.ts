import type { Layout } from "../result/origin.ts";
import type { IncomingSubmission } from "./incoming.ts";
import type { Senders } from "./senders.ts";
import type { FileNode } from "./tree.ts";

export interface Download {
  readonly layout: Layout;
  readonly submissions: readonly IncomingSubmission[];
  /** Whole sentences for the instructor: which layout was found, and each thing that is not graded. */
  readonly remarks: readonly string[];
  /** What the download calls the assignment, where it names it. */
  readonly titles?: readonly string[];
  /** Present when intake was told of earlier downloads. */
  readonly senders?: Senders;
  /** The groups.csv that the download holds. */
  readonly groupsFile?: FileNode;
  /** Lets go of any open archive. */
  close(): void;
}
