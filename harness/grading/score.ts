/** Prices what the checks observed. It is pure, and counts in whole hundredths of a mark so that marks add up exactly. */
import { isDeepStrictEqual } from "node:util";
import type { Assignment, Check, Item, Mistake } from "../assignment/assignment.ts";
import type { Pricing } from "../course/course.ts";
import { isWaivedFault, type PricedItem, pricedItem, stakeOf } from "../course/rubric.ts";
import { floored } from "../result/floor.ts";
import { sumOfMarks, toHundredths, toMarks } from "../result/hundredths.ts";
import type {
  CheckResult,
  CheckRun,
  CheckStatus,
  Finding,
  Isolation,
  ItemResult,
  ItemStatus,
  Observation,
  Result,
} from "../result/result.ts";
import { RESULT_FORMAT } from "../result/result.ts";
import type { Runs } from "./run-checks.ts";

/** Each check's part of the item. Running totals are rounded, and not the parts, so the parts make the whole. */
function sharesOf(item: Item): number[] {
  const [marks, checks] = [stakeOf(item), item.checks];
  const total = checks.reduce((sum, { weight = 1 }) => sum + weight, 0);
  let before = 0;
  return checks.map(({ weight = 1 }) => {
    const share = toHundredths((marks * (before + weight)) / total) - toHundredths((marks * before) / total);
    before += weight;
    return share;
  });
}

type PricedMistake = Mistake & { readonly cost: number | "item" };

/** Keeps the account of one item as its checks are priced in order. */
class Ledger {
  readonly findings: Finding[] = [];
  lost = 0;
  waiting = 0;
  private readonly charged = new Set<string>();
  private readonly takenBy = new Map<string, number>();

  constructor(private readonly item: PricedItem) {}

  /** Enters one check, and gives its status. A check that saw only mistakes which cost nothing has passed. */
  enter(check: Check, { status, observations }: CheckRun, share: number): CheckStatus {
    const unknown = observations.find(
      ({ mistake }) => mistake !== undefined && !Object.hasOwn(this.item.mistakes, mistake),
    );
    if (unknown !== undefined) {
      const message = `The check names the mistake "${unknown.mistake}", which the spec does not list.`;
      return this.enter(
        check,
        { item: this.item.id, check: check.id, status: "error", observations: [{ message }] },
        share,
      );
    }
    const isWaiting = status === "review" || status === "error";
    if (isWaiting) this.waiting += share;
    let unspentShare = isWaiting ? 0 : share;
    for (const observation of observations) {
      const mistake = this.item.mistakes[observation.mistake ?? ""];
      if (mistake !== undefined) {
        const cost = mistake.cost === "share" ? toMarks(unspentShare) : mistake.cost;
        if (mistake.cost === "share") unspentShare = 0;
        this.enterMistake(check, observation, { ...mistake, cost });
      } else {
        const price = Math.round(unspentShare * (1 - Math.min(Math.max(observation.credit ?? 0, 0), 1)));
        if (status === "failed") this.record(check, observation, "check-failed", price, check.hint);
        else this.record(check, observation, status, unspentShare);
        unspentShare = 0;
      }
    }
    const isFree = observations.every(({ mistake }) => this.item.mistakes[mistake ?? ""]?.cost === 0);
    return status === "failed" && isFree ? "passed" : status;
  }

  private enterMistake(check: Check, observation: Observation, { cost, most, hint, knockOn }: PricedMistake): void {
    const { mistake: id = "", subject = "" } = observation;
    const key = JSON.stringify([id, subject]);
    if (this.charged.has(key)) return;
    this.charged.add(key);
    const taken = this.takenBy.get(id) ?? 0;
    const price = toHundredths(cost === "item" ? stakeOf(this.item) : cost);
    const capped = most === undefined ? price : Math.min(price, toHundredths(most) - taken);
    this.takenBy.set(id, taken + capped);
    this.record(check, observation, id, capped, hint, knockOn);
  }

