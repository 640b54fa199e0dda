/** What the judges say about one turn. The checks gather these from every run. */
import { describeEnding, type Evidence, type Frame, type Observation, type Ring, stubReached } from "fairmark";
import type { MistakeId } from "../mistakes.ts";
import type { State } from "../model.ts";
import type { Command, Turn } from "../player.ts";
import type { Playable } from "../survey.ts";

/** A check, as `item/check`. */
export type Aspect =
  | "structure/ring"
  | `menu/${"offers" | "case" | "quit"}`
  | `add/${"first" | "by-name" | "later"}`
  | `navigate/${"left" | "right"}`
  | `delete/${"removes" | "last"}`
  | `info/${"details" | "waits"}`
  | `capacity/${"limit" | "refusal" | "message" | "room"}`
  | `bad-input/${"command" | "not-offered" | "name" | "side"}`
  | `art/${"frames" | "pointer" | "transitions"}`
  | `pacing/${"clears" | "pauses" | "info-pause"}`;

interface About {
  readonly aspect: Aspect;
  /** The menu left the command out, though it should have offered it. */
  readonly wasHeldBack?: boolean;
  /** This turn deletes a frame, or an earlier one did. */
  readonly followsDelete?: boolean;
}

export type Remark =
  | (About & { readonly kind: "fine" })
  /** A `doubt` is for a person to settle. `steps` is how many commands it took to get there. */
  | (About & { readonly kind: "fault" | "doubt"; readonly observation: Observation; readonly steps: number });

export interface Detail {
  readonly mistake?: MistakeId;
  readonly subject?: string;
  /** The frame to show, if not the last. */
  readonly frame?: Frame;
  /** Shown after the screen. */
  readonly more?: readonly Evidence[];
}

/** What has happened earlier in the run. */
export interface History {
  readonly steps: number;
  readonly adds: number;
  readonly deletes: number;
  /** The commands in the last menu that was printed. */
  readonly offered: readonly Command[] | undefined;
}

/** One turn, and the means of remarking on it. */
export class Hearing {
  readonly remarks: Remark[] = [];

  constructor(
    readonly game: Playable,
    readonly turn: Turn,
    readonly before: State,
    /** The ring after the turn. */
    readonly ring: Ring | undefined,
    readonly history: History,
    private readonly screen: (frame?: Frame) => Evidence,
  ) {}

  /** The command as it was typed, for a message. */
  get typed(): string {
    return this.turn.moves[0]?.typed.toUpperCase() ?? "";
  }

  fine(aspect: Aspect): void {
    this.remarks.push({ aspect, kind: "fine" });
  }

  fault(aspect: Aspect, message: string, detail: Detail = {}): void {
    this.remark("fault", aspect, message, detail);
  }

  doubt(aspect: Aspect, message: string): void {
    this.remark("doubt", aspect, message, {});
  }

  require(aspect: Aspect, isFine: boolean, message: string, detail: Detail = {}): void {
    if (isFine) this.fine(aspect);
    else this.fault(aspect, message, detail);
  }

  /** Whether the turn led back to the menu. If not, says why. `when` completes "The program crashed …". */
  cameBack(aspect: Aspect, when: string): boolean {
    const { outcome, moves, text } = this.turn;
    const last = moves.at(-1);
    if (outcome.kind === "ended") {
      const message = `The program ${describeEnding(outcome.ending)} ${when}.`;
      const cause = stubReached(text, [])?.reason;
      // A suggestion is optional, and the grader may have given it an answer that it does not expect.
      const followsSuggestion = last?.at === "confirm" && moves.some(({ isBad }) => isBad);
      if (followsSuggestion) this.doubt(aspect, `${message} That was after its suggestion was declined.`);
      else this.fault(aspect, cause === undefined ? message : `${message.slice(0, -1)}, because ${cause}.`);
    } else if (outcome.kind === "refused" && outcome.question === "name") {
      this.fault(aspect, `The program would not accept "${last?.typed}", which is in emojis.json, ${when}.`);
    } else if (outcome.kind !== "menu") {
      this.doubt(aspect, `The grader could not tell what the program wanted ${when}.`);
    }
    return outcome.kind === "menu";
  }

  private remark(
    kind: "fault" | "doubt",
    aspect: Aspect,
    message: string,
    { frame, more = [], ...named }: Detail,
  ): void {
    const observation = { ...named, message, evidence: [this.screen(frame), ...more] };
    this.remarks.push({ aspect, kind, observation, steps: this.history.steps });
  }
}
