import type { ItemStatus } from "./result.ts";
import type { SourceFile } from "./source.ts";

export interface ItemMark {
  readonly earned: number;
  readonly status: ItemStatus;
}

export interface ItemChange {
  readonly item: string;
  /** Left out for an item that the rubric has gained, or lost. */
  readonly before?: ItemMark;
  readonly after?: ItemMark;
}

export interface StudentChange {
  readonly student: string;
  /** The scores. */
  readonly before: number;
  readonly after: number;
  readonly items: readonly ItemChange[];
  /** Phrases such as "the submission changed". */
  readonly causes: readonly string[];
}

/** The content of changes.json: how the latest grading differs from the one before. A first grading writes none. */
export interface Changes {
  readonly format: 1;
  readonly students: readonly StudentChange[];
}

/** The content of compared.json: the code of the archived work that similarity.json names, which has no result. */
export interface Compared {
  readonly format: 1;
  readonly sources: Readonly<Record<string, readonly SourceFile[]>>;
}

/** What a regrade does, or would do, to one score. */
export interface ScoreChange extends Pick<StudentChange, "student" | "before" | "after"> {
  /** Whether a released mark stands where the checks give less. */
  readonly isHeld: boolean;
  /** In a preview: a person's mark stands where the checks would now give more. */
  readonly isOvertaken?: true;
}