  private record(
    check: Check,
    { message, evidence = [] }: Observation,
    id: string,
    price: number,
    hint?: string,
    knockOn?: boolean,
  ): void {
    const cost = Math.min(price, toHundredths(stakeOf(this.item)) - this.lost);
    this.lost += cost;
    // One cause that stops several checks is told once.
    const isTwin = (finding: Finding): boolean =>
      finding.id === id &&
      finding.message === message &&
      (id !== "check-failed" || (finding.hint === hint && isDeepStrictEqual(finding.evidence, evidence)));
    const twin = this.findings.findIndex(isTwin);
    const earlier = this.findings[twin];
    if (earlier !== undefined && earlier.audience === (check.audience ?? "student")) {
      this.findings[twin] = { ...earlier, cost: sumOfMarks([earlier.cost, toMarks(cost)]) };
      return;
    }
    const where = { item: this.item.id, check: check.id, audience: check.audience ?? "student" };
    this.findings.push({
      id,
      ...where,
      message,
      cost: toMarks(cost),
      ...(hint && { hint }),
      ...(knockOn && { knockOn }),
      evidence,
    });
  }
}

function statusOf(checks: readonly CheckResult[], earned: number, lost: number, pending: number): ItemStatus {
  const has = (status: CheckStatus): boolean => checks.some((check) => check.status === status);
  if (has("error")) return "error";
  // Where the other findings have taken every mark, there is nothing left for a person to decide.
  if (has("review") && (pending > 0 || lost === 0)) return "review";
  if (lost === 0) return "passed";
  if (earned > 0) return "partial";
  return has("blocked") && !has("failed") ? "blocked" : "failed";
}

interface ScoredItem {
  readonly result: ItemResult;
  readonly findings: readonly Finding[];
}

function scoreItem(item: PricedItem, runs: readonly CheckRun[]): ScoredItem {
  const ledger = new Ledger(item);
  const shares = sharesOf(item);
  const checks = item.checks.map((check, index): CheckResult => {
    const run = runs.find((candidate) => candidate.item === item.id && candidate.check === check.id);
    if (run === undefined) throw new Error(`${item.id}/${check.id} was never run`);
    const isWaived = item.waived.includes(check.id);
    const status = isWaived ? "passed" : ledger.enter(check, run, shares[index] ?? 0);
    const audience = check.audience ?? "student";
    return { id: check.id, title: check.title, status, audience, ...(isWaived && { waived: true }) };
  });
  const left = toHundredths(item.marks) - ledger.lost;
  const pending = Math.max(Math.min(ledger.waiting, left), 0);
  const earned = left - pending;
  const status = statusOf(checks, earned, ledger.lost, pending);
  const marks = { possible: item.marks, earned: toMarks(earned), pending: toMarks(pending) };
  const kind = {
    ...(item.manual && { manual: true as const }),
    ...(item.group && { group: item.group }),
    ...(item.deducts && { deducts: item.deducts }),
  };
  return {
    result: { id: item.id, title: item.title, ...marks, status, ...kind, checks },
    findings: ledger.findings,
  };
}

export function score(
  assignment: Assignment,
  student: string,
  isolation: Isolation,
  runs: Runs,
  pricing: Pricing = {},
): Result {
  const checks = runs.checks.map((run) => ({
    ...run,
    observations: run.observations.filter((observation) => !isWaivedFault(assignment, pricing, observation)),
  }));
  const scored = assignment.items.map((item) => scoreItem(pricedItem(assignment, item, pricing), checks));
  return floored({
    format: RESULT_FORMAT,
    assignment: assignment.id,
    title: assignment.title,
    student,
    language: runs.language,
    isolation,
    seed: assignment.seed,
    score: 0,
    possible: 0,
    pending: 0,
    items: scored.map(({ result }) => result),
    findings: scored.flatMap(({ findings }) => findings),
    notes: runs.notes,
  });
}
