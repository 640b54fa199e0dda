/** Makes one insert, compares everything that it should and should not have changed with the model, and names the mistake. */
import {
  type Call,
  CallFailed,
  type Chain,
  describeCall,
  type Evidence,
  type Observation,
  type Script,
} from "fairmark";
import { areSame, type CongaApi, type CongaSubmission, type Insert, inserted } from "./api.ts";
import { type Access, buildList, type List, readList } from "./line.ts";
import type { MistakeId } from "./mistakes.ts";

export interface InsertCase {
  readonly names: readonly string[];
  readonly target: string;
  readonly item: string;
}

export interface Trial {
  readonly submission: CongaSubmission;
  readonly access: Access;
  readonly operation: Insert;
}

type Situation = "empty" | "absent" | "front" | "elsewhere";

const LATECOMER = "Late";

function situationOf({ names, target }: InsertCase): Situation {
  if (names.length === 0) return "empty";
  if (!names.includes(target)) return "absent";
  return names[0] === target ? "front" : "elsewhere";
}

function mistakeInFailedCall({ name, outcome }: Call, situation: Situation): MistakeId | undefined {
  if (outcome.kind === "missing") return outcome.name === name ? "not-written" : undefined;
  if (outcome.kind === "not-compiled") return outcome.name === name ? "does-not-compile" : undefined;
  const isOnPurpose =
    outcome.kind === "threw" ? outcome.deliberate : outcome.kind === "ended" && outcome.ending.kind === "exit";
  if (situation === "empty") return isOnPurpose ? "throws-when-empty" : "crashes-when-empty";
  if (situation === "absent") return isOnPurpose ? "throws-when-absent" : "crashes-when-absent";
  if (situation !== "front" || isOnPurpose) return undefined;
  return outcome.kind === "ended" && outcome.ending.kind === "limit" ? "endless-at-front" : "crashes-at-front";
}

function describeList({ names }: InsertCase): string {
  return names.length === 0 ? "On an empty list" : `On the list ${names.join(", ")}`;
}

function describeDamage({ end }: Chain, situation: Situation): string {
  if (end.kind === "cycle") return "links the list into a circle, so a walk along it never ends";
  if (end.kind === "dangling") return "leaves a link to a node that is gone";
  return situation === "empty" || situation === "absent"
    ? "changes the list, though the target is not in it"
    : "leaves the wrong list";
}

class InsertObserver {
  private readonly situation: Situation;
  private readonly opening: string;

  constructor(
    private readonly trial: Trial,
    private readonly script: Script<CongaApi>,
    private readonly list: List,
    private readonly given: InsertCase,
  ) {
    const call = describeCall({ name: trial.submission.nameOf(trial.operation), args: [given.target, given.item] });
    this.situation = situationOf(given);
    this.opening = `${describeList(given)}, ${call}`;
  }

  async observe(): Promise<Observation[]> {
    const { names, target, item } = this.given;
    const { operation, access } = this.trial;
    const returned = await this.list[operation](target, item);
    const isPresent = names.includes(target);
    const wrongResult =
      returned === isPresent
        ? []
        : [this.wrongValue("wrong-result", `returns ${this.trial.submission.describe(returned)}`, isPresent)];

    // The handout does not say which of two equal targets is meant, so either will do.
    const places = isPresent ? names.flatMap((name, at) => (name === target ? [at] : [])) : [-1];
    const allowed = places.map((at) => inserted(names, operation, at, item));
    const actual = await readList(this.script, this.list, access);
    const expected = allowed.find((list) => actual.end.kind === "end" && areSame(list, actual.items));
    if (expected === undefined) return [this.wrongList(allowed[0] ?? [], actual)];
    return [...wrongResult, ...(await this.observeSize(expected)), ...(await this.observeLast(expected))];
  }

  /** An append behind the insert is what a stale last pointer really breaks, whatever getLast says. */
  async observeLaterAppend(): Promise<Observation[]> {
    const { access } = this.trial;
    if (access.builder !== "append") return [];
    const expected = [...(await readList(this.script, this.list, access)).items, LATECOMER];
    await this.list.append(LATECOMER);
    const actual = await readList(this.script, this.list, access);
    if (areSame(expected, actual.items)) return [];
    const message = `${this.opening} leaves the list so that the next append goes wrong.`;
    return [{ mistake: "stale-last", message, evidence: [this.calls(), { kind: "chain", expected, actual }] }];
  }

