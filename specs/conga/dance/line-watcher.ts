import type { Difference } from "fairmark";
import { areSame, namesIn } from "../api.ts";
import { afterMove, type Dialogue, dancersLine, FIRST_DANCERS } from "./model.ts";
import { areAlike, type Scene, take } from "./scene.ts";

/**
 * Follows the line of dancers through a dialogue. Each line is expected to follow from the one that the program last
 * showed, so a dancer who was misplaced once does not make every later line wrong.
 */
export class LineWatcher {
  dancers = FIRST_DANCERS;
  private readonly everyName: readonly string[];
  private readonly withoutLine: { scene: Scene; difference: Difference }[] = [];
  private hasShownChange = false;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly textIsWrong: boolean,
  ) {
    const named = dialogue.moves.flatMap((move) => ("name" in move ? [move.name] : []));
    const targets = dialogue.moves.flatMap((move) => ("target" in move ? [move.target] : []));
    this.everyName = [...FIRST_DANCERS, ...named, ...targets];
  }

  /** Reads the line that is shown at the end of a move. Returns false if it holds the wrong dancers. */
  read(scene: Scene): boolean {
    const expected = scene.move === undefined ? this.dancers : afterMove(this.dancers, scene.move);
    const shown = this.takeShownLines(scene);
    const { separator } = this.dialogue;
    const expectedLine = dancersLine(expected, separator);
    const difference = { before: [], expected: [expectedLine], actual: shown };
    this.dancers = expected;
    const line = shown.at(-1);
    if (line === undefined) {
      this.withoutLine.push({ scene, difference });
      return true;
    }

    this.hasShownChange ||= scene.move !== undefined;
    const dancers = namesIn(line);
    if (shown.length === 1 && areAlike(line, expectedLine)) return true;
    if (this.textIsWrong) {
      scene.blameList("output", difference);
    } else if (shown.length > 1 || areSame(dancers, [...expected, ...expected])) {
      scene.observe("line-shown-twice", "The line is shown twice.", difference);
    } else if (areSame(dancers, expected)) {
      scene.observe("line-format", `The line is not shown with "${separator}" before each name.`, difference);
    } else {
      this.dancers = dancers;
      this.blameWrongDancers(scene, difference);
      return false;
    }
    return true;
  }

  /** Takes up the line that the program shows, without judging it. */
  follow({ turn }: Scene): void {
    const shown = turn.output.split("\n").findLast((line) => this.isLine(line));
    if (shown !== undefined && !this.textIsWrong) this.dancers = namesIn(shown);
  }

  /** Whether a missing line is one slip or the whole display can be told only at the end. */
  finish(): void {
    const afterChange = this.withoutLine.find(({ scene }) => scene.move !== undefined && scene.move.kind !== "invalid");
    if (afterChange !== undefined && !this.hasShownChange) {
      const message = "The program never shows the line after someone joins.";
      afterChange.scene.observe("line-not-displayed", message, afterChange.difference);
      return;
    }
    const [first] = this.withoutLine;
    first?.scene.observe(
      "line-sometimes-missing",
      "The program does not show the line before this menu.",
      first.difference,
    );
  }

  /** Where the list's own text is wrong, the line can have any form, so any row with a dancer in it counts. */
  private isLine(row: string): boolean {
    if (this.textIsWrong) return this.everyName.some((name) => row.includes(name)) && !/started|dancing/.test(row);
    const names = namesIn(row);
    return names.length > 0 && names.every((name) => this.everyName.includes(name));
  }

  private takeShownLines({ turn, missing, extra }: Scene): string[] {
    const isLine = (row: string): boolean => this.isLine(row);
    const wasMatched = take(missing, isLine).length === 0;
    const matched = wasMatched ? (this.dialogue.transcript[turn.index]?.output.split("\n").filter(isLine) ?? []) : [];
    return [...take(extra, isLine), ...matched];
  }

  private blameWrongDancers(scene: Scene, difference: Difference): void {
    const newcomer = scene.move !== undefined && "name" in scene.move ? scene.move.name : undefined;
    if (this.dancers.filter((name) => name === newcomer).length > 1) {
      scene.blame("inserted-twice", `On ${scene.doing}, ${newcomer} is put in the line twice.`, difference);
    } else {
      scene.blame("joins-wrongly", `On ${scene.doing}, the line does not become what it should.`, difference);
    }
  }
}
