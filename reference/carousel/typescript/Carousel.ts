import * as art from "./art.ts";
import { CarouselFullError, CircularDoublyLinkedList, type Side } from "./CircularDoublyLinkedList.ts";
import type { Emoji } from "./emojis.ts";
import { nearestName } from "./spelling.ts";
import { EndOfInput, type Terminal } from "./terminal.ts";

export const FAREWELL = "\nGoodbye!";

const MAX_SIZE = 5;
const PROMPT = ">> ";
const QUIT_KEY = "q";

/** One line of the menu, offered once the carousel has `framesNeeded` frames. */
interface Command {
  key: string;
  description: string;
  framesNeeded: number;
  action: () => Promise<void>;
}

/** The user wants to leave, perhaps in the middle of a command. */
class QuitRequested extends Error {}

/** The dialogue with the user. The assignment fixes the names of the six commands' methods. */
export class Carousel {
  private readonly emojis: Map<string, Emoji>;
  private readonly terminal: Terminal;
  private readonly frames = new CircularDoublyLinkedList<Emoji>(MAX_SIZE);
  private readonly commands: Command[] = [
    { key: "add", description: "Add an emoji frame", framesNeeded: 0, action: () => this.add() },
    { key: "del", description: "Delete the current frame", framesNeeded: 1, action: () => this.delete() },
    { key: "info", description: "Describe the current frame", framesNeeded: 1, action: () => this.getInfo() },
    { key: "l", description: "Move left", framesNeeded: 2, action: () => this.goLeft() },
    { key: "r", description: "Move right", framesNeeded: 2, action: () => this.goRight() },
    { key: QUIT_KEY, description: "Quit the program", framesNeeded: 0, action: () => this.quit() },
  ];

  /** Starts with no frames, and with `emojis` to choose from. */
  constructor(emojis: Map<string, Emoji>, terminal: Terminal) {
    this.emojis = emojis;
    this.terminal = terminal;
  }

  /** Offers the menu until the user quits or the input ends. */
  async run(): Promise<void> {
    let complaint: string | null = null;
    try {
      while (true) {
        this.showMenu(complaint);
        complaint = await this.carryOut(await this.readAnswer());
      }
    } catch (reason) {
      if (!(reason instanceof QuitRequested || reason instanceof EndOfInput)) throw reason;
      this.terminal.show(FAREWELL);
    }
  }

  /** Asks for an emoji and a side, and adds it there. Throws CarouselFullError if there is no room. */
  async add(): Promise<void> {
    // Refusing first spares the user two pointless questions.
    this.frames.requireRoom();
    const emoji = await this.askForEmoji();
    if (this.frames.getSize() === 0) {
      await this.showChange(art.addingFirst());
      this.frames.add(emoji);
      return;
    }
    const side = await this.askForSide();
    const draw = side === "left" ? art.addingLeft : art.addingRight;
    await this.showChange(draw(this.neighbours()));
    this.frames.add(emoji, side);
  }

  /** Moves to the previous frame. */
  async goLeft(): Promise<void> {
    await this.showChange(art.movingLeft(this.neighbours()));
    this.frames.moveLeft();
  }

  /** Moves to the next frame. */
  async goRight(): Promise<void> {
    await this.showChange(art.movingRight(this.neighbours()));
    this.frames.moveRight();
  }

  /** Removes the current frame. The one on its left takes its place. */
  async delete(): Promise<void> {
    await this.showChange(art.deleting(this.neighbours()));
    this.frames.remove();
  }

  /** Shows the current emoji's name, symbol and class until a key is pressed. */
  async getInfo(): Promise<void> {
    const emoji = this.frames.getCurrent().getData();
    this.showFrames();
    this.terminal.show(`Name:   ${emoji.name}`);
    this.terminal.show(`Symbol: ${emoji.symbol}`);
    this.terminal.show(`Class:  ${emoji.category}\n`);
    await this.terminal.pause();
    const key = await this.terminal.readKey("Press any key to continue. ");
    if (key.toLowerCase() === QUIT_KEY) this.quit();
  }

