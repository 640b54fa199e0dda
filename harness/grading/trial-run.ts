/** Tries many edited copies of one piece of work against a spec's checks, as cheaply as it can. It gives no marks. */
import type { Assignment, Check, Item } from "../assignment/assignment.ts";
import type { Submission } from "../assignment/submission.ts";
import type { Pricing } from "../course/course.ts";
import type { HandIn } from "../intake/hand-in.ts";
import type { CheckRun, Finding, Isolation } from "../result/result.ts";
import type { Files } from "../result/source.ts";
import { Paced, Pacemaker } from "../sandbox/pace.ts";
import type { Allowance, Runaways } from "../sandbox/runaways.ts";
import { outcomeOf, withSubmission } from "./run-checks.ts";
import { score } from "./score.ts";

export interface PlacedCheck {
  readonly item: Item;
  readonly check: Check;
}

/** A check that took marks, or left them waiting. */
export interface Setback extends PlacedCheck {
  readonly status: Exclude<CheckRun["status"], "passed">;
  readonly findings: readonly Finding[];
}

export interface TrialSetup {
  readonly assignment: Assignment;
  readonly handIn: HandIn;
  readonly isolation: Isolation;
  readonly pricing?: Pricing;
}

/** Runs a check, and gives undefined if it takes nothing. */
export type TryCheck = (check: PlacedCheck) => Promise<Setback | undefined>;

/** A mutant that does not build says nothing about the checks. */
export function isUnbuilt({ findings }: Setback): boolean {
  return findings.some(({ evidence }) => evidence.some(({ kind }) => kind === "diagnostic"));
}

function setbackIn(
  { assignment, isolation, pricing }: TrialSetup,
  placed: PlacedCheck,
  run: CheckRun,
): Setback | undefined {
  if (run.status === "passed") return undefined;
  const { item } = placed;
  const checks = item.checks.map(
    ({ id }): CheckRun => (id === run.check ? run : { item: item.id, check: id, status: "passed", observations: [] }),
  );
  const { findings } = score(
    { ...assignment, items: [item] },
    "",
    isolation,
    { language: "", checks, notes: [] },
    pricing,
  );
  const isWaiting = run.status === "review" || run.status === "error";
  const counting = findings.filter(({ cost, owed }) => isWaiting || cost > 0 || owed !== undefined);
  return counting.length === 0 ? undefined : { ...placed, status: run.status, findings: counting };
}

export class TrialRun {
  /** The checks that an edit of the code can sway. The last to stop a copy comes first, as it is likely to stop the next. */
  readonly checks: PlacedCheck[];
  private pace: Allowance = { cpuMs: Number.POSITIVE_INFINITY, idleMs: Number.POSITIVE_INFINITY };

  constructor(private readonly setup: TrialSetup) {
    this.checks = setup.assignment.items
      .filter(({ manual }) => !manual)
      .flatMap((item) => item.checks.filter(({ judgesTests }) => !judgesTests).map((check) => ({ item, check })));
  }

  /** Runs every check on the work as it is, which sets the limits for its copies. */
  async original(): Promise<Setback[]> {
    const pacemaker = new Pacemaker();
    const setbacks = await this.lend(this.setup.handIn.files, pacemaker, async (tryCheck) => {
      const found: Setback[] = [];
      for (const check of this.checks) found.push(...[await tryCheck(check)].filter((it) => it !== undefined));
      return found;
    });
    this.pace = pacemaker.longest;
    for (const setback of setbacks.toReversed()) this.putFirst(setback);
    return setbacks;
  }

  /** Lends an edited copy, under short limits. It is built when a check first needs it. */
  withCopy<T>(files: Files, use: (tryCheck: TryCheck, submission: Submission) => Promise<T>): Promise<T> {
    return this.lend(files, new Paced(this.pace), (tryCheck, submission) => {
      submission.needsOnlyVerdict = true;
      return use(tryCheck, submission);
    });
  }

  /**
   * Lends a quicker `withCopy`, for one copy at a time. Where the language allows, the copies' scripts share one
   * process and one working folder, so a pass that matters should be confirmed with the other.
   */
  withQuickCopies<T>(use: (withCopy: TrialRun["withCopy"]) => Promise<T>): Promise<T> {
    return this.withCopy(this.setup.handIn.files, (_, host) =>
      use((files, useCopy) =>
        this.withCopy(files, (tryCheck, copy) => {
          if (host.language.driverTakesEdits) copy.host = host;
          return useCopy(tryCheck, copy);
        }),
      ),
    );
  }

  /** Stops at the first of the `wanted` checks that takes marks. */
  async firstSetback(tryCheck: TryCheck, wanted: (check: PlacedCheck) => boolean): Promise<Setback | undefined> {
    for (const check of this.checks.filter(wanted)) {
      const setback = await tryCheck(check);
      if (setback === undefined) continue;
      this.putFirst(setback);
      return setback;
    }
    return undefined;
  }

  private putFirst({ item, check }: PlacedCheck): void {
    const at = this.checks.findIndex((placed) => placed.item === item && placed.check === check);
    this.checks.unshift(...this.checks.splice(at, 1));
  }

  private lend<T>(
    files: Files,
    runaways: Runaways,
    use: (tryCheck: TryCheck, submission: Submission) => Promise<T>,
  ): Promise<T> {
    const { assignment, handIn, isolation } = this.setup;
    const lendTo = (submission: Submission): Promise<T> => {
      const tryCheck: TryCheck = async (placed) => {
        const survey = submission.once("survey", async () => assignment.survey?.(submission));
        const outcome = await outcomeOf(placed.check, submission, survey);
        return outcome && setbackIn(this.setup, placed, { item: placed.item.id, check: placed.check.id, ...outcome });
      };
      return use(tryCheck, submission);
    };
    return withSubmission(assignment, { ...handIn, files }, isolation, lendTo, runaways);
  }
}
