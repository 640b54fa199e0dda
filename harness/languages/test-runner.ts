/**
 * Runs tests, in any language: a student's, with one fault switched on or none, or an instructor's.
 *
 *   list                          {suites: names}
 *   run  suite  fault  skipped…   a stream of the events below, and then {done} or the death of the process
 *
 *   {enter: id, name}    a part that can be skipped by itself has begun: a test, a section or a test method
 *   {test: {id, title, …}}    which of an instructor's tests is open, as `TestLabel` has it
 *   {called: operation}  the open test has used a declared operation; with a fault switched on, this may be left out
 *   {failing: reason}    a check has failed, in a way that is about to end the process
 *   {unit: name, outcome, assertions, reason, stack, escaped, credit}    a test has finished; `escaped` if what ended it was
 *                        thrown by a declared operation, and not by the test
 *
 * Where a spec allows several correct behaviours, `fault` is the fault's id (or nothing), "@" and a reading: the spec's
 * own word for the behaviour that correct code is to have in this run. The runner splits the field at its first "@", and
 * lets the spec's fault code ask for each half. Without an "@", the reading is "". An instructor's tests have no
 * faults, and the field is empty unless they are run to learn what they are: on the "reference", or on "gaps".
 *
 * A suite is what has to be run together. When a test brings its suite down, the suite runs again without it.
 */
import { describeEnding, type Ending } from "../result/ending.ts";
import type { Place } from "../result/source.ts";
import type { Command } from "../sandbox/command.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { withoutOwnPaths } from "../sandbox/scratch.ts";
import { Channel, type Message, type Received } from "./channel.ts";

const MOST_RESTARTS = 40;
/** A test that loops for ever costs a whole CPU limit, so a suite is given up after this many. */
const MOST_LIMITS = 4;
const MOST_EVENTS = 20_000;
const LONGEST_REASON = 400;
const LONGEST_ACCOUNT = 4000;

/**
 * `failed` is the test's own verdict. `unsure` means that the grader could not give it correct code to run on.
 * `unsupported` means that it needs something that the grader lacks, which its reason names. Only an instructor's
 * tests are reported as `skipped`.
 */
const OUTCOMES = ["passed", "failed", "crashed", "unsure", "unsupported", "skipped"] as const;
export type TestOutcome = (typeof OUTCOMES)[number];

export interface TestLabel {
  /** The same for every submission. A case of a parameterised test ends in its number, as in `adds[2]`. */
  readonly id: string;
  readonly title: string;
  /** What the test's own decorators say. */
  readonly weight?: number | null;
  readonly isHidden?: boolean;
  /** Its first and last line. */
  readonly lines?: readonly [number, number] | null;
}

export interface TestUnit {
  readonly label?: TestLabel;
  readonly name: string;
  readonly outcome: TestOutcome;
  readonly assertions: number;
  readonly called: ReadonlySet<string>;
  readonly reason: string;
  /** The reason at greater length, and the frames behind it in the runner's own form. */
  readonly account: string;
  readonly stack: string;
  readonly escaped: boolean;
  /** The part of its weight that an instructor's test has awarded, though it failed. */
  readonly credit?: number;
}

export interface SuiteRun {
  readonly units: readonly TestUnit[];
  /** The parts that had to be skipped for the rest to run. */
  readonly skipped: readonly string[];
}

/** What has been heard from the test that is running now. */
interface OpenUnit {
  id?: string;
  label?: TestLabel;
  name?: string;
  failing?: string;
  unsure?: boolean;
  readonly called: Set<string>;
}

/** Student code shares the descriptor, so a field may hold anything. */
function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

function finishedUnit(message: Message, open: OpenUnit): TestUnit {
  const outcome = OUTCOMES.find((known) => known === message.outcome) ?? "crashed";
  const account = withoutOwnPaths(textOf(message.reason)).slice(0, LONGEST_ACCOUNT);
  return {
    ...(open.label && { label: open.label }),
    name: textOf(message.unit),
    outcome: open.unsure ? "unsure" : outcome,
    assertions: typeof message.assertions === "number" ? message.assertions : 0,
    called: open.called,
    reason: account.slice(0, LONGEST_REASON),
    account,
    stack: textOf(message.stack),
    escaped: message.escaped === true,
    ...(typeof message.credit === "number" && { credit: message.credit }),
  };
}

