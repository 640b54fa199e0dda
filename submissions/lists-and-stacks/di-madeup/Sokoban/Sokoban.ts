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
  private undoStack: ActionRecord[] = [];
  private redoStack: ActionRecord[] = [];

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
    UI.addButton("Restart", () => {
      this.undoStack = [];
      this.redoStack = [];
      this.doLoad();
    });
    for (const direction of DIRECTIONS) UI.addButton(direction, () => this.moveOrPush(direction));
    UI.addButton("Undo", () => this.undo());
    UI.addButton("Redo", () => this.redo());
    UI.setMouseListener((action, x, y) => this.slide(action, x, y));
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
    this.workerDir = direction;
    const ahead = this.workerPos.next(direction);
    this.undoStack.push(new ActionRecord(this.cellAt(ahead).hasBox() ? "push" : "move", direction));
    if (this.cellAt(ahead).hasBox() && this.cellAt(ahead.next(direction)).isFree()) {
      this.push(direction);
      if (this.isSolved()) this.reportWin();
    } else if (this.cellAt(ahead).isFree()) {
      this.move(direction);
    }
  }

  // goes back one action
  undo() {
    const a = this.undoStack.pop();
    if (a == undefined) return;
    this.redoStack.push(a);
    if (a.isMove()) this.move(this.opposite(a.direction()));
    else this.pull(a.direction());
  }

  // goes forward one action
  redo() {
    const a = this.redoStack.pop();
    if (a == undefined) return;
    this.undoStack.push(a);
    this.move(a.direction());
  }

  // only straight lines so far
  slide(action: string, x: number, y: number) {
    if (action != "released") return;
    const down = Math.floor((y - TOP_MARGIN) / CELL_SIZE) - this.workerPos.row;
    const across = Math.floor((x - LEFT_MARGIN) / CELL_SIZE) - this.workerPos.col;
    if (down != 0 && across != 0) return;
    const d = down > 0 ? "down" : down < 0 ? "up" : across > 0 ? "right" : "left";
    for (let i = 0; i < Math.abs(down + across) && this.cellAt(this.workerPos.next(d)).isFree(); i++) {
      this.move(d);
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
  pull(pushed: Direction): void {
    this.shiftBox(this.workerPos.next(pushed), this.workerPos);
    this.move(this.opposite(pushed));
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
