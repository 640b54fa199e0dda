import { existsSync, readFileSync } from "node:fs";
import { Trace, UI } from "ecs100";
import { ActionRecord } from "./ActionRecord";
import { Cell, type CellType } from "./Cell.ts";
import { DIRECTIONS, type Direction, Position } from "./Position.ts";

const LEFT_MARGIN = 40;
const TOP_MARGIN = 40;
const CELL_SIZE = 25;
const FLASHES = 6;
const FLASH_MS = 100;
const KEYS: Record<Direction, string[]> = {
  left: ["left", "j", "a"],
  up: ["up", "i", "w"],
  down: ["down", "k", "s"],
  right: ["right", "l", "d"],
};
const OPPOSITES: Record<Direction, Direction> = { left: "right", up: "down", down: "up", right: "left" };
const LETTERS: Record<string, CellType> = { "#": "wall", b: "box", s: "shelf", ".": "empty", w: "empty" };

/** Levels are numbered from 1. */
function fileOf(level: number): string {
  return `warehouse${level}.txt`;
}

/** The cell for one letter of a level's file. The worker starts on the floor. */
function makeCell(letter: string): Cell {
  const type = LETTERS[letter];
  if (type === undefined) throw new Error(`A level cannot hold '${letter}'`);
  return new Cell(type);
}

/** A game in which a worker pushes boxes, one at a time, until every shelf has one. */
export class Sokoban {
  private cells: Cell[][] = [];
  private level = 1;
  private workerPos = new Position(0, 0);
  private workerDir: Direction = "left";
  #done: Array<ActionRecord> = [];
  #takenBack: Array<ActionRecord> = [];

  /** Opens the first level. */
  constructor() {
    this.doLoad();
  }

  /** Adds the buttons, and listens to the user. */
  setupGUI(): void {
    UI.addButton("New Level", () => {
      this.level = existsSync(fileOf(this.level + 1)) ? this.level + 1 : 1;
      this.doLoad();
    });
    UI.addButton("Restart", () => this.doLoad());
    for (const direction of DIRECTIONS) UI.addButton(direction, () => this.moveOrPush(direction));
    UI.addButton("Oops", () => this.oops());
    UI.addButton("After all", () => this.afterAll());
    UI.setMouseListener(async (action, x, y) => {
      if (action === "pressed") await this.stroll(Math.floor((y - 40) / 25), Math.floor((x - 40) / 25));
    });
    UI.addButton("Quit", UI.quit);
    UI.setKeyListener((key) => this.doKey(key));
    UI.setDivider(0);
  }

  /** The arrow keys, IJKL and WASD all steer the worker. */
  doKey(key: string): void {
    const name = key.toLowerCase();
    const direction = DIRECTIONS.find((way) => KEYS[way].includes(name));
    if (direction !== undefined) this.moveOrPush(direction);
  }

  /** Takes one step, pushing a box if there is one with room behind it. A blocked worker only turns. */
  moveOrPush(direction: Direction): void {
    this.#takenBack.length = 0;
    this.attempt(direction);
  }

  /** My undo. */
  oops(): void {
    for (const last of this.#done.splice(-1)) {
      this.#takenBack.push(last);
      this[last.isPush() ? "pull" : "move"](OPPOSITES[last.direction()]);
    }
  }

