/** Makes markers' changes, and takes them back. Nothing is changed that its marker had not seen. */
import { randomUUID } from "node:crypto";
import type { Cell, CellState, Draft } from "../marks/draft.ts";
import { withMarks } from "../marks/settle.ts";
import { linesOf } from "../report/html/code.ts";
import { InputError } from "../result/errors.ts";
import type { Result, SavedComment, Wording } from "../result/result.ts";
import type { Place } from "../result/source.ts";
import { releasedResult } from "../store/releases.ts";
import { resultFile, type Store } from "../store/store.ts";
import { LIMITS } from "./limits.ts";
import type { Names } from "./names.ts";
import type { Clash, ReleasedFall, UndoReply } from "./replies.ts";
import type { Action, Lines, Requests } from "./requests.ts";
import { versionOf, versionsOf } from "./versions.ts";

export class Conflict extends Error {
  constructor(
    message: string,
    readonly clashes: readonly Clash[] = [],
  ) {
    super(message);
  }
}

/** A change that was held back, until its marker has seen whose released marks it lowers. */
export class LowersReleased extends Error {
  constructor(readonly falls: readonly ReleasedFall[]) {
    super("This would lower marks that have been released, so it was left as it is.");
  }
}

interface Folder {
  readonly store: Store;
  change<T, U>(edit: (draft: Draft) => T, after: (outcome: T) => U): Promise<U>;
}

interface Seen {
  readonly student: string;
  readonly seen: string;
}

/** What is needed to undo one change. */
interface UndoRecord {
  readonly item: string;
  /** `seen` is the version that the change left. */
  readonly cells: readonly (Seen & { readonly before: CellState })[];
  readonly saved?: { readonly before: SavedComment; readonly after: Wording | undefined };
}

export class Editor {
  private readonly steps = new Map<string, UndoRecord[]>();

  constructor(private readonly folder: Folder) {}

  edit(marker: string, names: Names, { item, students, action }: Requests["edit"]): Promise<void> {
    const seen = new Map(students.map(({ student, seen }) => [names.studentCalled(student), seen]));
    const cells = [...seen].map(([student, seen]) => ({ student, item, seen }));
    return this.folder.change(
      (draft) => {
        this.requireSeen(names, item, cells);
        const act = withSaved(draft, item, action);
        return cells.map((cell) => {
          const before = draft.stateOf(cell);
          this.act(draft, cell, act, marker);
          return { student: cell.student, before };
        });
      },
      (changed) => {
        const versionFor = (student: string): string => versionsOf(this.folder.store.readResult(student))[item] ?? "";
        this.remember(marker, { item, cells: changed.map((cell) => ({ ...cell, seen: versionFor(cell.student) })) });
      },
    );
  }

  editSaved(marker: string, names: Names, { id, seen, wording, mayLowerReleased }: Requests["saved"]): Promise<void> {
    return this.folder.change(
      (draft) => {
        const before = requireWording(draft, id, seen);
        if (wording === undefined) draft.unsave(id);
        else draft.save({ id, item: before.item, ...wording });
        if (!mayLowerReleased) this.requireNoReleasedFall(draft, names, before.item);
        return before;
      },
      (before) => this.remember(marker, { item: before.item, cells: [], saved: { before, after: wording } }),
    );
  }

  /** A step that somebody has since built on is dropped, so that the one before it can be reached. */
  undo(marker: string, names: Names): Promise<UndoReply> {
    return this.folder.change(
      (draft) => {
        const step = this.steps.get(marker)?.pop();
        if (step === undefined) throw new InputError("There is nothing to undo.");
        const { item, cells, saved } = step;
        this.requireSeen(names, item, cells);
        for (const { student, before } of cells) draft.put({ student, item }, before);
        if (saved?.after) requireWording(draft, saved.before.id, saved.after);
        if (saved) draft.save(saved.before);
        return step;
      },
      ({ item, cells }) => ({ item, students: cells.map(({ student }) => names.shown(student)) }),
    );
  }

  private remember(marker: string, step: UndoRecord): void {
    this.steps.set(marker, [...(this.steps.get(marker) ?? []), step].slice(-LIMITS.undoSteps));
  }

  private requireNoReleasedFall(draft: Draft, names: Names, item: string): void {
    const { store } = this.folder;
    const decisions = { marks: draft.marks, comments: draft.comments };
    const markIn = (result?: Result): number | undefined => result?.items.find(({ id }) => id === item)?.earned;
    const falls = [...draft.touched].flatMap((student): ReleasedFall[] => {
      const released = markIn(releasedResult(store, student));
      if (released === undefined || !store.has(resultFile(student))) return [];
      const result = store.readResult(student);
      const [now = 0, after = 0] = [markIn(result), markIn(withMarks(result, decisions))];
      return after < Math.min(now, released) ? [{ student: names.shown(student), released, after }] : [];
    });
    if (falls.length > 0) throw new LowersReleased(names.sorted(falls));
  }

  private requireSeen(names: Names, id: string, cells: readonly Seen[]): void {
    const clashes = cells.flatMap(({ student, seen }): Clash[] => {
      const result = this.folder.store.readResult(student);
      const place = result.items.findIndex((item) => item.id === id);
      const item = result.items[place];
      if (item === undefined) throw new InputError(`There is no item "${id}".`);
      const version = versionOf(result, item);
      return version === seen
        ? []
        : [{ student: names.shown(student), item: names.veiled(result).items[place] ?? item, version }];
    });
    if (clashes.length > 0)
      throw new Conflict("This has been changed since you saw it, so it was left as it is.", clashes);
  }

  private act(draft: Draft, cell: Cell, action: Action, marker: string): void {
    const { row, comments } = draft.stateOf(cell);
    if (action.kind === "mark") {
      draft.mark(cell, { marks: action.marks, marker });
    } else if (action.kind === "clear") {
      if (row === undefined) return;
      draft.mark(cell, { marks: null });
      draft.mark(cell, { comment: row.comment, marker: row.marker });
    } else if (action.kind === "remove") {
      draft.uncomment(cell, action.comment);
    } else if (action.kind === "comment") {
      draft.comment(cell, action.wording, this.placeOf(cell, action.lines), marker);
    } else if (action.lines !== undefined || !comments.some(({ says }) => says === action.saved)) {
      draft.comment(cell, action.saved, this.placeOf(cell, action.lines), marker);
    }
  }

  private placeOf({ student }: Cell, lines: Lines | undefined): Place | undefined {
    if (lines === undefined) return undefined;
    const { line, endLine } = lines;
    const file = this.folder.store.readResult(student).sources?.[lines.file];
    if (file === undefined || endLine < line || endLine > linesOf(file).length) {
      throw new InputError("The submission has no such lines.");
    }
    return { file: file.path, line, endLine };
  }
}

/** A comment that is to be saved is saved once, and then applied to each student. */
function withSaved(draft: Draft, item: string, action: Action): Action {
  if (action.kind !== "comment" || !action.save) return action;
  const id = randomUUID();
  draft.save({ id, item, ...action.wording });
  return { kind: "apply", saved: id, lines: action.lines };
}

function requireWording(draft: Draft, id: string, { text, cost }: Wording): SavedComment {
  const saved = draft.savedComment(id);
  if (saved.text === text && saved.cost === cost) return saved;
  throw new Conflict("Someone else has changed this saved comment since you saw it, so it was left as it is.");
}
