import { stdout } from "node:process";
import { List } from "./List.ts";

const CHANT = "Conga, Conga, Con-GA!  Conga, Conga, Con-GA!\n\n";
const NAME_PROMPT = "\nWhat is your name? ";
const MENU = `Please enter:
 1 to join the Conga line at the end
 2 to join the Conga line after a particular person
 3 to join the Conga line before a particular person
 4 to quit
--> `;

/** Shows a prompt and gives the answer, or null at the end of input. */
export type Ask = (prompt: string) => Promise<string | null>;

/** A Conga line that people join through a menu. */
export class CongaLine {
  private readonly line = new List<string>();
  private readonly ask: Ask;

  /** Starts the line with the two people that a Conga needs. */
  constructor(firstPerson: string, secondPerson: string, ask: Ask) {
    this.line.append(firstPerson);
    this.line.append(secondPerson);
    this.ask = ask;
  }

  /** Offers the menu until the user quits or the input ends. */
  async run(): Promise<void> {
    stdout.write(`${this.line.getFirst()} and ${this.line.getLast()} have started a Conga Line!\n`);
    let dancing = true;
    while (dancing) {
      this.showLine();
      const choice = await this.ask(MENU);
      dancing = choice !== null && (await this.carryOut(choice));
    }
  }

  /** Shows the dancers and their chant. */
  private showLine(): void {
    stdout.write(`\n ${this.line.toString()}\n\n`);
    stdout.write(CHANT);
  }

  /** Acts on one menu choice. Like the join methods, it returns whether the dance goes on. */
  private async carryOut(choice: string): Promise<boolean> {
    switch (choice) {
      case "1":
        return this.joinAtEnd();
      case "2":
        return this.joinAfter();
      case "3":
        return this.joinBefore();
      case "4":
        return false;
      default:
        stdout.write(`\n*** ${choice} is not a valid choice!\n\n`);
        return true;
    }
  }

  /** Adds a dancer at the end of the line. */
  private async joinAtEnd(): Promise<boolean> {
    const name = await this.ask(NAME_PROMPT);
    if (name === null) return false;
    this.line.append(name);
    return true;
  }

  /** Adds a dancer behind the person they choose. */
  private async joinAfter(): Promise<boolean> {
    const name = await this.ask(NAME_PROMPT);
    if (name === null) return false;
    const partner = await this.ask("Who do you want to follow? ");
    if (partner === null) return false;
    this.line.insertAfter(partner, name);
    return true;
  }

  /** Adds a dancer ahead of the person they choose. */
  private async joinBefore(): Promise<boolean> {
    const name = await this.ask(NAME_PROMPT);
    if (name === null) return false;
    const partner = await this.ask("Who do you want to precede? ");
    if (partner === null) return false;
    this.line.insertBefore(partner, name);
    return true;
  }
}
