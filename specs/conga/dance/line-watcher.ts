import type { Difference } from "fairmark";
import { separatorOf, textOf } from "../format.ts";
import { wrongText } from "./list-fault.ts";
import { afterMove, FIRST_DANCERS } from "./model.ts";
import type { Dance } from "./play.ts";
import { areAlike, type Scene, take } from "./scene.ts";

/**
 * Follows the line of dancers through a dialogue. Each line is expected to follow from the one that the program last
 * showed, so a dancer who was misplaced once does not make every later line wrong.
 */
export class LineWatcher {
  dancers = FIRST_DANCERS;
  private readonly anyName: RegExp;
  private readonly withoutLine: { scene: Scene; difference: Partial<Difference> }[] = [];
  private hasShownChange = false;
  /** The dance has gone wrong, and the list's text does not tell who is in the line now. */
  private isLost = false;

  constructor(private readonly dance: Dance) {
    const named = dance.moves.flatMap(({ name, target }) => [name, target]).filter(Boolean);
    const longestFirst = [...FIRST_DANCERS, ...named].toSorted((a, b) => b.length - a.length);
    this.anyName = new RegExp(longestFirst.join("|"), "g");
  }

  /** Reads the line that is shown at the end of a move. Returns false if it holds the wrong dancers. */
  async read(scene: Scene): Promise<boolean> {
    const separator = separatorOf(this.dance.submission);
    const expected = afterMove(this.dancers, scene.move);
    const line = ` ${textOf(expected, separator)}`;
    const ownText = await wrongText(this.dance.submission, expected);
    const ownRows = takeText(scene.extra, ownText ?? "");
    // A wrong text can have any form, so then any row with a dancer in it may be the line.
    const rows = [...ownRows, ...this.takeRows(scene, ownText !== undefined && ownRows.length === 0)];
    const difference = { expected: [line], actual: rows };
    this.dancers = expected;
    if (rows.length === 0) {
      this.withoutLine.push({ scene, difference });
      return true;
    }
    this.hasShownChange ||= scene.move.kind !== "start";
    if (this.isLost) return false;

    const { dancers, isTwice } = this.dancersIn(rows);
    if (isTwice) scene.blame("line-shown-twice", "The line is shown twice.", difference);
    if (rows.some((row) => areAlike(row, line))) {
      if (rows.length > 1 && !isTwice) scene.blame("extra-output", "Names are shown beside the line.", difference);
      return true;
    }
    if (ownRows.length > 0) {
      scene.blameList("output", difference);
      return true;
    }
    if ([dancers, ...rows.map((row) => this.namesIn(row))].some((names) => names.join() === expected.join())) {
      const message = `The line is not shown with "${separator}" before each name.`;
      if (!isTwice) scene.blame("line-format", message, difference);
      return true;
    }
    await this.takeUp(dancers);
    const newcomer = scene.move.name;
    if (dancers.filter((name) => name === newcomer).length > 1) {
      scene.blame("inserted-twice", `On ${scene.move.doing}, ${newcomer} is put in the line twice.`, difference);
    } else {
      scene.blame("joins-wrongly", `On ${scene.move.doing}, the line does not become what it should.`, difference);
    }
    return false;
  }

  /** Takes up the line that the program shows, without judging it. */
  async follow(scene: Scene): Promise<void> {
    const isLoose = (await wrongText(this.dance.submission, this.dancers)) !== undefined;
    const rows = scene.turn.output.split("\n").filter((row) => this.isLine(row, isLoose));
    if (rows.length > 0) await this.takeUp(this.dancersIn(rows).dancers);
  }

  /** Whether a missing line is one slip or the whole display can be told only at the end. */
  finish(): void {
    const [first] = this.withoutLine;
    const afterChange = this.withoutLine.find(({ scene }) => scene.move.name);
    if (this.dance.listFault?.operation === "output") {
      first?.scene.blameList("output", first.difference);
    } else if (afterChange !== undefined && !this.hasShownChange) {
      const message = "The program never shows the line after someone joins.";
      afterChange.scene.observe("line-not-displayed", message, afterChange.difference);
    } else {
      const message = "The program does not show the line before this menu.";
      first?.scene.observe("line-sometimes-missing", message, first.difference);
    }
  }

  private async takeUp(dancers: readonly string[]): Promise<void> {
    const ownText = await wrongText(this.dance.submission, this.dancers);
    this.isLost ||= ownText !== undefined && this.namesIn(ownText).join() !== this.dancers.join();
    this.dancers = dancers;
  }

  private namesIn(text: string): string[] {
    return text.match(this.anyName) ?? [];
  }

  /** A line may spill over several rows. It is there twice only if the dancers who began it are. */
  private dancersIn(rows: readonly string[]): { dancers: string[]; isTwice: boolean } {
    const all = this.namesIn(rows.join("\n"));
    const isTwice = FIRST_DANCERS.every((name) => all.indexOf(name) !== all.lastIndexOf(name));
    if (!isTwice) return { dancers: all, isTwice };
    const lastRow = this.namesIn(rows.at(-1) ?? "");
    return { dancers: rows.length === 2 ? lastRow : all.slice(all.lastIndexOf(all[0] ?? "")), isTwice };
  }

  private isLine(row: string, isLoose: boolean): boolean {
    const rest = row.replaceAll(this.anyName, "");
    return rest !== row && !(isLoose ? /started|dancing/ : /[A-Za-z0-9]/).test(rest);
  }

  private takeRows({ cue, missing, extra }: Scene, isLoose: boolean): string[] {
    const isLine = (row: string): boolean => this.isLine(row, false);
    const matched = take(missing, isLine).length === 0 ? cue.output.split("\n").filter(isLine) : [];
    const rows = [...take(extra, isLine), ...matched];
    return rows.length === 0 && isLoose ? take(extra, (row) => this.isLine(row, true)) : rows;
  }
}

/** Takes the rows of `text` out of `rows` if they are all there, and gives them. */
function takeText(rows: string[], text: string): string[] {
  const wanted = text.split("\n").filter((row) => row.trim() !== "");
  const at = rows.findIndex((_, start) => wanted.every((row, index) => areAlike(row, rows[start + index] ?? "")));
  return at === -1 ? [] : rows.splice(at, wanted.length);
}
