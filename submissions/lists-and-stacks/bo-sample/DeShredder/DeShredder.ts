/*
 * Name: Bo Sample (an invented student)
 * Username: bo-sample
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
    UI.addButton("Make picture", () => this.makePicture());
    UI.addButton("What next?", () => this.whatNext());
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
    for (const list of [this.allShreds, this.workingStrip, this.completedStrips]) list.length = 0;
    while (this.allShreds.length < count) this.allShreds.push(new Shred(dir, this.allShreds.length + 1));
  }

  /** Sends the first loose shred, if there is one, to the end of its row, and redisplays. */
  rotateList(): void {
    this.allShreds = [...this.allShreds.slice(1), ...this.allShreds.slice(0, 1)];
    this.display();
  }

  /** Mixes the loose shreds at random, and redisplays. */
  shuffleList(): void {
    const keyed = this.allShreds.map((shred) => ({ shred, key: Math.random() }));
    this.allShreds = keyed.sort((a, b) => a.key - b.key).map(({ shred }) => shred);
    this.display();
  }

  /** Files the working strip under the completed ones, begins an empty one, and redisplays. */
  completeStrip(): void {
    this.completedStrips.push(this.workingStrip.splice(0));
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
      if (this.fromStrip && toStrip) this.drop(this.fromStrip, toStrip, toPosition);
      this.display();
    }
  }

  /** Strips trade places. A shred can go into any row, if there is a place for it there. */
  drop(source: Shred[], target: Shred[], place: number): void {
    if (source === this.allShreds || source === this.workingStrip) {
      if (place < 0 || place > target.length) return;
      target.splice(place, 0, ...source.splice(this.fromPosition, 1));
    } else if (target === this.workingStrip) {
      if (target.length > 0) return;
      target.push(...source);
      this.completedStrips = this.completedStrips.filter((strip) => strip !== source);
    } else if (target !== this.allShreds) {
      const held = source.splice(0);
      source.push(...target.splice(0));
      target.push(...held);
    }
  }

  /** Saves the strips that have shreds, and asks where each short one's white squares go. */
  makePicture(): void {
    const rows = this.completedStrips
      .filter((strip) => strip.length > 0)
      .map((strip) => strip.map((shred) => loadImage(shred.filename)));
    if (rows.length === 0) return;
    const blank: Color[][] = Array(SIZE).fill(Array(SIZE).fill(Color.white));
    const most = Math.max(...rows.map((row) => row.length));
    for (const row of rows.filter(({ length }) => length < most)) {
      const atFront = UI.askString("A strip is too short. Which side gets the white (L/R)?") === "L";
      while (row.length < most) row.splice(atFront ? 0 : row.length, 0, blank);
    }
    const lines = rows.flatMap((row) => blank.map((_, y) => row.flatMap((square) => square[y])));
    saveImage(lines, `${UI.askString("Name of the picture:")}.png`);
  }

  /** Puts a dot over each loose shred whose left edge is nearly the last shred's right edge. */
  whatNext(): void {
    const end = this.workingStrip.at(-1);
    if (!end) return;
    const edge = loadImage(end.filename).map((line) => line[SIZE - 1].getRGB());
    UI.setColor(Color.blue);
    this.allShreds.forEach((shred, place) => {
      const misses = loadImage(shred.filename).filter((line, y) => line[0].getRGB() !== edge[y]);
      if (misses.length <= 5) UI.fillOval(LEFT + place * SIZE + 15, 5, 10, 10);
    });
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
