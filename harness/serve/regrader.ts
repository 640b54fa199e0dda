/** Previews and regrades, one at a time. A page asks how far it has got. */
import { checkName } from "../assignment/keys.ts";
import { type Prices, readPrices } from "../grading/prices.ts";
import { inputsOf, previewRegrade, regrade } from "../grading/regrade.ts";
import { settingsFor } from "../grading/settings.ts";
import type { ScoreChange } from "../result/changes.ts";
import { InputError, messageOf } from "../result/errors.ts";
import type { Store } from "../store/store.ts";
import type { JobReply, PricesReply } from "./replies.ts";
import type { Requests } from "./requests.ts";

export class Regrader {
  job: JobReply | undefined;

  constructor(private readonly store: Store) {}

  async priceList(): Promise<PricesReply> {
    const { assignment } = await inputsOf(this.store);
    const { costs = {}, waive = [] } = (await settingsFor(this.store, assignment, {})).own;
    const mistakes = Object.entries(assignment.mistakes).map(([id, { hint, cost }]) => ({
      id,
      hint,
      cost: costs[id] ?? cost,
    }));
    const checks = assignment.items.flatMap((item) =>
      (item.manual ? [] : item.checks).map((check) => {
        const name = checkName(item, check);
        return {
          name,
          item: item.title,
          title: check.title,
          isWaivedByCourse: waive.includes(name) || waive.includes(item.id),
        };
      }),
    );
    const prices = readPrices(this.store);
    return { prices: { costs: prices.costs, waive: [...prices.waive] }, mistakes, checks };
  }

  async start({ prices, isConfirmed }: Requests["regrade"]): Promise<void> {
    const { mistakes, checks } = await this.priceList();
    const unknown =
      Object.keys(prices.costs).find((id) => !mistakes.some((mistake) => mistake.id === id)) ??
      prices.waive.find((name) => !checks.some((check) => check.name === name));
    if (unknown !== undefined) throw new InputError(`The spec has no mistake or check "${unknown}".`);
    if (this.job && !this.job.moves && !this.job.failure) throw new InputError("A regrade is running already.");
    this.job = { done: 0, total: this.store.students().length, remarks: [] };
    this.run(prices, isConfirmed).then(
      (moves) => this.update({ moves }),
      (error) => this.update({ failure: messageOf(error) }),
    );
  }

  private update(change: Partial<JobReply>): void {
    this.job &&= { ...this.job, ...change };
  }

  private async run(prices: Prices, isConfirmed: boolean): Promise<ScoreChange[]> {
    const onProgress = (done: number, total: number): void => this.update({ done, total });
    const onRemark = (remark: string): void => this.update({ remarks: [...(this.job?.remarks ?? []), remark] });
    if (!isConfirmed) return previewRegrade(this.store, prices, { onProgress });
    const { changes, falls, summaries } = await regrade(this.store, prices, { onProgress, onRemark });
    for (const error of new Set(summaries.flatMap(({ errors }) => errors))) onRemark(`Not fully graded: ${error}`);
    const held = new Set(falls.map(({ student }) => student));
    const scoresBefore = new Map(changes.map(({ student, before }) => [student, before]));
    return summaries
      .map(({ student, score }) => ({
        student,
        before: scoresBefore.get(student) ?? score,
        after: score,
        isHeld: held.has(student),
      }))
      .filter(({ before, after, isHeld }) => before !== after || isHeld);
  }
}
