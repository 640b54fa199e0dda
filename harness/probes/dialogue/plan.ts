/** What a spec tells the dialogue about a menu program, and what the dialogue tells it back. */
import type { Ending } from "../../result/ending.ts";
import type { Frame } from "../../terminal/screen.ts";

export interface MenuCommand {
  /** The keys that a menu might give it, in lower case. The first is typed if no menu has shown one. */
  readonly keys: readonly [string, ...string[]];
  /** Marks a command that menus offer and questions do not, such as the one that quits. */
  readonly marksMenu?: boolean;
}

/** A menu program's commands, and the questions that it may ask. */
export interface Plan<Command extends string = string, Question extends string = string> {
  readonly commands: Readonly<Record<Command, MenuCommand>>;
  /** How to know each kind of question from one of its lines. Where two match a line, the first wins. */
  readonly questions: Readonly<Record<Question, RegExp>>;
}

/** The questions that any program may ask, and that the dialogue answers by itself. */
export type CommonQuestion = "confirm" | "continue";

/** One program's habits. They are learnt once, by trial, and given to every later dialogue with it. */
export interface Dialect {
  /** Commands are typed in lower or upper case, or by their number in the menu. */
  readonly keys: "lower" | "upper" | "number";
  /** The program's own spelling of an answer, where it is not the spec's. */
  readonly words: Readonly<Record<string, string>>;
  /** The questions that no pattern matches, and that are known by when they come. */
  readonly unworded: readonly string[];
  /** The questions after which a refused answer leads back to the menu, even if no menu is printed. */
  readonly givesUpOn: readonly string[];
}

/** A line to type at a question. */
export interface Answer {
  readonly text: string;
  /** The program ought to refuse it. Any suggestion that follows is declined. */
  readonly isBad?: boolean;
}

/** Something to be done, from one menu to the next. */
export interface Errand<Command extends string = string, Question extends string = string> {
  /** A command, or a line to type as it is. */
  readonly choose: Command | { readonly text: string };
  /** In the order in which the questions are expected. Each is given its answers in turn, and then the last again. */
  readonly answers?: Partial<Readonly<Record<Question | "continue", readonly Answer[]>>>;
}

/** One typed line, and all that the program did before it next waited. */
export interface Move {
  /** What the line was typed at: `menu`, or the kind of question. */
  readonly at: string;
  readonly typed: string;
  readonly isBad: boolean;
  /** No pattern matched the question, so its kind was inferred. */
  readonly isGuess: boolean;
  readonly text: string;
  readonly frames: readonly Frame[];
}

export type Arrival =
  | { readonly kind: "menu" }
  | { readonly kind: "ended"; readonly ending: Ending }
  /** It went on asking, though it had been given a good answer. */
  | { readonly kind: "refused"; readonly question: string }
  /** It waits for something that the dialogue cannot make out. */
  | { readonly kind: "lost" };

/** What came of an errand. */
export interface Trip {
  readonly moves: readonly Move[];
  readonly outcome: Arrival;
}
