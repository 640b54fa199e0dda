/** One output folder, as it is served. */
import fs from "node:fs";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { publicationIn } from "../kit/student/publish.ts";
import { readComments } from "../marks/comments.ts";
import type { Draft } from "../marks/draft.ts";
import { isInStep, OpenBook } from "../marks/open-book.ts";
import { InputError, messageOf } from "../result/errors.ts";
import { packageRoot } from "../sandbox/package-root.ts";
import { Store } from "../store/store.ts";
import { Aliases } from "./aliases.ts";
import { ClassIndex } from "./class-index.ts";
import type { Download } from "./downloads.ts";
import { Editor } from "./editor.ts";
import { Presence } from "./presence.ts";
import { Regrader } from "./regrader.ts";
import type { SavedReply } from "./replies.ts";

const REFRESHER_FILE = path.join(packageRoot, "dist", "refresher.js");
/** Marks wait while the static reports are rewritten, so that is left for a pause, which is longer in a large class. */
const PAUSE_MS = { least: 2000, perStudent: 20 };
const UNFINISHED =
  "A grading of this folder is running, or was cut short. Marks can be given once it has been run to its end.";

function storeToServe(folder: string): Store {
  const store = new Store(folder);
  if (store.students().length > 0 || publicationIn(store) !== undefined) return store;
  const isSpec = ["spec.json", "spec.ts"].some((file) => fs.existsSync(path.join(folder, file)));
  throw new InputError(
    isSpec
      ? `${folder} is an assignment. Run \`fairmark publish ${folder} --out DIR\`, and serve DIR.`
      : `There are no results in ${folder}. Name a folder that \`fairmark grade\` or \`fairmark publish\` wrote to.`,
  );
}

export class Desk {
  readonly store: Store;
  readonly index: ClassIndex;
  readonly aliases: Aliases;
  readonly editor = new Editor(this);
  readonly presence = new Presence();
  readonly regrader: Regrader;
  readonly assignment: string;
  readonly title: string;
  /** The file that the instructor last asked for. */
  download: Download | undefined;
  private readonly book: OpenBook;
  private readonly pauseMs: number;
  private pause: NodeJS.Timeout | undefined;

  constructor(
    folder: string,
    readonly onRemark: (remark: string) => void,
  ) {
    this.store = storeToServe(folder);
    this.index = new ClassIndex(this.store);
    this.aliases = new Aliases(this.store);
    this.regrader = new Regrader(this.store);
    this.book = new OpenBook(this.store, onRemark);
    const results = this.index.results();
    const publication = publicationIn(this.store);
    this.assignment = publication?.id ?? results[0]?.assignment ?? "";
    this.title = results[0]?.title ?? publication?.title ?? folder;
    this.pauseMs = Math.max(PAUSE_MS.least, results.length * PAUSE_MS.perStudent);
    if (this.store.state.reportsDue) this.refreshLater();
  }

  locked<T>(change: () => T): Promise<T> {
    return this.store.locked(async () => change());
  }

  /** Resolves once the change is in the folder and its history. `after` runs before anyone else can change it. */
  change<T, U>(edit: (draft: Draft) => T, after: (outcome: T) => U): Promise<U> {
    return this.locked(() => {
      const outcome = this.book.change(edit);
      this.refreshLater();
      return after(outcome);
    });
  }

  /** Takes in a marks.csv that was edited by hand, or a change that was cut short. Gives what stops that, if anything. */
  async catchUp(): Promise<string | undefined> {
    if (this.store.isCutShort) return UNFINISHED;
    try {
      if (!isInStep(this.store)) await this.change(Boolean, Boolean);
      return undefined;
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  savedComments(): SavedReply[] {
    const { saved, given } = readComments(this.store);
    const usesOf = (id: string): number =>
      new Set(given.filter(({ says }) => says === id).map(({ student }) => student)).size;
    return saved.map((comment) => ({ ...comment, uses: usesOf(comment.id) }));
  }

  private refreshLater(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      new Worker(REFRESHER_FILE, { workerData: this.store.folder })
        .on("message", this.onRemark)
        .on("error", (error) => this.onRemark(`The static reports are out of date. ${messageOf(error)}`));
    }, this.pauseMs);
  }
}
