import { comparable, type Difference, type Observation, type Turn, transcriptEvidence } from "fairmark";
import type { Assigned, Names } from "../list.ts";
import type { MistakeId } from "../mistakes.ts";
import type { ListFault } from "./list-fault.ts";
import { type Dialogue, type Move, TOLERANCES } from "./model.ts";

/** What is already known to be wrong in the list, and so is not the dance's own fault. */
export interface Suspects {
  readonly listFault: ListFault | undefined;
  /** What the list's own output gives for these dancers, where that is wrong. */
  wrongText(dancers: Names): Promise<string | undefined>;
  nameOf(operation: Assigned): string;
}

const DOING: Readonly<Record<Move["kind"], string>> = {
  append: "joining at the end",
  insertAfter: "joining after someone",
  insertBefore: "joining before someone",
  invalid: "a choice that is not on the menu",
};

export function areAlike(a: string, b: string): boolean {
  return comparable(a, TOLERANCES) === comparable(b, TOLERANCES);
}

export function says(line: string, phrase: string): boolean {
  return comparable(line, TOLERANCES).includes(comparable(phrase, TOLERANCES));
}

/** Takes the lines that `matches` out of `lines`, and gives them. */
export function take(lines: string[], matches: (line: string) => boolean): string[] {
  const taken = lines.filter(matches);
  lines.splice(0, lines.length, ...lines.filter((line) => !matches(line)));
  return taken;
}

/** One turn's differences. Each rule takes out the lines that it explains, and leaves the rest to the next. */
export class Scene {
  readonly moveIndex: number;
  /** Undefined at the opening, and at quitting. */
  readonly move: Move | undefined;
  readonly missing: string[];
  readonly extra: string[];

  constructor(
    readonly turn: Turn,
    dialogue: Dialogue,
    readonly suspects: Suspects,
    private readonly observations: Observation[],
  ) {
    this.moveIndex = dialogue.moveAt[turn.index] ?? -1;
    this.move = dialogue.moves[this.moveIndex];
    this.missing = turn.differences.flatMap(({ expected }) => expected);
    this.extra = turn.differences.flatMap(({ actual }) => actual);
  }

  get doing(): string {
    return this.move === undefined ? "starting" : DOING[this.move.kind];
  }

  observe(mistake: MistakeId, message: string, difference?: Difference, subject?: string): void {
    this.observations.push({ mistake, subject, message, evidence: [transcriptEvidence(this.turn, difference)] });
  }

  /** Charges what went wrong in a move to the dance, unless the list does the same by itself. */
  blame(mistake: MistakeId, message: string, difference?: Difference, subject: string = this.move?.kind ?? ""): void {
    const { listFault } = this.suspects;
    if (listFault !== undefined && listFault.move <= this.moveIndex) this.blameList(listFault.operation, difference);
    else this.observe(mistake, message, difference, subject);
  }

  /** The same, for a mistake that is one whichever move it shows in. */
  blameOnce(mistake: MistakeId, message: string, difference: Difference): void {
    this.blame(mistake, message, difference, "");
  }

  blameList(operation: Assigned, difference?: Difference): void {
    const message = `The fault in ${this.suspects.nameOf(operation)} shows in the dance.`;
    this.observe("list-fault-shows", message, difference, operation);
  }
}