function interruptedUnit(open: OpenUnit, suite: string, ending: Ending): TestUnit {
  // Older tests report a failure by printing it and exiting.
  const gaveVerdict = open.failing !== undefined || (ending.kind === "exit" && ending.code !== 0);
  const reason = open.failing ?? `it ${describeEnding(ending)}`;
  const stack = ending.kind === "crash" && ending.place ? `${ending.place.file}:${ending.place.line}` : "";
  return finishedUnit({ unit: open.name ?? suite, outcome: gaveVerdict ? "failed" : "crashed", reason, stack }, open);
}

export class TestRunner {
  private readonly channel: Channel;

  constructor(
    sandbox: Sandbox,
    command: Command,
    private readonly author: "student" | "instructor" = "student",
    locateCrash?: (stack: string) => Place | undefined,
  ) {
    this.channel = new Channel(sandbox, command, locateCrash);
  }

  /** The names of the suites, or undefined if the tests die before any of them can start. */
  async suites(): Promise<string[] | undefined> {
    const listed = await this.list();
    return Array.isArray(listed) ? listed : undefined;
  }

  /** The names of the suites, or how the tests died. */
  async list(): Promise<string[] | Ending> {
    this.channel.send(["list"]);
    for (let events = 0; events < MOST_EVENTS; events++) {
      const received = await this.channel.receive();
      if (received.ending !== undefined) return received.ending;
      if (Array.isArray(received.message.suites)) return received.message.suites.map(textOf);
    }
    await this.channel.close();
    return { kind: "stopped" };
  }

  /** Runs every test of a suite on correct code. */
  async runAll(suite: string, reading = ""): Promise<SuiteRun> {
    const units = new Map<string, TestUnit>();
    const skipped: string[] = [];
    let limits = 0;
    while (skipped.length < MOST_RESTARTS && limits < MOST_LIMITS) {
      const pass = await this.runOnce(suite, "", skipped, reading);
      for (const unit of pass.units) {
        // A name comes again when the suite is rerun, or from a test in a loop. One failure spoils it.
        if (!units.has(unit.name) || unit.outcome !== "passed") units.set(unit.name, unit);
      }
      if (pass.fatalPart === undefined || skipped.includes(pass.fatalPart)) break;
      skipped.push(pass.fatalPart);
      if (pass.ending?.kind === "limit") limits++;
    }
    return { units: [...units.values()], skipped };
  }

  /** Runs a suite as far as it gets. `fatalPart` is the part that brought it down, if one did. */
  async runOnce(
    suite: string,
    fault: string,
    skipped: readonly string[],
    reading = "",
  ): Promise<{ units: TestUnit[]; ending?: Ending; fatalPart?: string }> {
    this.channel.send(["run", suite, reading === "" ? fault : `${fault}@${reading}`, ...skipped]);
    const units: TestUnit[] = [];
    let open: OpenUnit = { called: new Set() };
    for (let events = 0; events < MOST_EVENTS; events++) {
      const received = await this.receiveFrom(suite, open.id);
      if (received.ending !== undefined) {
        const { ending } = received;
        return {
          units: [...units, interruptedUnit(open, suite, ending)],
          ending,
          ...(open.id && { fatalPart: open.id }),
        };
      }
      const { message } = received;
      if (message.done) return { units };
      if (typeof message.enter === "string") Object.assign(open, { id: message.enter, name: textOf(message.name) });
      const label = message.test as Message | undefined;
      if (typeof label?.id === "string") open.label = { ...label, id: label.id, title: textOf(label.title) };
      if (typeof message.called === "string") open.called.add(message.called);
      if (typeof message.failing === "string") open.failing = message.failing;
      if (message.unsure) open.unsure = true;
      if (typeof message.unit === "string") {
        units.push(finishedUnit(message, open));
        open = { called: new Set() };
      }
    }
    await this.channel.close();
    return { units };
  }

  /** An instructor's tests may all meet one endless loop, so after a few have, the rest are not waited for in full. */
  private receiveFrom(suite: string, part: string | undefined): Promise<Received> {
    if (this.author === "instructor") return this.channel.receive("suite", `${suite} ${part}`);
    return this.channel.receive(part && `test ${suite} ${part}`);
  }

  close(): Promise<void> {
    return this.channel.close();
  }
}
