/** One of the student's necklaces, in a script of its own, with the means to see into it. */
import { type Argument, type Call, CallFailed, isNothing, type Value } from "fairmark";
import { api, type NecklaceScript, type NecklaceSubmission, type StudentNecklace } from "./api.ts";
import { BeadBox } from "./bead-box.ts";
import { HeapView, type Path } from "./heap-view.ts";
import { type Contents, type Layout, readContents } from "./layout.ts";
import { type Bead, isAddition, type Step } from "./model.ts";

/** The field in which the necklace keeps its count. */
export interface Counter {
  readonly path: Path;
  /** What it holds when there are no beads. */
  readonly zero: number;
}

export interface Access {
  readonly submission: NecklaceSubmission;
  /** Undefined if a snapshot shows no beads, as when they hang from a static field. getBead is then the only witness. */
  readonly layout?: Layout | undefined;
  readonly counter?: Counter | undefined;
  /** Set if a new necklace has a bead on it: what to write, and where, to make it empty. */
  readonly emptying?: readonly (readonly [Path, number | null])[] | undefined;
}

/** What a call returned, or the failure that stopped it. */
export async function attempt<T = Value>(call: Promise<T>): Promise<T | CallFailed> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof CallFailed) return error;
    throw error;
  }
}

/** The calls that the student should see. Those that only serve the grader are left out. */
export function necklaceCalls(calls: readonly Call[]): Call[] {
  return calls.filter(({ name, outcome }) => name in api.Necklace.operations || outcome.kind !== "returned");
}

export class Rig {
  private constructor(
    private readonly access: Access,
    readonly script: NecklaceScript,
    readonly box: BeadBox,
    readonly necklace: StudentNecklace,
    /** The objects that the necklace had when it was new. */
    readonly dummies: ReadonlySet<number>,
  ) {}

  /** The beads of the `planned` steps are made ahead. */
  static use<T>(access: Access, steps: (rig: Rig) => Promise<T>, planned: readonly Step[] = []): Promise<T> {
    return access.submission.script(async (script) => {
      const [box, necklace] = await Promise.all([BeadBox.open(script), script.construct("Necklace")]);
      for (const [path, value] of access.emptying ?? []) await script.set(necklace, path, value);
      const beads = planned.filter(isAddition).map(({ bead }) => bead);
      const [{ objects }] = await Promise.all([script.snapshot(necklace), box.stock(beads)]);
      return steps(new Rig(access, script, box, necklace, new Set(objects.map(({ id }) => id))));
    });
  }

  view(): Promise<HeapView> {
    return HeapView.of(this.script, this.necklace, this.box);
  }

  /** Puts the count right. A forgotten update is then charged to `size`, and not to each method that trusts it. */
  async mendCount(length: number): Promise<void> {
    const { counter } = this.access;
    if (counter !== undefined) await this.script.set(this.necklace, counter.path, counter.zero + length);
  }

  async argumentFor(step: Step): Promise<Argument> {
    if (step.method === "getBead") return step.index;
    return step.method === "removeBead" ? this.box.colourOf(step.bead) : this.box.make(step.bead);
  }

  async take(step: Step): Promise<Value | CallFailed> {
    return attempt(this.necklace[step.method](await this.argumentFor(step)));
  }

  /** Takes a step. The snapshot of what it leaves travels with it, and is undefined where snapshots show no beads. */
  async takeAndLook(step: Step): Promise<[Value | CallFailed, Contents | CallFailed | undefined]> {
    const taking = attempt(this.necklace[step.method](await this.argumentFor(step)));
    return Promise.all([taking, this.access.layout && attempt(this.contents())]);
  }

  /** Takes steps that each add a bead to a new necklace. They travel together, so nothing can be seen between them. */
  async build(way: readonly Step[]): Promise<(Value | CallFailed)[]> {
    const given = await Promise.all(way.map((step) => this.argumentFor(step)));
    const taking = way.map(async (step, length) => {
      const mending = this.mendCount(length);
      const [result] = await Promise.all([attempt(this.necklace[step.method](given[length] ?? null)), mending]);
      return result;
    });
    return Promise.all(taking);
  }

  async contents(): Promise<Contents> {
    const { layout } = this.access;
    return layout === undefined ? this.askForContents() : readContents(await this.view(), layout, this.dummies);
  }

  /** The beads after a call that went wrong, for a drawing. Only a snapshot is to be trusted then. */
  async contentsIfSeen(): Promise<Contents | undefined> {
    if (this.access.layout === undefined) return undefined;
    try {
      return await this.contents();
    } catch (error) {
      if (error instanceof CallFailed) return undefined;
      throw error;
    }
  }

  /** The ids of the chain's nodes, in order. Where there is no chain to see, the beads stand for them. */
  async nodes(): Promise<readonly number[]> {
    if (this.access.layout !== undefined) return (await this.contents()).nodes;
    return (await this.view()).beadIdsInOrder();
  }

  private async askForContents(): Promise<Contents> {
    const callsBefore = this.script.calls.length;
    const beads: (Bead | undefined)[] = [];
    while (beads.length <= this.box.made.size) {
      const result = await attempt(this.necklace.getBead(beads.length));
      if (result instanceof CallFailed || isNothing(result)) break;
      beads.push(await this.box.identify(result));
    }
    this.script.calls.length = callsBefore;
    return { beads, end: { kind: "end" }, nodes: [] };
  }
}
