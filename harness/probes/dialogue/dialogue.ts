/**
 * Drives a menu program whose wording is its author's own. After each line it reads the screen, works out what is being
 * asked, and answers that, so a program that asks again, asks less or asks for confirmation does not throw it out of step.
 */
import type { ScreenEvidence } from "../../result/evidence.ts";
import { type PlaybackStep, playbackOf } from "../../result/playback.ts";
import { type Frame, Screen } from "../../terminal/screen.ts";
import type { Session } from "../../terminal/session.ts";
import { findMenu, type Menu, type Offer } from "./menu.ts";
import type { Answer, Arrival, Dialect, Errand, Move, Plan, Trip } from "./plan.ts";
import { recognise, wordedLines } from "./recognise.ts";

const MOST_MOVES = 24;
/** A program may start its questions over, so a good answer is repeated before it counts as refused. */
const MOST_REPEATS = 3;
const MOST_TITLE_SCREENS = 3;
const MOST_ROWS_SHOWN = 24;
const COMPLAINT =
  /invalid|error|sorry|unknown|unrecogni|wrong|cannot|can't|unable|not (a |an )?(valid|found|avail|recog)|no such|try again/i;

interface Asked {
  readonly question: string;
  readonly isGuess: boolean;
}

/** Works a menu program by what its prompts mean, however they are worded. */
export class Dialogue<Command extends string = string, Question extends string = string> {
  /** The commands in the menu that ended the last errand. Undefined if none was printed. */
  offered: readonly Command[] | undefined;
  /** The screen as it is now. */
  frame: Frame = { rows: [], fresh: [], until: "wait", pauseMs: 0 };
  private readonly shownKeys = new Map<string, Offer>();
  private readonly history: PlaybackStep[] = [];
  private familiar = new Set<string>();
  private menuPrompt = "";
  private asksUnderMenu = false;
  private eventsPlayed = 0;

  /** Takes a program that has just started to its first menu, and lends the dialogue to `talk`. */
  static async over<Command extends string, Question extends string, T>(
    session: Session,
    plan: Plan<Command, Question>,
    dialect: Dialect,
    talk: (dialogue: Dialogue<Command, Question>) => Promise<T>,
  ): Promise<T> {
    const dialogue = new Dialogue(session, await Screen.open(), plan, dialect);
    try {
      await dialogue.reachFirstMenu();
      return await talk(dialogue);
    } finally {
      dialogue.screen.close();
    }
  }

  private constructor(
    readonly session: Session,
    private readonly screen: Screen,
    private readonly plan: Plan<Command, Question>,
    private readonly dialect: Dialect,
  ) {}

  /** What to type for a command: the key that the program's menu gave it, in the program's dialect. */
  keyFor(command: Command): string {
    const { key = this.plan.commands[command].keys[0], number } = this.shownKeys.get(command) ?? {};
    if (this.dialect.keys === "number") return number ?? key;
    return this.dialect.keys === "upper" ? key.toUpperCase() : key;
  }

  /** Whether the screen ends just as the first menu did, so that no unrecognised question can be waiting under it. */
  get endsLikeFirstMenu(): boolean {
    return this.prompt === this.menuPrompt && this.familiar.has(wordedLines(this.frame.fresh).at(-1) ?? "");
  }

  /** Chooses from the menu, and answers questions until the program is back at the menu or has ended. */
  async run(errand: Errand<Command, Question>): Promise<Trip> {
    const { choose } = errand;
    const text = typeof choose === "string" ? this.keyFor(choose) : choose.text;
    this.offered = undefined;
    const moves = [await this.type({ question: "menu", isGuess: false }, { text })];
    while (moves.length < MOST_MOVES) {
      const next = this.whatNext(errand, moves);
      if ("kind" in next) return { moves, outcome: next };
      const answer = this.answerTo(next.question, errand, moves);
      if (answer === undefined) break;
      const repeats = moves.filter(({ at, typed }) => at === next.question && typed === answer.text).length;
      if (repeats >= MOST_REPEATS && next.question in this.plan.questions) {
        return { moves, outcome: next.isGuess ? { kind: "lost" } : { kind: "refused", question: next.question } };
      }
      moves.push(await this.type(next, answer));
    }
    const { ending } = this.session.reply;
    return { moves, outcome: ending ? { kind: "ended", ending } : { kind: "lost" } };
  }

  /** All that has been typed, and the bottom of the screen now or of an earlier frame. */
  evidence({ rows }: Frame = this.frame): ScreenEvidence {
    const inputs = this.session.events.flatMap((event) => (event.kind === "input" ? [event.text] : []));
    const { ending } = this.session.reply;
    const playback = this.history.length > 1 && { playback: playbackOf(this.history) };
    return { kind: "screen", inputs, rows: rows.slice(-MOST_ROWS_SHOWN), ...(ending && { ending }), ...playback };
  }

  private async reachFirstMenu(): Promise<void> {
    await this.look();
    for (let screens = 0; screens < MOST_TITLE_SCREENS && this.session.reply.ending === undefined; screens++) {
      const waiting = recognise(this.plan, this.frame.fresh, this.familiar);
      const menu = findMenu(this.plan, wordedLines(this.frame.fresh));
      const isTitle = waiting.kind === "question" && waiting.question === "continue" && !menu;
      if (!isTitle) break;
      await this.type({ question: "continue", isGuess: false }, { text: "" });
    }
    const lines = wordedLines(this.frame.fresh);
    this.familiar = new Set(lines);
    this.menuPrompt = this.prompt;
    const menu = findMenu(this.plan, lines);
    if (menu !== undefined) this.noteMenu(menu.offers);
  }

