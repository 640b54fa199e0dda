/** What each student's mark should be, by the manual alone. It shares no code with the grader. */

/** A day in November. The deadline is the end of the 10th. */
export const DUE_DAY = 10;

export interface ModelAttempt {
  readonly day: number;
  readonly isRight: boolean;
  /** Attempts with the same name hold the same work. */
  readonly work: string;
}

export interface ModelCourse {
  readonly takesLateWork: boolean;
  readonly greets: number;
  readonly design: number;
  readonly excused: readonly string[];
}

export interface ModelSettings {
  readonly course?: ModelCourse;
  /** Each student's own day. */
  readonly extensions?: Readonly<Record<string, number>>;
}

export type ModelItem = "greets" | "design";
type Earned = Record<ModelItem | "late", number>;

export class ModelStudent {
  private readonly seen = new Map<number, ModelAttempt>();
  private readonly given = new Map<ModelItem, { share: number; work: string }>();
  private graded?: { work: string; worth: Record<ModelItem, number>; isExcused: boolean; earned: Earned };
  private released?: Earned;

  constructor(readonly name: string) {}

  get isSeen(): boolean {
    return this.seen.size > 0;
  }

  get isGraded(): boolean {
    return this.graded !== undefined;
  }

  private get result(): NonNullable<ModelStudent["graded"]> {
    if (this.graded === undefined) throw new Error(`${this.name} has no result`);
    return this.graded;
  }

  see(attempts: readonly ModelAttempt[]): void {
    for (const attempt of attempts) this.seen.set(attempt.day, attempt);
  }

  grade({ course, extensions }: ModelSettings, allowLower: boolean): void {
    const due = course === undefined ? Number.POSITIVE_INFINITY : (extensions?.[this.name] ?? DUE_DAY);
    const all = [...this.seen.values()].sort((a, b) => a.day - b.day);
    const chosen = course?.takesLateWork === false ? (all.findLast(({ day }) => day <= due) ?? all[0]) : all.at(-1);
    if (chosen === undefined) throw new Error(`${this.name} has handed in nothing`);
    const daysLate = Math.max((all.find(({ work }) => work === chosen.work) ?? chosen).day - due, 0);
    const worth = { greets: course?.greets ?? 6, design: course?.design ?? 2 };
    const lostShare = course?.takesLateWork ? daysLate / 10 : Math.sign(daysLate);
    const earned = {
      greets: chosen.isRight ? worth.greets : 0,
      design: 0,
      late: -lostShare * (worth.greets + worth.design + 2),
    };
    const floor = this.released && !allowLower ? this.result.earned : earned;
    const held = { greets: Math.max(earned.greets, floor.greets), design: 0, late: Math.max(earned.late, floor.late) };
    this.graded = { work: chosen.work, worth, isExcused: course?.excused.includes(this.name) ?? false, earned: held };
  }

  worthOf(item: ModelItem): number {
    return this.result.worth[item];
  }

  /** A person's mark, at the item's present worth. */
  markFor(item: ModelItem): number | undefined {
    const mark = this.given.get(item);
    return mark && mark.share * this.worthOf(item);
  }

  mark(item: ModelItem, share: number): void {
    this.given.set(item, { share, work: this.result.work });
  }

  clear(item: ModelItem): void {
    this.given.delete(item);
  }

  release(): void {
    this.released = this.graded?.earned;
  }

  /** What a gradebook is given: a score, or why there is none. */
  get exported(): number | "excused" | "unsettled" {
    const { work, earned, isExcused } = this.result;
    if (isExcused) return "excused";
    if (!this.given.has("design") || [...this.given.values()].some((mark) => mark.work !== work)) return "unsettled";
    const score = (this.markFor("greets") ?? earned.greets) + (this.markFor("design") ?? 0) + 2 + earned.late;
    return Math.max(Number(score.toFixed(2)), 0);
  }
}
