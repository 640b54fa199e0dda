/** The usual ways to see an object's state, and the rule for weighing what several of them see. */
import { isDeepStrictEqual } from "node:util";
import { CallFailed, unlessFailed } from "../../languages/call-failed.ts";
import type { HeapShape } from "../shapes/shape.ts";
import type { CallStep, Fixture, Look, Mismatch, Observer, Run, StateReader } from "./description.ts";
import { oncePer } from "./once-per.ts";
import { operationOf } from "./outcomes.ts";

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
    if ((isFallback && isWhole) || !uses.every((operation) => run.fixture.works(operation))) continue;
    if (uses.length > 0) run.setCount(state);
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
    const questions = (args?.(state) ?? [[]]).map((given): CallStep => [operation, ...given]);
    const mismatch = await run.ask(questions, state);
    return mismatch && { ...mismatch, mistake };
  };
  const prepare = ({ rules }: Fixture<State>): Look<State> => {
    if (args !== undefined || operationOf(rules, operation).params.length === 0) return look;
    throw new Error(`\`asking\` needs \`args\`, since ${operation} takes arguments`);
  };
  return { ...role, uses: [operation], prepare };
}

export interface HeapOptions<State, Item> {
  /** A state to learn the student's fields from. */
  readonly sample: State;
  /** What the shape should hold in a state, in the shape's order. By default, the state itself. */
  items?(state: State): readonly Item[];
}

function itemsIn<State, Item>({ items }: HeapOptions<State, Item>, state: State): readonly Item[] {
  return items?.(state) ?? (state as readonly Item[]);
}

/** The reader of this student's nodes, learnt by the first route to `sample` that leaves them in the shape. */
async function learnShape<State, Item>(
  fixture: Fixture<State>,
  shape: HeapShape<Item>,
  options: HeapOptions<State, Item>,
): Promise<StateReader<State> | undefined> {
  for (const route of fixture.rules.build?.(options.sample, fixture, undefined) ?? []) {
    const graph = await unlessFailed(fixture.after(route, ({ script, instance }) => script.snapshot(instance)));
    const read = graph && shape.learn(graph, itemsIn(options, options.sample));
    if (read !== undefined) return (later, state) => read(later, itemsIn(options, state));
  }
  return undefined;
}

/** Sees the state in the object's nodes, without running any of the student's code. */
export function inHeap<State, Item>(shape: HeapShape<Item>, options: HeapOptions<State, Item>): Observer<State> {
  const reader = oncePer((fixture: Fixture<State>) => learnShape(fixture, shape, options));
  return {
    reader,
    async prepare(fixture) {
      const read = await reader(fixture);
      if (read === undefined) return undefined;
      return async ({ script, instance }, state) => {
        const { items, defect, evidence } = read(await script.snapshot(instance), state);
        if (defect === undefined && isDeepStrictEqual(items, itemsIn(options, state))) return undefined;
        const clause = defect?.replace(/^./, (capital) => capital.toLowerCase()).replace(/\.$/, "");
        const message = clause ?? "the nodes do not hold what they should";
        return { message, evidence: [evidence], mayBeLayout: defect === undefined };
      };
    },
  };
}

/** Of the description's first observer of the heap. It was learnt as the observers were prepared. */
export async function readerOf<State>(fixture: Fixture<State>): Promise<StateReader<State> | undefined> {
  return fixture.rules.observers?.find(({ reader }) => reader)?.reader?.(fixture);
}