  /** Leaves the program, from the menu or from any question. */
  quit(): never {
    throw new QuitRequested();
  }

  /** Lists the commands that make sense with this many frames. */
  private offeredCommands(): Command[] {
    return this.commands.filter((command) => this.frames.getSize() >= command.framesNeeded);
  }

  /** Runs the command with this key. Returns a complaint for the next screen if it cannot be done. */
  private async carryOut(key: string): Promise<string | null> {
    const command = this.offeredCommands().find((offered) => offered.key === key);
    if (command === undefined) return "Invalid menu option.";
    try {
      await command.action();
      return null;
    } catch (refusal) {
      if (refusal instanceof CarouselFullError) return refusal.message;
      throw refusal;
    }
  }

  /** Reads a line, ignoring letter case and extra spaces. */
  private async readAnswer(): Promise<string> {
    const line = await this.terminal.readLine(PROMPT);
    return line.trim().toLowerCase().replace(/\s+/g, " ");
  }

  /** Asks a question within a command. Q quits here, as it does at the menu. */
  private async ask(question: string): Promise<string> {
    this.terminal.show(question);
    const answer = await this.readAnswer();
    if (answer === QUIT_KEY) this.quit();
    return answer;
  }

  /** Asks until the user names an emoji or accepts a suggestion. */
  private async askForEmoji(): Promise<Emoji> {
    while (true) {
      const name = await this.ask("What do you want to add?");
      const emoji = this.emojis.get(name) ?? (await this.suggestInsteadOf(name));
      if (emoji !== undefined) return emoji;
    }
  }

  /** Complains of an unknown name, and returns the nearest emoji if the user agrees to it. */
  private async suggestInsteadOf(name: string): Promise<Emoji | undefined> {
    this.terminal.show("Invalid emoji name.");
    const suggestion = nearestName(name, this.emojis.keys());
    if (suggestion === null) return undefined;
    const answer = await this.ask(`Did you mean "${suggestion}"? (y/n)`);
    return answer === "y" || answer === "yes" ? this.emojis.get(suggestion) : undefined;
  }

  /** Asks until the user gives a side, as a letter or a word. */
  private async askForSide(): Promise<Side> {
    while (true) {
      const answer = await this.ask("On which side of the current frame? (left/right, or L/R)");
      if (answer === "l" || answer === "left") return "left";
      if (answer === "r" || answer === "right") return "right";
      this.terminal.show("Invalid side.");
    }
  }

  /** Returns the symbols to the left and right of the current frame, or none if it is alone. */
  private neighbours(): string[] {
    if (this.frames.getSize() < 2) return [];
    const current = this.frames.getCurrent();
    return [current.getPrevious().getData().symbol, current.getNext().getData().symbol];
  }

  /** Starts a fresh screen with the carousel at rest. */
  private showFrames(): void {
    this.terminal.clear();
    if (this.frames.getSize() === 0) {
      this.terminal.show("The carousel is empty.\n");
      return;
    }
    const symbols = this.neighbours();
    // This lands between the neighbours, or alone if there are none.
    symbols.splice(1, 0, this.frames.getCurrent().getData().symbol);
    this.terminal.show(art.resting(symbols));
  }

  /** Shows the carousel, any complaint about the last command, and the commands on offer. */
  private showMenu(complaint: string | null): void {
    this.showFrames();
    if (complaint !== null) this.terminal.show(`${complaint}\n`);
    this.terminal.show("Type one of these commands:");
    for (const command of this.offeredCommands()) {
      const label = `${command.key.toUpperCase()}:`;
      this.terminal.show(`  ${label.padEnd(6)}${command.description}`);
    }
  }

  /** Shows a figure by itself for a moment. */
  private async showChange(figure: string): Promise<void> {
    this.terminal.clear();
    this.terminal.show(figure);
    await this.terminal.pause();
  }
}
