/** Plays commands into a carousel, in its own dialect, and records what can be seen after each. */
import {
  type Answer,
  type Dialect,
  Dialogue,
  type Errand,
  type Evidence,
  type Frame,
  LabelledHeap,
  liveHeap,
  type Plan,
  type Submission,
  type Trip,
} from "fairmark";
import { type Catalogue, type Emoji, labellerFor } from "./emojis.ts";
import type { Side, State } from "./model.ts";
import { lastPicture, type Picture } from "./picture.ts";

export type Command = "add" | "del" | "info" | "left" | "right" | "quit";
type Question = "side" | "name";

const PLAN: Plan<Command, Question> = {
  commands: {
    add: { keys: ["add", "a"], marksMenu: true },
    del: { keys: ["del", "delete", "d", "remove"] },
    info: { keys: ["info", "i"] },
    left: { keys: ["l", "left"] },
    right: { keys: ["r", "right"] },
    quit: { keys: ["q", "quit", "exit"], marksMenu: true },
  },
  questions: {
    side: /\b(left|l)\b.*\b(right|r)\b|\bright\b.*\bleft\b|\(l\)eft|\[l\]eft|(which|what|enter|choose|pick)\b.*\b(side|direction|position)\b|^\W*(side|direction)\W*$|\bwhere\b.*\?/i,
    name: /\b(what|which)\b.*\b(add|emoji|insert)|\b(enter|type|search|choose|pick|give)\b.*\b(name|emoji|word)|^\W*(emoji|name|search)[\w ]*[:?>]+\s*$/i,
  },
};

export interface AddStep {
  readonly command: "add";
  readonly side: Side;
  /** By default, the next plain emoji that is not in the carousel. */
  readonly emoji?: Emoji;
  /** Typed first, when that question is asked. */
  readonly badName?: string;
  readonly badSide?: string;
}

export type Action =
  AddStep | { readonly command: Exclude<Command, "add"> } | { readonly command: "nonsense"; readonly text: string };

/** All that can be seen of a program that waits. */
export interface Sight {
  /** The frames since the command was typed. */
  readonly frames: readonly Frame[];
  readonly picture: Picture | undefined;
  readonly offered: readonly Command[] | undefined;
  /** The screen leaves no doubt that the program is at its menu. */
  readonly isPlainlyAtMenu: boolean;
  readonly heap: LabelledHeap | undefined;
}

export interface Turn extends Sight, Trip {
  readonly step: Action;
  /** The emoji that an ADD asked for. */
  readonly emoji: Emoji;
  /** All that the program printed. */
  readonly text: string;
}

export interface Table {
  readonly submission: Submission;
  readonly catalogue: Catalogue;
  readonly dialect: Dialect;
  /** How many frames the program starts with, and are deleted before every run. */
  readonly leftovers: number;
  /** What the carousel then holds. */
  readonly start: State;
}

function answers(bad: string | undefined, good: string): Answer[] {
  return [...(bad === undefined ? [] : [{ text: bad, isBad: true }]), { text: good }];
}

export class Player {
  private emojisUsed = 0;
  private readonly labeller: (text: string) => string | undefined;

  /** Starts the program, and lends `use` a player at its first menu. */
  static at<T>({ submission, catalogue, dialect, leftovers }: Table, use: (player: Player) => Promise<T>): Promise<T> {
    return submission.session((session) =>
      Dialogue.over(session, PLAN, dialect, async (dialogue) => {
        for (let count = 0; count < leftovers; count++) await dialogue.run({ choose: "del" });
        return use(new Player(dialogue, catalogue));
      }),
    );
  }

  private constructor(
    readonly dialogue: Dialogue<Command, Question>,
    private readonly catalogue: Catalogue,
  ) {
    this.labeller = labellerFor(catalogue);
  }

  /** `held` is what the carousel is believed to hold. `respell` changes how the command is typed. */
  async play(step: Action, held: State = [], respell = (key: string) => key): Promise<Turn> {
    const emoji = step.command === "add" ? (step.emoji ?? this.nextEmoji(held)) : this.peekEmoji();
    const text = step.command === "nonsense" ? step.text : respell(this.dialogue.keyFor(step.command));
    const trip = await this.dialogue.run({ choose: { text }, answers: this.answersFor(step, emoji) });
    const frames = trip.moves.flatMap((move) => move.frames);
    const graph = trip.outcome.kind === "menu" ? await liveHeap(this.dialogue.session) : undefined;
    const heap = graph && new LabelledHeap(graph, this.labeller);
    return { ...trip, ...this.glance(frames), heap, step, emoji, text: trip.moves.map((move) => move.text).join("\n") };
  }

  /** What the screen shows, without a look at the program's objects. */
  glance(frames: readonly Frame[] = [this.dialogue.frame]): Omit<Sight, "heap"> {
    const { offered, endsLikeFirstMenu } = this.dialogue;
    const isPlainlyAtMenu = offered !== undefined && endsLikeFirstMenu;
    return { frames, picture: lastPicture(this.catalogue, frames), offered, isPlainlyAtMenu };
  }

  evidence(frame?: Frame): Evidence {
    return this.dialogue.evidence(frame);
  }

  private answersFor(step: Action, { name }: Emoji): Errand<Command, Question>["answers"] {
    if (step.command === "info") return { continue: [] };
    if (step.command === "add") return { name: answers(step.badName, name), side: answers(step.badSide, step.side) };
    return {};
  }

  private peekEmoji(): Emoji {
    const { plain } = this.catalogue;
    const emoji = plain[this.emojisUsed % plain.length];
    if (emoji === undefined) throw new Error("the catalogue has no emoji to play with");
    return emoji;
  }

  private nextEmoji(held: State): Emoji {
    for (let tries = 0; tries < this.catalogue.plain.length && held.includes(this.peekEmoji().name); tries++) {
      this.emojisUsed++;
    }
    const emoji = this.peekEmoji();
    this.emojisUsed++;
    return emoji;
  }
}
