import { existsSync, readFileSync } from "node:fs";
import { Trace, UI } from "ecs100";
import { ActionRecord } from "./ActionRecord.ts";
import { Cell, type CellType } from "./Cell.ts";
import { DIRECTIONS, type Direction, Position } from "./Position.ts";
import { shortestRoute } from "./route.ts";

const LEFT_MARGIN = 40;
const TOP_MARGIN = 40;
const CELL_SIZE = 25;
const FLASHES = 6;
const FLASH_MS = 100;
const STEP_MS = 40;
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
  // Two stacks, each with its top at the end.
  private history: ActionRecord[] = [];
  private undone: ActionRecord[] = [];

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
    UI.addButton("Undo", () => this.undo());
    UI.addButton("Redo", () => this.redo());
    for (const direction of DIRECTIONS) UI.addButton(direction, () => this.moveOrPush(direction));
    UI.addButton("Quit", UI.quit);
    UI.setKeyListener((key) => this.doKey(key));
    UI.setMouseListener((action, x, y) => this.doMouse(action, x, y));
    UI.setDivider(0);
  }

  /** The arrow keys, IJKL and WASD all steer the worker. U undoes, and R redoes. */
  doKey(key: string): void {
    const name = key.toLowerCase();
    const direction = DIRECTIONS.find((way) => KEYS[way].includes(name));
    if (direction !== undefined) this.moveOrPush(direction);
    else if (name === "u") this.undo();
    else if (name === "r") this.redo();
  }

  /** Walks to the cell that was clicked by the shortest way. Each step can be undone. */
  doMouse(action: string, x: number, y: number): void {
    if (action !== "released") return;
    const goal = new Position(Math.floor((y - TOP_MARGIN) / CELL_SIZE), Math.floor((x - LEFT_MARGIN) / CELL_SIZE));
    const route = shortestRoute(this.workerPos, goal, (pos) => this.cellAt(pos).isFree());
    if (route === undefined) UI.printMessage("There is no free way to that cell");
    for (const direction of route ?? []) {
      this.moveOrPush(direction);
      UI.sleep(STEP_MS);
    }
  }

  /** Takes back the latest action that still stands. */
  undo(): void {
    const action = this.history.pop();
    if (action === undefined) {
      UI.printMessage("There is nothing to undo");
      return;
    }
    this.undone.push(action);
    this.workerDir = action.direction();
    if (action.isPush()) this.pull(this.opposite(this.workerDir));
    else this.move(this.opposite(this.workerDir));
  }

  /** Does again the action that was undone last. */
  redo(): void {
    const action = this.undone.pop();
    if (action === undefined) UI.printMessage("There is nothing to redo");
    else this.perform(action);
  }

  /** Takes one step, pushing a box if there is one with room behind it. A blocked worker only turns. */
  moveOrPush(direction: Direction): void {
    this.workerDir = direction;
    const ahead = this.workerPos.next(direction);
    if (this.cellAt(ahead).hasBox() && this.cellAt(ahead.next(direction)).isFree()) {
      this.performFresh(new ActionRecord("push", direction));
    } else if (this.cellAt(ahead).isFree()) {
      this.performFresh(new ActionRecord("move", direction));
    }
  }

  /** After a fresh action, those that were undone no longer fit the warehouse. */
  private performFresh(action: ActionRecord): void {
    this.undone = [];
    this.perform(action);
  }

  /** Carries out an action that is known to be possible, and records it. */
  private perform(action: ActionRecord): void {
    this.history.push(action);
    this.workerDir = action.direction();
    if (action.isMove()) {
      this.move(this.workerDir);
      return;
    }
    this.push(this.workerDir);
    if (this.isSolved()) this.reportWin();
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
    this.shiftBox(this.workerPos.next(this.opposite(direction)), this.workerPos);
    this.move(direction);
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
    this.history = [];
    this.undone = [];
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
