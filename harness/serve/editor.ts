/** Makes markers' changes, and takes them back. Nothing is changed that its marker had not seen. */
import { randomUUID } from "node:crypto";
import type { Cell, CellState, Draft } from "../marks/draft.ts";
import { linesOf } from "../report/html/code.ts";
import { InputError } from "../result/errors.ts";
import type { SavedComment, Wording } from "../result/result.ts";
import type { Place } from "../result/source.ts";
import type { Desk } from "./desk.ts";
import { LIMITS } from "./limits.ts";
import type { Names } from "./names.ts";
import type { Clash, UndoReply } from "./replies.ts";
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

interface Seen {
  readonly student: string;
  readonly seen: string;
}

/** What is needed to undo one change. */
interface Step {
  readonly item: string;
  /** `seen` is the version that the change left. */
  readonly cells: readonly (Seen & { readonly before: CellState })[];
  readonly saved?: { readonly before: SavedComment; readonly after: Wording | undefined };
}

export class Editor {
  private readonly steps = new Map<string, Step[]>();

  constructor(private readonly desk: Desk) {}

  edit(marker: string, names: Names, { item, students, action }: Requests["edit"]): Promise<void> {
    const seen = new Map(students.map(({ student, seen }) => [names.studentCalled(student), seen]));
    const cells = [...seen].map(([student, seen]) => ({ student, item, seen }));
    return this.desk.change(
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
        const versionFor = (student: string): string => versionsOf(this.desk.store.readResult(student))[item] ?? "";
        this.remember(marker, { item, cells: changed.map((cell) => ({ ...cell, seen: versionFor(cell.student) })) });
      },
    );
  }

  editSaved(marker: string, { id, seen, wording }: Requests["saved"]): Promise<void> {
    return this.desk.change(
      (draft) => {
        const before = requireWording(draft, id, seen);
        if (wording === undefined) draft.unsave(id);
        else draft.save({ id, item: before.item, ...wording });
        return before;
      },
      (before) => this.remember(marker, { item: before.item, cells: [], saved: { before, after: wording } }),
    );
  }

  /** A step that somebody has since built on is dropped, so that the one before it can be reached. */
  undo(marker: string, names: Names): Promise<UndoReply> {
    return this.desk.change(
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

  private remember(marker: string, step: Step): void {
    this.steps.set(marker, [...(this.steps.get(marker) ?? []), step].slice(-LIMITS.undoSteps));
  }

  private requireSeen(names: Names, id: string, cells: readonly Seen[]): void {
    const clashes = cells.flatMap(({ student, seen }): Clash[] => {
      const result = this.desk.store.readResult(student);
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
    const file = this.desk.store.readResult(student).sources?.[lines.file];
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