  failure({ call, calls, message }: CallFailed): Observation {
    const { submission, operation } = this.trial;
    const isTheInsert = call.name === submission.nameOf(operation);
    const mistake = isTheInsert ? mistakeInFailedCall(call, this.situation) : undefined;
    const evidence = submission.evidenceOf(calls);
    if (mistake === "not-written" || mistake === "does-not-compile") {
      return {
        mistake,
        message: `${call.name} ${mistake === "not-written" ? "is not defined" : "does not compile"}.`,
        evidence,
      };
    }
    return {
      mistake,
      message: `${isTheInsert ? `${describeList(this.given)},` : `${this.opening} returns, and then`} ${message}`,
      evidence,
    };
  }

  private calls(): Evidence {
    return { kind: "calls", calls: [...this.script.calls] };
  }

  private wrongValue(mistake: MistakeId, what: string, expected: string | number | boolean): Observation {
    const message = `${this.opening} ${what}; it should be ${this.trial.submission.describe(expected)}.`;
    return { mistake, message, evidence: [{ kind: "calls", calls: [...this.script.calls], expected }] };
  }

  private wrongList(expected: readonly string[], actual: Chain): Observation {
    const isEndless = this.situation === "front" && actual.end.kind === "cycle";
    return {
      mistake: isEndless ? "endless-at-front" : undefined,
      message: `${this.opening} ${describeDamage(actual, this.situation)}.`,
      evidence: [this.calls(), { kind: "chain", expected, actual }],
    };
  }

  private async observeSize(expected: readonly string[]): Promise<Observation[]> {
    if (!this.trial.access.sizeWorks) return [];
    const size = await this.list.getSize();
    if (size === expected.length) return [];
    const mistake = size === this.given.names.length ? "forgets-size" : "miscounts-size";
    return [this.wrongValue(mistake, `leaves the size at ${this.trial.submission.describe(size)}`, expected.length)];
  }

  private async observeLast(expected: readonly string[]): Promise<Observation[]> {
    const wanted = expected.at(-1);
    if (!this.trial.access.lastWorks || wanted === undefined) return [];
    const last = await this.list.getLast();
    return last === wanted
      ? []
      : [this.wrongValue("stale-last", `leaves the last item as ${this.trial.submission.describe(last)}`, wanted)];
  }
}

/** Makes one insert into `list`, which holds `given.names`. With `thenAppend`, a sound insert is followed by an append. */
export async function observeInsert(
  trial: Trial,
  script: Script<CongaApi>,
  list: List,
  given: InsertCase,
  thenAppend = false,
): Promise<Observation[]> {
  const observer = new InsertObserver(trial, script, list, given);
  try {
    const observations = await observer.observe();
    return observations.length === 0 && thenAppend ? await observer.observeLaterAppend() : observations;
  } catch (error) {
    if (error instanceof CallFailed) return [observer.failure(error)];
    throw error;
  }
}

export function tryInsert(trial: Trial, given: InsertCase): Promise<Observation[]> {
  return trial.submission.once(JSON.stringify([trial.operation, given]), () =>
    trial.submission.script(async (script) =>
      observeInsert(trial, script, await buildList(script, trial.access.builder, given.names), given, true),
    ),
  );
}

const THREE = ["Ann", "Bob", "Cy"];

/** The situations that the rubric names. */
export const INSERT_CASES = [
  { id: "front", title: "at the first item", weight: 2, names: THREE, target: "Ann", item: "Don" },
  { id: "middle", title: "at an item in the middle", weight: 2, names: THREE, target: "Bob", item: "Don" },
  { id: "end", title: "at the last item", weight: 2, names: THREE, target: "Cy", item: "Don" },
  { id: "one-item", title: "on a list of one", weight: 1, names: ["Ann"], target: "Ann", item: "Don" },
  { id: "absent", title: "when the target is absent", weight: 2, names: THREE, target: "Zoe", item: "Don" },
  { id: "empty", title: "on an empty list", weight: 1, names: [], target: "Zoe", item: "Don" },
  {
    id: "duplicates",
    title: "once only among equal items",
    weight: 1,
    names: ["Ann", "Bob", "Cy", "Bob", "Eve"],
    target: "Bob",
    item: "Don",
  },
] as const;
