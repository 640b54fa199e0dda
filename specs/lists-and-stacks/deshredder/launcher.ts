import type { DataFile, Submission } from "fairmark";
import { LINES } from "./libraries.ts";
import { type Habits, Operator } from "./operator.ts";
import { ShredPictures } from "./shred-pictures.ts";

export const PROGRAM = "DeShredder";

/** Starts one student's program, as often as the checks need. */
export class Launcher {
  private readonly pictures = new ShredPictures();

  constructor(
    readonly submission: Submission,
    private readonly files: readonly DataFile[],
    private readonly habits: Habits,
  ) {}

  start<T>(use: (operator: Operator) => Promise<T>): Promise<T> {
    const { submission, pictures, habits, files } = this;
    return submission.window(PROGRAM, (window) => use(new Operator(submission, window, pictures, habits)), { files });
  }

  /** Starts it, and loads a folder of shreds. */
  loaded<T>(use: (operator: Operator) => Promise<T>, folder = LINES.folder): Promise<T> {
    return this.start(async (operator) => {
      await operator.settle(await operator.load(folder));
      return use(operator);
    });
  }
}
