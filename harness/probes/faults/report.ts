import type { Repair, TestParts } from "../../languages/language.ts";
import type { TestUnit } from "../../languages/test-runner.ts";

export interface FaultReport extends TestParts {
  readonly kind: "ran";
  /** The test that caught each fault, by the fault's id. */
  readonly caughtBy: ReadonlyMap<string, string>;
  /** Every test, as it did on correct code. */
  readonly units: readonly TestUnit[];
  /** Tests and helpers that did not compile, and were stubbed out. */
  readonly repairs: readonly Repair[];
}
