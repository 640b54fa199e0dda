/** The usual ways to see an object's state, and the rule for weighing what several of them see. */
import { isDeepStrictEqual } from "node:util";
import { CallFailed } from "../../languages/script.ts";
import type { Evidence } from "../../result/evidence.ts";
import type { HeapGraph } from "../../result/heap.ts";
import type { Bench, Look, Mismatch, Observer, Run, Step } from "./description.ts";

/** An observer that has been prepared for one student. */
export interface Witness<State> extends Omit<Observer<State>, "prepare"> {
  readonly look: Look<State>;
}

export interface Sight<State> {
  readonly mismatches: readonly Mismatch<State>[];
  /** Some observer saw the whole state. */
  readonly isWhole: boolean;
  /** The state as a whole is wrong, and not just a detail of it. */
  readonly isOtherState: boolean;
}

export async function sightOf<State>(
  witnesses: readonly Witness<State>[],
  run: Run<State>,
  state: State,
): Promise<Sight<State>> {
  const details: Mismatch<State>[] = [];
  let isWhole = false;
  for (const { look, uses = [], isPartial, isFallback } of witnesses) {
    if ((isFallback && isWhole) || !uses.every((operation) => run.bench.works(operation))) continue;
    const mismatch = await look(run, state).catch((error: unknown): Mismatch<State> => {
      if (error instanceof CallFailed) return { message: error.message.replace(/\.$/, "") };
      throw error;
    });
    isWhole ||= !isPartial;
    if (mismatch === undefined) continue;
    if (!isPartial) return { mismatches: [mismatch], isWhole, isOtherState: true };
    details.push(mismatch);
    // Its process has gone, so every later observer would report the same crash.
    if (!run.script.isOpen) break;
  }
  return { mismatches: details, isWhole, isOtherState: false };
}

export interface AskingOptions<State> extends Pick<Observer<State>, "isPartial" | "isFallback"> {
  /** The arguments of each call to make. By default there is one call, with none. */
  args?(state: State): readonly (readonly unknown[])[];
  readonly mistake?: string;
}

/** Sees the state through an operation that changes nothing. */
export function asking<State>(
  operation: string,
  { args, mistake, ...role }: AskingOptions<State> = {},
): Observer<State> {
  const look: Look<State> = async (run, state) => {
    const questions = (args?.(state) ?? [[]]).map((given): Step => [operation, ...given]);
    const mismatch = await run.ask(questions, state);
    return mismatch && { ...mismatch, mistake };
  };
  return { ...role, uses: [operation], prepare: () => look };
}

/** What a snapshot holds. */
export interface Reading<Contents> {
  readonly contents: Contents;
  /** The ids of its nodes. */
  readonly nodes: readonly number[];
  /** What is broken, if the nodes are not even of the shape: "the list runs in a circle". */
  readonly damage?: string | undefined;
  draw(expected: Contents): Evidence[];
}

/** A way to link nodes, whatever the fields are called. */
export interface Shape<Contents> {
  /** From a snapshot of an object that holds `contents`, a reader for any other. Undefined if it has another shape. */
  learn(graph: HeapGraph, contents: Contents): ((graph: HeapGraph) => Reading<Contents>) | undefined;
}

export interface HeapOptions<State, Contents> {
  /** A state to learn the student's fields from. */
  readonly sample: State;
  /** What the shape should hold in a state. By default, the state itself. */
  contents?(state: State): Contents;
}

/** The reader of this student's nodes, learnt by the first route to `sample` that leaves them in the shape. */
export async function learnShape<State, Contents>(
  bench: Bench<State>,
  shape: Shape<Contents>,
  { sample, contents = (state) => state as unknown as Contents }: HeapOptions<State, Contents>,
): Promise<((graph: HeapGraph) => Reading<Contents>) | undefined> {
  for (const route of bench.rules.build?.(sample, bench, undefined) ?? []) {
    const graph = await bench
      .after(route, ({ script, instance }) => script.snapshot(instance))
      .catch((error: unknown) => {
        if (error instanceof CallFailed) return undefined;
        throw error;
      });
    const read = graph && shape.learn(graph, contents(sample));
    if (read !== undefined) return read;
  }
  return undefined;
}

/** Sees the state in the object's nodes, without running any of the student's code. */
export function inHeap<State, Contents>(
  shape: Shape<Contents>,
  options: HeapOptions<State, Contents>,
): Observer<State> {
  return {
    async prepare(bench) {
      const read = await learnShape(bench, shape, options);
      if (read === undefined) return undefined;
      return async ({ script, instance }, state) => {
        const expected = options.contents?.(state) ?? (state as unknown as Contents);
        const { contents, damage, draw } = read(await script.snapshot(instance));
        if (damage === undefined && isDeepStrictEqual(contents, expected)) return undefined;
        return { message: damage ?? "the nodes do not hold what they should", evidence: draw(expected) };
      };
    },
  };
}
