/** Runtimes that are started while the last one works, so that the next run need not wait. Each is used once. */
import path from "node:path";
import { Scratch } from "./scratch.ts";
import { kill } from "./strays.ts";

/** A class has a few ways to start: its program, its driver and its tests, under a name or two. */
const MOST_KINDS_STOCKED = 4;
const MOST_KINDS_REMEMBERED = 64;

export interface Unused {
  readonly pid: number;
  readonly hasEnded: () => boolean;
}

let scratch: Scratch | undefined;

/** Spares keep their process from ending by itself, so only one that will call `process.exit` asks for them. */
export function keepSpares(): void {
  scratch ??= new Scratch();
}

/** What spares are marked with, so that a later run can sweep up after this one. Undefined if none are kept. */
export function markOfSpares(): string | undefined {
  return scratch && `${path.basename(scratch.root)}/`;
}

/** An empty one, on the same disk as every other scratch folder. */
export function folderForSpare(): string {
  if (scratch === undefined) throw new Error("no spares are kept");
  return scratch.folder();
}

function dropOldest(kinds: Set<string> | Map<string, unknown>): void {
  for (const kind of kinds.keys()) return void kinds.delete(kind);
}

export class Spares<Process extends Unused> {
  /** The kind that was used longest ago comes first. */
  private readonly stocks = new Map<string, Process[]>();
  private readonly seen = new Set<string>();

  constructor(private readonly depth: number) {}

  /** `kind` is everything that a process was started with. */
  take(kind: string): Process | undefined {
    const stock = this.stocks.get(kind) ?? [];
    let spare = stock.shift();
    while (spare?.hasEnded()) spare = stock.shift();
    return spare;
  }

  /** A kind is stocked only when it is met again, so that one student's odd file name wastes no start. */
  restock(kind: string, start: () => Process): void {
    if (scratch === undefined) return;
    const isKnown = this.seen.delete(kind);
    this.seen.add(kind);
    if (this.seen.size > MOST_KINDS_REMEMBERED) dropOldest(this.seen);
    if (!isKnown) return;

    const stock = this.stocks.get(kind) ?? [];
    this.stocks.delete(kind);
    this.stocks.set(kind, stock);
    if (this.stocks.size > MOST_KINDS_STOCKED) this.endOldest();
    try {
      while (stock.length < this.depth) stock.push(start());
    } catch {
      // The run that finds no spare starts its own process, and tells why if it cannot.
    }
  }

  private endOldest(): void {
    const [oldest = []] = this.stocks.values();
    for (const spare of oldest) if (!spare.hasEnded()) kill(spare.pid);
    dropOldest(this.stocks);
  }
}