  private get prompt(): string {
    return this.frame.fresh.at(-1)?.trim() ?? "";
  }

  private async look(input?: string): Promise<Frame[]> {
    const frames = await this.screen.play(this.session.events.slice(this.eventsPlayed));
    this.eventsPlayed = this.session.events.length;
    this.frame = frames.at(-1) ?? this.frame;
    this.history.push({ ...(input !== undefined && { input }), output: this.frame.rows.join("\n") });
    return frames;
  }

  private async type({ question, isGuess }: Asked, { text: typed, isBad = false }: Answer): Promise<Move> {
    const { text } = await this.session.type(typed);
    const before = this.frame;
    const frames = await this.look(typed);
    // A prompt that is wiped and written again leaves no row that looks new.
    if (this.frame.fresh.length === 0 && text.trim() !== "") this.frame = { ...this.frame, fresh: this.frame.rows };
    if (isBad && frames.every(({ until }) => until !== "clear")) this.frame = withoutStaleRows(this.frame, before);
    return { at: question, typed, isBad, isGuess, text, frames };
  }

  private noteMenu(offers: readonly Offer[]): void {
    this.offered = offers.map(({ command }) => command as Command);
    for (const offer of offers) this.shownKeys.set(offer.command, offer);
  }

  private whatNext(errand: Errand<Command, Question>, moves: readonly Move[]): Asked | Arrival {
    const { ending } = this.session.reply;
    if (ending !== undefined) return { kind: "ended", ending };
    // A question that this errand has no answer to is more likely a remark that happens to sound like one.
    const expected = Object.entries<RegExp>(this.plan.questions).filter(([kind]) => kind in (errand.answers ?? {}));
    const plan = { commands: this.plan.commands, questions: Object.fromEntries(expected) };
    const waiting = recognise(plan, this.frame.fresh, this.familiar);
    if (waiting.kind === "unknown") return this.infer(errand, moves);
    if (waiting.kind === "menu") return this.backAt(waiting.menu);

    const { question, under } = waiting;
    if (moves.length === 1) this.asksUnderMenu = under !== undefined;
    // Likewise a line under a menu, in a program that does not put its questions there.
    if (under !== undefined && !this.asksUnderMenu && question in plan.questions) return this.backAt(under);
    // And likewise a complaint, such as "That is not up or down", from a program that gives no second chance.
    const hasGivenUp = refusedAnswer(moves)?.at === question && this.dialect.givesUpOn.includes(question);
    return hasGivenUp && this.prompt === this.menuPrompt ? { kind: "menu" } : { question, isGuess: false };
  }

  private backAt({ offers }: Menu): Arrival {
    this.noteMenu(offers);
    return { kind: "menu" };
  }

  /** Works out an unrecognised prompt from what came before it. */
  private infer({ answers = {} }: Errand<Command, Question>, moves: readonly Move[]): Asked | Arrival {
    const lines = wordedLines(this.frame.fresh);
    const showsOpeningAgain = this.familiar.size > 1 && [...this.familiar].every((line) => lines.includes(line));
    if (showsOpeningAgain) return { kind: "menu" };

    const refused = refusedAnswer(moves);
    if (refused !== undefined) {
      return this.dialect.givesUpOn.includes(refused.at) ? { kind: "menu" } : { question: refused.at, isGuess: true };
    }
    const isComplaint = lines.some((line) => COMPLAINT.test(line));
    const due = Object.keys(answers).find((question) => !moves.some(({ at }) => at === question));
    if (due !== undefined && this.dialect.unworded.includes(due) && !isComplaint) {
      return { question: due, isGuess: true };
    }
    // Some programs do not print the menu again, and some have no prompt either.
    const hasNoPrompt = this.session.reply.text === "" || this.session.reply.text.endsWith("\n");
    const isMenuPrompt = this.prompt === this.menuPrompt || (hasNoPrompt && (isComplaint || lines.length === 0));
    return isMenuPrompt || (isComplaint && moves.length === 1) ? { kind: "menu" } : { kind: "lost" };
  }

  private answerTo(question: string, errand: Errand<Command, Question>, moves: readonly Move[]): Answer | undefined {
    if (question === "continue") return { text: "" };
    if (question === "confirm") return { text: this.confirmation(moves) };
    const answers = errand.answers?.[question as Question] ?? [];
    const answer = answers[moves.filter(({ at }) => at === question).length] ?? answers.at(-1);
    return answer && { ...answer, text: this.dialect.words[answer.text] ?? answer.text };
  }

  private confirmation(moves: readonly Move[]): string {
    const word = refusedAnswer(moves) === undefined ? "yes" : "no";
    const isSpeltOut = /\byes\b/i.test(this.prompt) && !/\by\b/i.test(this.prompt);
    // If the last spelling only brought another such question, the other may be the one that it takes.
    const last = moves.at(-1);
    const spellsOut = last?.at === "confirm" ? last.typed.length === 1 : isSpeltOut;
    return spellsOut ? word : word.slice(0, 1);
  }
}

/** A program that writes its complaint over the prompt leaves the old menu standing above it, and is not at that menu. */
function withoutStaleRows(frame: Frame, before: Frame): Frame {
  const { rows, fresh } = frame;
  if (fresh.length < rows.length) return frame;
  const changed = rows.findIndex((row, index) => row !== before.rows[index]);
  return { ...frame, fresh: rows.slice(changed) };
}

/** The bad answer that no good one has replaced yet. */
function refusedAnswer(moves: readonly Move[]): Move | undefined {
  return moves.findLast((move, index) => move.isBad && !moves.slice(index + 1).some(({ at }) => at === move.at));
}
