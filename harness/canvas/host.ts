/**
 * The client of the process that runs a program with a window. One process serves every session of that program.
 *
 *     lay    path base64 …           empties the working folder and writes these files     {}
 *     start  budget                  restores the folder, loads the program afresh, runs it    a step's answer
 *     send   budget listener arg …   calls one of the library's listeners                  a step's answer
 *     reply  text | cancel | abandon answers the question that is waiting                  a step's answer
 *     written                        the files that differ from those that were laid       {files: {path: base64}}
 *
 * A step's answer is {events, question} while it waits, and otherwise {events, turns} with one of threw and stack,
 * notCompiled, exited or looping if it was cut short. `budget` is how many turns its loops may take.
 */
import { Channel, type Message, type Received } from "../languages/channel.ts";
import type { Built, WindowParts } from "../languages/language.ts";
import { describeEnding } from "../result/ending.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { withoutOwnPaths } from "../sandbox/scratch.ts";
import type { WindowFault } from "./fault.ts";
import type { DataFile, Folder } from "./folder.ts";

/** Enough to compare every pixel of a small picture with every pixel of dozens of others. */
const FULL_BUDGET = 200_000_000;
const LEAST_BUDGET = 500_000;
/** A control that has looped for ever is allowed this many times the most that it has needed when it came back. */
const BUDGET_MARGIN = 4;

/** How one control has behaved, in all sessions. It keeps an endless loop from being waited for again and again. */
interface TrackRecord {
  mostTurns: number;
  hasHung: boolean;
}

export class WindowHost {
  private readonly channel: Channel;
  private readonly records = new Map<string, TrackRecord>();
  private laid: { readonly extra: readonly DataFile[]; readonly folder: Folder } | undefined;
  private isLent = false;

  constructor(
    sandbox: Sandbox,
    private readonly build: Built & WindowParts,
    private readonly folderWith: (extra: readonly DataFile[]) => Folder,
  ) {
    this.channel = new Channel(sandbox, build.command);
  }

  async lend<T>(use: () => Promise<T>): Promise<T> {
    if (this.isLent) throw new Error("a program can have only one window open at a time");
    this.isLent = true;
    try {
      return await use();
    } finally {
      this.isLent = false;
    }
  }

  /** Fills the working folder, unless it holds these very files already. */
  async lay(extra: readonly DataFile[]): Promise<Folder> {
    const { laid } = this;
    if (laid?.extra.length === extra.length && extra.every((file, at) => file === laid.extra[at])) return laid.folder;
    const folder = this.folderWith(extra);
    const fields = [...folder].flatMap(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
    // A thread that the last session left running may have used up the process, which is no fault of this one.
    let { ending } = await this.request(["lay", ...fields]);
    if (ending !== undefined) ({ ending } = await this.request(["lay", ...fields]));
    if (ending !== undefined) throw new Error(`the window's process did not start: it ${describeEnding(ending)}`);
    this.laid = { extra: [...extra], folder };
    return folder;
  }

  async written(): Promise<Map<string, Uint8Array>> {
    if (this.laid === undefined) return new Map();
    const received = await this.request(["written"]);
    const files = Object.entries((received.ending === undefined && received.message.files) || {});
    return new Map(files.map(([name, base64]) => [name, Buffer.from(String(base64), "base64")]));
  }

  /** Begins a step. `control` names it in the track record. */
  async begin(
    control: string,
    verb: "start" | "send",
    fields: readonly string[],
    allowed = FULL_BUDGET,
  ): Promise<Received> {
    const { hasHung, mostTurns } = this.recordOf(control);
    const budget = hasHung ? Math.min(Math.max(LEAST_BUDGET, BUDGET_MARGIN * mostTurns), allowed) : allowed;
    return this.request([verb, String(budget), ...fields], control);
  }

  async request(fields: readonly string[], control?: string): Promise<Received> {
    this.channel.send(fields);
    const received = await this.channel.receive(control);
    if (received.ending !== undefined) this.laid = undefined;
    return received;
  }

  /** Reads the last answer of a step, and enters it in the control's track record. */
  conclude(control: string, received: Received): WindowFault | undefined {
    const record = this.recordOf(control);
    if (received.ending !== undefined) {
      record.hasHung = true;
      return { kind: "ended", ending: received.ending };
    }
    const { turns, looping } = received.message;
    if (looping !== undefined) record.hasHung = true;
    else record.mostTurns = Math.max(record.mostTurns, Number(turns) || 0);
    return this.faultIn(received.message);
  }

  private faultIn({ threw, stack, notCompiled, missing, exited, looping }: Message): WindowFault | undefined {
    if (looping !== undefined) {
      return { kind: "ended", ending: { kind: "limit", limit: "turns", amount: Number(looping) } };
    }
    if (exited !== undefined) return { kind: "ended", ending: { kind: "exit", code: Number(exited) } };
    const name = notCompiled ?? missing;
    if (typeof name === "string") {
      const diagnostic = this.build.repairs.find((repair) => repair.name === name)?.diagnostic;
      return { kind: "not-compiled", name, ...(diagnostic && { diagnostic }) };
    }
    if (typeof threw !== "string") return undefined;
    const place = this.build.locate?.(String(stack));
    if (threw.startsWith("HeadlessException")) return { kind: "needs-display", ...(place && { place }) };
    return { kind: "threw", message: withoutOwnPaths(threw), ...(place && { place }) };
  }

  private recordOf(control: string): TrackRecord {
    const record = this.records.get(control) ?? { mostTurns: 0, hasHung: false };
    this.records.set(control, record);
    return record;
  }
}
