import fs from "node:fs";
import path from "node:path";
import { Color, loadImage, saveImage, UI, UIFileChooser } from "ecs100";
import { Neighbours } from "./Neighbours.ts";
import { Page } from "./Page.ts";
import { Shred } from "./Shred.ts";

const LEFT = 20;
const TOP_ALL = 20;
const GAP = 5;
const SIZE = Shred.SIZE;
const TOP_WORKING = TOP_ALL + SIZE + GAP;
const TOP_STRIPS = TOP_WORKING + SIZE + GAP;

const SUGGESTION_COLOUR = new Color(0, 170, 0);
const SUGGESTION_WIDTH = 3;

/**
 * A table on which to piece a shredded document together. From the top, its rows are the loose shreds, the working
 * strip in red, and the completed strips.
 */
export class DeShredder {
  allShreds: Shred[] = [];
  workingStrip: Shred[] = [];
  completedStrips: Shred[][] = [];
  private neighbours = new Neighbours([]);

  // The row and the place in it at which the current drag began.
  fromStrip: Shred[] | null = null;
  fromPosition = -1;

  /** Adds the buttons, and listens to the mouse. */
  setupGUI(): void {
    UI.addButton("Load library", () => this.loadLibrary());
    UI.addButton("Rotate", () => this.rotateList());
    UI.addButton("Shuffle", () => this.shuffleList());
    UI.addButton("Complete Strip", () => this.completeStrip());
    UI.addButton("Save", () => this.saveDocument());
    UI.addButton("Quit", () => UI.quit());
    UI.setMouseListener((action, x, y) => this.doMouse(action, x, y));
    UI.setWindowSize(1000, 800);
    UI.setDivider(0);
  }

  /** Has the user pick a file, and loads the document in whose folder it lies. */
  loadLibrary(): void {
    const picked = UIFileChooser.open("Pick one of the document's shreds");
    if (picked === null) return;
    const dir = path.dirname(picked);
    let count = 0;
    while (fs.existsSync(path.join(dir, `${count + 1}.png`))) count++;
    this.load(dir, count);
    this.display();
  }

  /** Clears the table, all three lists, and lays out the shreds numbered from 1 to count. */
  load(dir: string, count: number): void {
    this.allShreds = Array.from({ length: count }, (_, index) => new Shred(dir, index + 1));
    this.workingStrip = [];
    this.completedStrips = [];
    this.neighbours = new Neighbours(this.allShreds);
  }

  /** Sends the first loose shred, if there is one, to the end of its row, and redisplays. */
  rotateList(): void {
    this.allShreds.push(...this.allShreds.splice(0, 1));
    this.display();
  }

  /** Mixes the loose shreds at random, and redisplays. */
  shuffleList(): void {
    const mixed: Shred[] = [];
    for (const shred of this.allShreds) mixed.splice(Math.floor(Math.random() * (mixed.length + 1)), 0, shred);
    this.allShreds = mixed;
    this.display();
  }

  /** Files the working strip under the completed ones, begins an empty one, and redisplays. */
  completeStrip(): void {
    if (this.workingStrip.length > 0) {
      this.completedStrips.push(this.workingStrip);
      this.workingStrip = [];
    }
    this.display();
  }

  /**
   * Carries out a drag: of a shred to, from or along the working strip, or of a completed strip to another's place
   * or to an empty working strip. A drop past the end of a row goes at its end, and a drag that means nothing changes
   * nothing.
   */
  doMouse(action: string, x: number, y: number): void {
    if (action === "pressed") {
      this.fromStrip = this.getStrip(y);
      this.fromPosition = this.getColumn(x);
    } else if (action === "released") {
      const toStrip = this.getStrip(y);
      const toPosition = this.getColumn(x);
      if (this.fromStrip !== null && toStrip !== null) {
        if (this.completedStrips.includes(this.fromStrip)) this.moveStrip(this.fromStrip, toStrip);
        else this.moveShred(this.fromStrip, toStrip, toPosition);
      }
      this.fromStrip = null;
      this.display();
    }
  }

