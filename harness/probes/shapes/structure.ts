/** One student's structure, filled with keys and read. */
import type { Surroundings } from "../../assignment/submission.ts";
import { blocked, Concluded, fail, review, type Verdict } from "../../assignment/verdict.ts";
import { describeCall, describeOutcome } from "../../result/calls.ts";
import type { HeapGraph } from "../../result/heap.ts";
import type { CallStep, Fixture, Run } from "../contract/description.ts";
import { statesAlong } from "../contract/outcomes.ts";
import { StudentObject } from "../contract/student-object.ts";
import { absentKey, type Key, type KeyType, keysOf } from "./keys.ts";
import type { HeapShape, Reader, ShapeView, Storage } from "./shape.ts";
import { itemsIn, mapOf, storageOf } from "./storage.ts";

export interface Access {
  readonly keys: KeyType;
  /** The call that adds a key. Any other number in it should be above 1,000, or it may be taken for a link. */
  add(key: Key): CallStep;
  /** The call that looks a key up, and changes nothing that the model sees. */
  find?(key: Key): CallStep;
}

/** Enough for a table to grow, and for a tree to branch whatever its rules. */
export const SAMPLE_SIZE = 31;

const STORAGE_WORDS: Readonly<Record<Storage, string>> = {
  array: "one array or list",
  map: "a map or set of the language's own",
  chain: "one chain of nodes",
  nodes: "linked nodes, with no array",
};

export class Structure<State> {
  constructor(
    readonly fixture: Fixture<State>,
    readonly shape: HeapShape,
    readonly access: Access,
  ) {}

  /** Lends an object that was given `keys`. What the calls return is not on trial, but they must return. */
  filled<T>(
    keys: readonly Key[],
    use: (run: Run<State>, state: State) => Promise<T>,
    surroundings?: Surroundings,
  ): Promise<T> {
    const { fixture } = this;
    const steps = keys.map((key) => this.access.add(key));
    return fixture.submission.script(async (script) => {
      const run = await StudentObject.open(fixture, script, { steps }, new Set());
      const states = statesAlong(fixture.rules, fixture.rules.initial, steps);
      const calls = (await run.call(steps, states)).map(({ call }) => call);
      const at = calls.findIndex(({ outcome }) => outcome.kind !== "returned");
      const failed = calls[at];
      if (failed === undefined) return use(run, states.at(-1) as State);
      const message = `With ${at} of ${keys.length} keys added, ${describeCall(failed)} ${describeOutcome(failed)}.`;
      throw new Concluded(blocked(message, fixture.submission.evidenceOf(calls.slice(Math.max(0, at - 2), at + 1))));
    }, surroundings);
  }

  /** The reader of this student's layout and what it makes of the sample, or else the verdict on the shape. */
  learn(): Promise<{ reader: Reader; sample: ShapeView } | Verdict> {
    const keys = keysOf(this.access.keys, SAMPLE_SIZE, "shuffled");
    return this.filled(keys, async (run, state) => {
      const graph = await run.script.snapshot(run.instance);
      const held = itemsIn(graph, keys);
      if (held.length < keys.length / 2) return this.unseen(run, state, keys);
      const reader = this.shape.learn(graph, held);
      if (reader === undefined) return this.otherShape(graph, held);
      const sample = reader(graph, held);
      const beside = mapOf(graph, held).length > 0 ? `The keys are also in ${STORAGE_WORDS.map}.` : undefined;
      return { reader, sample: { ...sample, doubt: sample.doubt ?? beside } };
    });
  }

  /** Keys that can be found again are kept somewhere, such as in a static field. */
  private async unseen(run: Run<State>, state: State, keys: readonly Key[]): Promise<Verdict> {
    const { find, keys: type } = this.access;
    const wrong = find && (await run.ask([...keys, absentKey(type)].map(find), state));
    if (wrong)
      return blocked(`Most of ${keys.length} keys that were added are nowhere in the object, and ${wrong.message}.`);
    const isEmpty =
      find === undefined &&
      (await run.script.snapshot(run.instance)).objects.every(({ fields }) => Object.keys(fields).length === 0);
    if (isEmpty) return blocked("The object keeps none of the keys that were added.");
    return review(`The keys were not seen in the object, so a person must say whether they are in ${this.shape.name}.`);
  }

  private async otherShape(graph: HeapGraph, keys: readonly Key[]): Promise<Verdict> {
    const { name, excludes = ["array", "map"] } = this.shape;
    const evidence = await this.fixture.submission.quoteOperation(this.access.add(keys[0] ?? 0)[0]);
    const storage = storageOf(graph, keys);
    if (storage === undefined || !excludes.includes(storage)) {
      return review(
        `The keys are in no layout that the grader knows. A person must say whether it is ${name}.`,
        evidence,
      );
    }
    return fail({ message: `The keys are in ${STORAGE_WORDS[storage]}. They should be in ${name}.`, evidence });
  }
}
