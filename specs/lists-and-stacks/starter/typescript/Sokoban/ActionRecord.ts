import type { Direction } from "./Position.ts";

/** One thing that the worker did: a move or a push, and which way it went. */
export class ActionRecord {
  private readonly pushed: boolean;
  private readonly way: Direction;

  /** The action is a push if it is "push", in any case. Anything else is a move. */
  constructor(action: string, dir: Direction) {
    this.pushed = action.toLowerCase() === "push";
    this.way = dir;
  }

  /** Whether a box went along. */
  isPush(): boolean {
    return this.pushed;
  }

  /** Whether the worker went alone. */
  isMove(): boolean {
    return !this.pushed;
  }

  /** The way that the worker went. */
  direction(): Direction {
    return this.way;
  }

  /** For example, "Push to left". */
  toString(): string {
    return `${this.pushed ? "Push" : "Move"} to ${this.way}`;
  }
}