  /** Drops the pressed shred, if there is one, as near to a place as its new row allows. */
  private moveShred(fromStrip: Shred[], toStrip: Shred[], toPosition: number): void {
    if (this.completedStrips.includes(toStrip) || fromStrip[this.fromPosition] === undefined) return;
    const lifted = fromStrip.splice(this.fromPosition, 1);
    toStrip.splice(Math.max(toPosition, 0), 0, ...lifted);
  }

  /** Drops the pressed strip in another's place, or reopens it as the working strip. */
  private moveStrip(strip: Shred[], toStrip: Shred[]): void {
    const others = this.completedStrips.filter((other) => other !== strip);
    const toRow = this.completedStrips.indexOf(toStrip);
    if (toRow >= 0) {
      this.completedStrips = others.toSpliced(toRow, 0, strip);
    } else if (toStrip === this.workingStrip && toStrip.length === 0) {
      this.completedStrips = others;
      this.workingStrip = strip;
    }
  }

  /** Saves the completed strips as one picture, and asks on which side to pad each short one. */
  saveDocument(): void {
    if (this.completedStrips.length === 0) {
      UI.printMessage("Complete a strip first.");
      return;
    }
    const columns = Math.max(...this.completedStrips.map((strip) => strip.length));
    const page = new Page(columns);
    for (const [row, strip] of this.completedStrips.entries()) {
      const pictures = strip.map((shred) => loadImage(shred.filename));
      page.addStrip(pictures, strip.length < columns && this.asksForLeft(row));
    }
    const file = UIFileChooser.save("Save the document as a PNG");
    if (file !== null) saveImage(page.pixels, file);
  }

  /** Whether the user wants a short strip's padding on its left. */
  private asksForLeft(row: number): boolean {
    const side = UI.askString(`Strip ${row + 1} is short. Pad it on the left or the right?`);
    return side.trim().toLowerCase().startsWith("l");
  }

  /** The place in a row that lies under x. It may be beyond either end. */
  getColumn(x: number): number {
    return Math.trunc((x - LEFT) / SIZE);
  }

  /** The row that lies under y, or null below the last one. */
  getStrip(y: number): Shred[] | null {
    const row = Math.max(Math.trunc((y - TOP_ALL) / (SIZE + GAP)), 0);
    return [this.allShreds, this.workingStrip, ...this.completedStrips][row] ?? null;
  }

  /** Draws the whole table afresh. */
  display(): void {
    UI.clearGraphics();
    UI.setColor(Color.black);
    for (const [column, shred] of this.allShreds.entries()) shred.drawWithBorder(LEFT + column * SIZE, TOP_ALL);
    this.displaySuggestions();
    UI.setColor(Color.red);
    this.displayStrip(this.workingStrip, TOP_WORKING);
    UI.setColor(Color.black);
    for (const [row, strip] of this.completedStrips.entries())
      this.displayStrip(strip, TOP_STRIPS + row * (SIZE + GAP));
  }

  /** Outlines the loose shreds that are likely to come next in the working strip. */
  private displaySuggestions(): void {
    const last = this.workingStrip.at(-1);
    if (last === undefined) return;
    UI.setColor(SUGGESTION_COLOUR);
    UI.setLineWidth(SUGGESTION_WIDTH);
    for (const shred of this.neighbours.after(last, this.allShreds)) {
      UI.drawRect(LEFT + this.allShreds.indexOf(shred) * SIZE, TOP_ALL, SIZE, SIZE);
    }
    UI.setLineWidth(1);
  }

  /** Draws a strip's shreds edge to edge, inside one outline. */
  private displayStrip(strip: readonly Shred[], top: number): void {
    for (const [column, shred] of strip.entries()) shred.draw(LEFT + column * SIZE, top);
    UI.drawRect(LEFT - 1, top - 1, strip.length * SIZE + 2, SIZE + 2);
  }
}

new DeShredder().setupGUI();
