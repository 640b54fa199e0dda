import type { DataFile, Submission } from "fairmark";
import { Desk, type Habits } from "./desk.ts";
import { LINES } from "./libraries.ts";
import { ShredPictures } from "./shred-pictures.ts";

export const PROGRAM = "DeShredder";

/** Starts one student's program, as often as the checks need. */
export class Rig {
  private readonly pictures = new ShredPictures();

  constructor(
    readonly submission: Submission,
    private readonly files: readonly DataFile[],
    private readonly habits: Habits,
  ) {}

  start<T>(use: (desk: Desk) => Promise<T>): Promise<T> {
    const { submission, pictures, habits, files } = this;
    return submission.window(PROGRAM, (window) => use(new Desk(submission, window, pictures, habits)), { files });
  }

  /** Starts it, and loads a folder of shreds. */
  loaded<T>(use: (desk: Desk) => Promise<T>, folder = LINES.folder): Promise<T> {
    return this.start(async (desk) => {
      await desk.settle(await desk.load(folder));
      return use(desk);
    });
  }
}
