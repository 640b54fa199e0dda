/*
 * Name: Di Madeup (an invented student)
 * Username: di-madeup
 */

import fs from "node:fs";
import path from "node:path";
import { Color, loadImage, saveImage, UI, UIFileChooser } from "ecs100";
import { Shred } from "./Shred.ts";

const LEFT = 20;
const TOP_ALL = 20;
const GAP = 5;
const SIZE = Shred.SIZE;
const TOP_WORKING = TOP_ALL + SIZE + GAP;
const TOP_STRIPS = TOP_WORKING + SIZE + GAP;

/**
 * A table on which to piece a shredded document together. From the top, its rows are the loose shreds, the working
 * strip in red, and the completed strips. For the challenges, ecs100 also exports loadImage and saveImage.
 */
export class DeShredder {
  allShreds: Shred[] = [];
  workingStrip: Shred[] = [];
  completedStrips: Shred[][] = [];

  // The row and the place in it at which the current drag began.
  fromStrip: Shred[] | null = null;
  fromPosition = -1;

  /** Adds the buttons, and listens to the mouse. */
  setupGUI(): void {
    UI.addButton("Load library", () => this.loadLibrary());
    UI.addButton("Rotate", () => this.rotateList());
    UI.addButton("Shuffle", () => this.shuffleList());
    UI.addButton("Complete Strip", () => this.completeStrip());
    UI.addButton("save", () => this.save());
    UI.addButton("suggest", () => this.suggest());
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
    this.workingStrip = [];
    this.allShreds = [...Array(count).keys()].map((n) => new Shred(dir, n + 1));
  }

  /** Sends the first loose shred, if there is one, to the end of its row, and redisplays. */
  rotateList(): void {
    const back = this.allShreds.pop();
    if (back) this.allShreds.unshift(back);
    this.display();
  }

  /** Mixes the loose shreds at random, and redisplays. */
  shuffleList(): void {
    for (let turn = 0; turn < 50; turn++) {
      const pick = Math.trunc(Math.random() * this.allShreds.length);
      this.allShreds.push(...this.allShreds.splice(pick, 1));
    }
  }

  /** Files the working strip under the completed ones, begins an empty one, and redisplays. */
  completeStrip(): void {
    if (!this.workingStrip.length) return;
    this.completedStrips = [...this.completedStrips, this.workingStrip];
    this.workingStrip = [];
    this.display();
  }

  /**
   * Carries out a drag: of a shred to, from or along the working strip, or of a completed strip to another's place
   * or to an empty working strip. A drop past the end of a row goes at its end, and a drag that means nothing changes
   * nothing. Give each kind of drag a method of its own.
   */
  doMouse(action: string, x: number, y: number): void {
    if (action === "pressed") {
      this.fromStrip = this.getStrip(y);
      this.fromPosition = this.getColumn(x);
    } else if (action === "released") {
      const toStrip = this.getStrip(y);
      const toPosition = this.getColumn(x);
      const picked = this.completedStrips.findIndex((strip) => strip === this.fromStrip);
      if (picked === -1) this.carryShred(toStrip, toPosition);
      else this.carryStrip(picked, toStrip);
      this.display();
    }
  }

  /** Lifts the pressed shred, and puts it down again. */
  carryShred(onto: Shred[] | null, index: number): void {
    const hand = this.fromStrip?.splice(this.fromPosition, 1) ?? [];
    onto?.splice(Math.max(0, index), 0, ...hand);
  }

  /** Moves a completed strip up or down, or back to be worked on. */
  carryStrip(picked: number, onto: Shred[] | null): void {
    const slot = this.completedStrips.findIndex((strip) => strip === onto);
    if (slot !== -1) this.completedStrips.splice(slot, 0, ...this.completedStrips.splice(picked, 1));
    if (onto === this.workingStrip && !onto.length) [this.workingStrip] = this.completedStrips.splice(picked, 1);
  }

  /** Writes the strips out, filled up to the longest. */
  save(): void {
    if (!this.completedStrips.length) return;
    const across = this.completedStrips.reduce((most, strip) => Math.max(most, strip.length), 0) * SIZE;
    const out: Color[][] = [];
    for (const strip of this.completedStrips) {
      const squares = strip.map(({ filename }) => loadImage(filename));
      for (let y = 0; y < SIZE; y++) {
        out.push([...Array(across).keys()].map((x) => squares[Math.trunc(x / SIZE)]?.[y][x % SIZE] ?? Color.black));
      }
    }
    saveImage(out, UIFileChooser.save());
  }

  /** Marks the shreds whose edge is like the last shred's. */
  suggest(): void {
    if (!this.workingStrip.length) return;
    const side = (shred: Shred): number[] => loadImage(shred.filename).map((line) => line[0].getRed());
    const wanted = side(this.workingStrip[this.workingStrip.length - 1]);
    UI.setColor(Color.orange);
    for (const [n, shred] of this.allShreds.entries()) {
      if (side(shred).filter((red, y) => red === wanted[y]).length > 30) UI.drawRect(LEFT + n * SIZE, TOP_ALL, SIZE, SIZE);
    }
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
    UI.setColor(Color.red);
    this.displayStrip(this.workingStrip, TOP_WORKING);
    UI.setColor(Color.black);
    for (const [row, strip] of this.completedStrips.entries())
      this.displayStrip(strip, TOP_STRIPS + row * (SIZE + GAP));
  }

  /** Draws a strip's shreds edge to edge, inside one outline. */
  private displayStrip(strip: readonly Shred[], top: number): void {
    for (const [column, shred] of strip.entries()) shred.draw(LEFT + column * SIZE, top);
    UI.drawRect(LEFT - 1, top - 1, strip.length * SIZE + 2, SIZE + 2);
  }
}

new DeShredder().setupGUI();
