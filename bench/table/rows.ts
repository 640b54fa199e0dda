/** Each row measures fairmark and what it is set beside, one straight after the other, since a machine's speed drifts. */
import path from "node:path";
import { packageRoot } from "../../harness/sandbox/package-root.ts";
import { callsInPytest, coldJava, coldPytest, coldVitest, dialogueTimes, plainGpp, shellLoop } from "./baselines.ts";
import { MemoryWatch } from "./memory.ts";
import {
  atMostMegabytes,
  atMostMore,
  atMostTimes,
  type Line,
  megabytes,
  mostWithin,
  type Taken,
  timesFaster,
} from "./targets.ts";
import { median, timed } from "./timing.ts";
import { uploadWaits } from "./uploads.ts";
import { FAIRMARK, type Workload, type Workshop } from "./workshop.ts";

const DIALOGUE: Workload = { assignment: path.join(packageRoot, "bench", "dialogue"), model: "bench/dialogue/program" };
const PAUSED: Workload = { ...DIALOGUE, edit: (text) => text.replace("PAUSE_SECONDS = 0", "PAUSE_SECONDS = 1") };
const PIPED_C: Workload = { assignment: path.join(packageRoot, "bench", "piped"), model: "bench/piped/program" };
const SUITE: Workload = { assignment: path.join(packageRoot, "bench", "suite"), model: "bench/suite/reference" };
const FUNCTIONS: Workload = {
  assignment: path.join(packageRoot, "bench", "functions"),
  model: "bench/functions/program",
};
const CONGA_CPP: Workload = { assignment: "conga", model: "reference/conga/cpp" };
const CONGA_TYPESCRIPT: Workload = { assignment: "conga", model: "reference/conga/typescript" };
const NECKLACE_JAVA: Workload = { assignment: "necklace", model: "reference/necklace/java" };

const DIALOGUE_CLASS = 300;
const RUBRIC_CLASS = 30;
const REGRADED_CLASS = 300;
const UPLOADING_CLASS = 200;
const HELP_RUNS = 21;

interface Grading {
  readonly size: number;
  readonly ms: number;
  readonly totalMegabytes: number;
  readonly largestMegabytes: number;
}

export class Rows {
  constructor(private readonly workshop: Workshop) {}

  async dialogue(): Promise<Line[]> {
    const ours = await this.each("a 10-prompt dialogue in Python", DIALOGUE, DIALOGUE_CLASS);
    return [timesFaster(10, ours, ["pexpect", median(await dialogueTimes("pexpect", this.samples(DIALOGUE, 7)))])];
  }

  async pauses(): Promise<Line[]> {
    const ours = await this.each("the same, with a 1 s pause at each prompt", PAUSED, DIALOGUE_CLASS);
    return [timesFaster(100, ours, ["pexpect", median(await dialogueTimes("pexpect", this.samples(PAUSED, 1)))])];
  }

  async floor(): Promise<Line[]> {
    const ours = await this.each("the dialogue with no pauses", DIALOGUE, DIALOGUE_CLASS);
    return [atMostMore(25, ours, ["input piped", median(await dialogueTimes("piped", this.samples(DIALOGUE, 51)))])];
  }

  async piped(): Promise<Line[]> {
    const ours = (): Promise<Taken> => this.each("C with ten cases", PIPED_C, DIALOGUE_CLASS);
    return this.beside(0.8, ours, "a shell loop of gcc, run and diff", () => this.times(shellLoop, PIPED_C, 21));
  }

  async suite(): Promise<Line[]> {
    const ours = (): Promise<Taken> => this.each("a pytest suite of ten tests", SUITE, DIALOGUE_CLASS);
    return this.beside(2, ours, "cold pytest", () => this.times(coldPytest, SUITE, 11));
  }

  async functions(): Promise<Line[]> {
    const ours = (): Promise<Taken> => this.each("ten calls of a Python function", FUNCTIONS, DIALOGUE_CLASS);
    return this.beside(5, ours, "a cold pytest of the same ten", () => this.times(callsInPytest, FUNCTIONS, 11));
  }

  async cpp(): Promise<Line[]> {
    const ours = (): Promise<Taken> => this.each("the Conga rubric in C++", CONGA_CPP, RUBRIC_CLASS);
    return this.beside(4, ours, "plain g++, program and tests", () => this.times(plainGpp, CONGA_CPP, 2));
  }