  /** My redo. */
  afterAll(): void {
    for (const next of this.#takenBack.splice(-1)) this.attempt(next.direction());
  }

  /** Floods the floor from the goal, and then walks downhill. */
  async stroll(row: number, col: number): Promise<void> {
    const height = new Map<string, number>();
    let ring = [new Position(row, col)];
    for (let n = 0; ring.length > 0; n++) {
      ring = ring.filter((p) => this.cellAt(p).isFree() && !height.has(`${p}`) && height.set(`${p}`, n));
      ring = ring.flatMap((p) => DIRECTIONS.map((d) => p.next(d)));
    }
    for (let left = height.get(`${this.workerPos}`) ?? 0; left > 0; left--) {
      this.moveOrPush(DIRECTIONS.find((d) => height.get(`${this.workerPos.next(d)}`) === left - 1)!);
      await new Promise((wake) => setTimeout(wake, 120));
    }
  }

  /** One step, if it can be made. */
  attempt(direction: Direction): void {
    this.workerDir = direction;
    const ahead = this.workerPos.next(direction);
    if (this.cellAt(ahead).hasBox() && this.cellAt(ahead.next(direction)).isFree()) {
      this.#done.push(new ActionRecord("push", direction));
      this.push(direction);
      if (this.isSolved()) this.reportWin();
    } else if (this.cellAt(ahead).isFree()) {
      this.#done.push(new ActionRecord("walk", direction));
      this.move(direction);
    }
  }

  /** Steps into the next cell, which must be free. */
  move(direction: Direction): void {
    this.drawCell(this.workerPos);
    this.workerPos = this.workerPos.next(direction);
    this.drawWorker();
    Trace.println(`Move ${direction}`);
  }

  /** Steps into the next cell, whose box goes one cell further. */
  push(direction: Direction): void {
    const box = this.workerPos.next(direction);
    this.shiftBox(box, box.next(direction));
    this.move(direction);
  }

  /** Steps in this direction, and brings along the box that is on the worker's other side. */
  pull(direction: Direction): void {
    const here = this.workerPos;
    this.move(direction);
    this.shiftBox(here.next(OPPOSITES[direction]), here);
  }

  /** Gives "up" for "down", "left" for "right", and so on. */
  opposite(direction: Direction): Direction {
    return OPPOSITES[direction];
  }

  /** Reads the current level's file, and draws the warehouse as it starts. */
  doLoad(): void {
    const lines = readFileSync(fileOf(this.level), "utf8").trimEnd().split(/\r?\n/);
    this.cells = lines.map((line) => [...line].map(makeCell));
    for (const [row, line] of lines.entries()) {
      if (line.includes("w")) this.workerPos = new Position(row, line.indexOf("w"));
    }
    UI.printMessage(`Level ${this.level}`);
    this.drawWarehouse();
    [this.#done, this.#takenBack] = [[], []];
  }

  /** Whether every shelf has a box. */
  isSolved(): boolean {
    return this.cells.flat().every((cell) => !cell.isEmptyShelf());
  }

  /** Flashes the warehouse, and leaves it as it was. */
  reportWin(): void {
    UI.printMessage(`Level ${this.level} is solved`);
    for (let flash = 0; flash < FLASHES; flash++) {
      UI.sleep(FLASH_MS);
      UI.clearGraphics();
      UI.sleep(FLASH_MS);
      this.drawWarehouse();
    }
  }

  /** Draws everything afresh. */
  drawWarehouse(): void {
    UI.clearGraphics();
    for (const [row, line] of this.cells.entries()) {
      for (const col of line.keys()) this.drawCell(new Position(row, col));
    }
    this.drawWorker();
  }

  /** Everything outside the warehouse counts as wall. */
  private cellAt(pos: Position): Cell {
    return this.cells[pos.row]?.[pos.col] ?? new Cell("wall");
  }

  /** Moves a box, and redraws the two cells. */
  private shiftBox(from: Position, to: Position): void {
    this.cellAt(from).removeBox();
    this.cellAt(to).addBox();
    this.drawCell(from);
    this.drawCell(to);
  }

  /** Draws one cell, which hides the worker if the worker was there. */
  private drawCell(pos: Position): void {
    this.cellAt(pos).draw(LEFT_MARGIN + pos.col * CELL_SIZE, TOP_MARGIN + pos.row * CELL_SIZE, CELL_SIZE);
  }

  /** Draws the worker over its cell. */
  private drawWorker(): void {
    const left = LEFT_MARGIN + this.workerPos.col * CELL_SIZE;
    const top = TOP_MARGIN + this.workerPos.row * CELL_SIZE;
    UI.drawImage(`worker-${this.workerDir}.gif`, left, top, CELL_SIZE, CELL_SIZE);
  }
}

new Sokoban().setupGUI();
