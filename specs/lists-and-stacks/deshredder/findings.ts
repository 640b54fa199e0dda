/** What came of trying each feature once. */
import type { Button } from "./controls.ts";
import type { Habits } from "./operator.ts";
import type { SaveSurvey } from "./save/index.ts";
import type { Failure, ScenarioResult } from "./trial.ts";

type Feature =
  "load" | "reload" | "rotate" | "shuffle" | "complete" | "into" | "within" | "back" | "reorder" | "reopen";

export interface Findings extends Readonly<Record<Feature, readonly ScenarioResult[]>> {
  readonly kind: "tried";
  readonly buttons: readonly Button[];
  readonly habits: Habits;
  readonly countsFromZero: boolean;
  /** Whether a shred can be got into the working strip by any means. */
  readonly canTake: boolean;
  /** An exception in drawing, after which the table cannot be read. */
  readonly blindedBy?: Failure;
  readonly farDrop: ScenarioResult;
  readonly reopenOntoShreds: ScenarioResult;
  readonly save: SaveSurvey;
  readonly suggest: ScenarioResult;
}
