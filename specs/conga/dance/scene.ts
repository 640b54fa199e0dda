import { comparable, type Difference, type Observation, type Turn, transcriptEvidence } from "fairmark";
import type { Assigned } from "../list.ts";
import type { MistakeId } from "../mistakes.ts";
import { type Cue, type Move, TOLERANCES } from "./model.ts";
import type { Dance } from "./play.ts";

/** Each of these is one mistake, whichever move it shows in. Any other is charged for each kind of move. */
const OF_THE_DISPLAY: readonly MistakeId[] = ["line-shown-twice", "line-format", "extra-output"];

export function areAlike(a: string, b: string): boolean {
  return comparable(a, TOLERANCES) === comparable(b, TOLERANCES);
}

/** Takes the lines that `matches` out of `lines`, and gives them. */
export function take(lines: string[], matches: (line: string) => boolean): string[] {
  const taken = lines.filter(matches);
  lines.splice(0, lines.length, ...lines.filter((line) => !matches(line)));
  return taken;
}

/** One turn's differences. Each rule takes out the lines that it explains, and leaves the rest to the next. */
export class Scene {
  readonly cue: Cue;
  readonly move: Move;
  readonly missing: string[];
  readonly extra: string[];

  constructor(
    readonly dance: Dance,
    readonly turn: Turn,
    private readonly observations: Observation[],
  ) {
    this.cue = dance.cues[turn.index] as Cue;
    this.move = this.cue.move;
    this.missing = turn.differences.flatMap(({ expected }) => expected);
    this.extra = turn.differences.flatMap(({ actual }) => actual);
  }

  observe(mistake: MistakeId, message: string, lines?: Partial<Difference>, subject?: string): void {
    const { submission, stub } = this.dance;
    const shown = transcriptEvidence(this.turn, lines && { before: [], expected: [], actual: [], ...lines });
    const cause = this.turn.ending && stub?.diagnostic ? [submission.quoteDiagnostic(stub.diagnostic)] : [];
    this.observations.push({ mistake, subject, message, evidence: [...cause, shown] });
  }

  /** Charges what went wrong in a move to the dance, unless the list does the same by itself. */
  blame(mistake: MistakeId, message: string, lines?: Partial<Difference>): void {
    const { listFault } = this.dance;
    if (listFault?.moves.includes(this.move)) this.blameList(listFault.operation, lines);
    else this.observe(mistake, message, lines, OF_THE_DISPLAY.includes(mistake) ? "" : this.move.kind);
  }

  blameList(operation: Assigned, lines?: Partial<Difference>): void {
    const message = `The fault in ${this.dance.submission.nameOf(operation)} shows in the dance.`;
    this.observe("list-fault-shows", message, lines, operation);
  }
}
