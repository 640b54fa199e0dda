/** The reference, as the judge of what is right where a check does not say. */
import { InputError } from "../result/errors.ts";
import type { Submission } from "./submission.ts";

export class Oracle {
  private readonly asked = new Map<string, Promise<string>>();
  private readonly foreseen = new Map<string, (reference: Submission) => Promise<string>>();
  private reference: Submission | undefined;

  /** `known` are answers that were worked out elsewhere. `open` gives the reference, if there is one here. */
  constructor(
    private readonly known: Readonly<Record<string, string>>,
    private readonly open: () => Submission | undefined,
  ) {}

  /** `key` stands for all that decides the answer. */
  answer(key: string, ask: (reference: Submission) => Promise<string>): Promise<string> {
    const answer = this.asked.get(key) ?? this.find(key, ask);
    this.asked.set(key, answer);
    // A busy machine may be the cause, so the next to ask tries again.
    answer.catch(() => this.asked.delete(key));
    return answer;
  }

  /** Notes a question that only a failure would ask, so that a kit still carries its answer. */
  foresee(key: string, ask: (reference: Submission) => Promise<string>): void {
    this.foreseen.set(key, ask);
  }

  /** A kit knows only the answers that it carries. */
  canAnswer(key: string): boolean {
    if (this.known[key] !== undefined) return true;
    this.reference ??= this.open();
    return this.reference !== undefined;
  }

  /** Leaves no process of the reference's waiting for the next question. */
  async rest(): Promise<void> {
    await this.reference?.rest();
  }

  /** All that has been answered or foreseen so far, by key. */
  async answers(): Promise<Record<string, string>> {
    for (const [key, ask] of this.foreseen) await this.answer(key, ask);
    await this.rest();
    return Object.fromEntries(await Promise.all([...this.asked].map(async ([key, answer]) => [key, await answer])));
  }

  private async find(key: string, ask: (reference: Submission) => Promise<string>): Promise<string> {
    const known = this.known[key];
    if (known !== undefined) return known;
    this.reference ??= this.open();
    if (this.reference === undefined)
      throw new InputError("The check expects what the reference gives, and the spec has none.");
    return ask(this.reference);
  }
}