  async java(): Promise<Line[]> {
    const ours = (): Promise<Taken> => this.each("the Necklace rubric in Java", NECKLACE_JAVA, RUBRIC_CLASS);
    return this.beside(2, ours, "cold javac and java", () => this.times(coldJava, NECKLACE_JAVA, 3));
  }

  async typescript(): Promise<Line[]> {
    const ours = (): Promise<Taken> => this.each("the Conga rubric in TypeScript", CONGA_TYPESCRIPT, RUBRIC_CLASS);
    return this.beside(1, ours, "cold vitest run", () => this.times(coldVitest, CONGA_TYPESCRIPT, 3));
  }

  async regrade(): Promise<Line[]> {
    const { workshop } = this;
    const graded = workshop.makeClass(CONGA_CPP, workshop.sized(REGRADED_CLASS, 2));
    const out = path.join(workshop.folder(), "out");
    const first = await workshop.grade(graded, { out });
    const again = await workshop.grade(graded, { out });
    const work = `${graded.students.length} unchanged C++ Conga submissions again`;
    return [timesFaster(50, [work, again], ["their first grading", first])];
  }

  async jobs(): Promise<Line[]> {
    const one = await this.measure(CONGA_CPP, this.workshop.sized(RUBRIC_CLASS, 2));
    const two = await this.measure(CONGA_CPP, one.size, 2);
    return [timesFaster(1.7, [`two jobs, on ${one.size} C++ Conga submissions`, two.ms], ["one job", one.ms])];
  }

  async help(): Promise<Line[]> {
    const [ours, bare]: [number[], number[]] = [[], []];
    for (let runs = 0; runs < HELP_RUNS; runs++) {
      ours.push((await timed([...FAIRMARK, "--help"])).ms);
      bare.push((await timed([process.execPath, "-e", "0"])).ms);
    }
    return [atMostMore(120, ["`fairmark --help`", median(ours)], ["`node -e 0`", median(bare)])];
  }

  async scale(): Promise<Line[]> {
    const few = await this.measure(DIALOGUE, this.workshop.sized(DIALOGUE_CLASS, 2));
    const many = await this.measure(DIALOGUE, few.size * 10);
    const [work, other] = [`${many.size} submissions of the Python dialogue`, `${few.size} of them`];
    return [
      atMostTimes(11, [`${work}: time`, many.ms], [other, few.ms]),
      atMostTimes(1.5, [`${work}: peak memory`, many.totalMegabytes], [other, few.totalMegabytes], megabytes),
      atMostMegabytes(400, [`${work}: largest process`, many.largestMegabytes]),
    ];
  }

  async uploads(): Promise<Line[]> {
    const waits = await uploadWaits(this.workshop.folder(), this.workshop.sized(UPLOADING_CLASS, 2));
    return [mostWithin(95, 10_000, `${waits.length} self-checks of a Python lab, at 200 a minute`, waits)];
  }

  private async measure(workload: Workload, size: number, jobs = 1): Promise<Grading> {
    const watch = new MemoryWatch();
    // Watching takes a little of a core, which two jobs would miss.
    const onStart = jobs === 1 ? (pid: number): void => watch.start(pid) : undefined;
    try {
      const ms = await this.workshop.grade(this.workshop.makeClass(workload, size), { jobs, onStart });
      return { size, ms, totalMegabytes: watch.total, largestMegabytes: watch.largest };
    } finally {
      watch.stop();
    }
  }

  /** The whole command's time, shared among the submissions. */
  private async each(work: string, workload: Workload, fullSize: number): Promise<Taken> {
    const { size, ms } = await this.measure(workload, this.workshop.sized(fullSize, 2));
    return [`${work}, each of ${size}`, ms / size];
  }

  private samples(workload: Workload, fullCount: number): readonly string[] {
    return this.workshop.makeClass(workload, this.workshop.sized(fullCount)).students;
  }

  private async times(run: (folder: string) => Promise<number>, workload: Workload, count: number): Promise<number[]> {
    const times: number[] = [];
    for (const folder of this.samples(workload, count)) times.push(await run(folder));
    return times;
  }

  /** The other side is timed before ours and after it, since a shared machine's speed drifts meanwhile. */
  private async beside(
    target: number,
    ours: () => Promise<Taken>,
    other: string,
    theirs: () => Promise<number[]>,
  ): Promise<Line[]> {
    const [before, taken, after] = [await theirs(), await ours(), await theirs()];
    return [timesFaster(target, taken, [other, median([...before, ...after])])];
  }
}
