/** Runs a program on seeded inputs of a stated format, beside the reference. */
import type { Submission } from "../../assignment/submission.ts";
import { Concluded, type Verdict } from "../../assignment/verdict.ts";
import type { Built } from "../../languages/language.ts";
import { describeEnding } from "../../result/ending.ts";
import { hashOf } from "../../result/hash.ts";
import { Domain, type Fairness } from "../inputs/domain.ts";
import { type Input, type InputSubject, type Miss, tryAtRandom } from "../inputs/subject.ts";
import { agreesWhenWatched, equivalents } from "../inputs/vet.ts";
import type { FastCheck } from "../model.ts";
import { builtProgram, foldersFor } from "../transcript/program-run.ts";
import { setUp } from "../transcript/setup.ts";
import { InputFormat } from "./input-format.ts";
import { isRightRun, type PipeOptions, pipeInput } from "./pipe-input.ts";
import { type PipedRun, pipedRun } from "./piped-run.ts";
import { quickRun } from "./quick-run.ts";

export interface FormatOptions extends Omit<PipeOptions, "output" | "literal" | "seeds">, Fairness {
  /** How many inputs are drawn. The default is 30. */
  readonly runs?: number;
}

/** Each is a start of the program. */
export const USUAL_RUNS = 30;
const LONGEST_SHOWN = 60;
/** Whether a zero has a sign depends on how it was worked out. */
const SIGNED_ZERO = /(?<!\d)-0\.0+\b/g;
/** What is printed of a "best so far" that nothing has replaced, or of 0 divided by 0. */
const NO_ANSWER = /\b(nan|inf(inity)?|undefined|214748364[78]|922337203685477580[78]|\d{30,}\.\d+|\d\.\d+e\+?30\d)\b/gi;

async function runBuild(submission: Submission, build: Built, text: string, options: PipeOptions): Promise<PipedRun> {
  const [start] = foldersFor(submission, build, options);
  return pipedRun(submission.work.sandbox, setUp(build.command, start, options), text);
}

export async function runOn(submission: Submission, text: string, options: PipeOptions = {}): Promise<PipedRun> {
  const quick = await quickRun(submission, text, options);
  return quick ?? runBuild(submission, await builtProgram(submission), text, options);
}

async function watchedRun(watched: Submission, text: string, options: PipeOptions): Promise<PipedRun> {
  const build = (await watched.sanitizedProgram()) ?? (await builtProgram(watched));
  if (build.kind !== "built") throw new Concluded(watched.verdictOn(build, "The reference"));
  const { env } = build.command;
  // A leak changes no answer.
  const command = { ...build.command, env: { ...env, ASAN_OPTIONS: `${env?.ASAN_OPTIONS ?? ""}:detect_leaks=0` } };
  return runBuild(watched, { ...build, command }, text, options);
}

/** What the reference prints, or undefined if that is an accident. `others` must give the same. */
export async function fairOutput(
  reference: Submission,
  text: string,
  options: PipeOptions = {},
  others: readonly string[] = [],
): Promise<string | undefined> {
  const run = await runOn(reference, text, options);
  const isAlike = ({ output, ending }: PipedRun): boolean =>
    output === run.output && describeEnding(ending) === describeEnding(run.ending);
  const accidents = [NO_ANSWER, SIGNED_ZERO].flatMap((accident) => run.output.match(accident) ?? []);
  const isMeant = accidents.every((word) => text.includes(word));
  const isRefused = run.ending.kind === "exit" && run.ending.code !== 0 && (run.errors !== "" || run.output === "");
  if (!isMeant || isRefused || !isRightRun(run, run.output, options)) return undefined;
  for (const other of others) if (!isAlike(await runOn(reference, other, options))) return undefined;
  const isDefined = await agreesWhenWatched(reference, async (it) => isAlike(await watchedRun(it, text, options)));
  return isDefined ? run.output : undefined;
}

function printed(output: string): string {
  if (output.trim() === "") return "printed nothing";
  return `printed ${JSON.stringify(output.slice(0, LONGEST_SHOWN))}${output.length > LONGEST_SHOWN ? "…" : ""}`;
}

export class ProgramSubject implements InputSubject {
  readonly kind = "program";
  readonly name = "the program";
  readonly domain: Domain;
  private readonly format: InputFormat;
  private readonly setup: PipeOptions;

  constructor(fc: FastCheck, format: string, { inputs, where, unfair, runs, ...setup }: FormatOptions) {
    this.format = new InputFormat(format);
    this.domain = new Domain(fc, this.format.fields, { inputs, where, unfair });
    this.setup = setup;
  }

  write(input: Input): string {
    return this.format.write(input);
  }

  read(written: string): Input | undefined {
    return this.format.read(written);
  }

  async expected({ oracle }: Submission, input: Input): Promise<string | undefined> {
    const { params, fairness } = this.domain;
    const [text, others] = [this.write(input), equivalents(params, input, fairness.inputs).map((it) => this.write(it))];
    const { args, clock, exitStatus, filesGiven = {} } = this.setup;
    const key = hashOf([
      JSON.stringify(["fair", text, others, args, clock, exitStatus]),
      ...Object.entries(filesGiven).flat(),
    ]);
    if (!oracle.canAnswer(key)) return undefined;
    const ask = async (reference: Submission): Promise<string> =>
      JSON.stringify((await fairOutput(reference, text, this.setup, others)) ?? null);
    return JSON.parse(await oracle.answer(key, ask)) ?? undefined;
  }

  async answer(submission: Submission, input: Input): Promise<string | undefined> {
    const output = await this.expected(submission, input);
    return output === undefined ? undefined : printed(output);
  }

  async misses(submission: Submission, inputs: readonly Input[], most: number): Promise<Miss[]> {
    const misses: Miss[] = [];
    for (const input of inputs) {
      if (misses.length >= most || misses.at(-1)?.isEndless) break;
      const [text, output = ""] = [this.write(input), await this.expected(submission, input)];
      const run = await runOn(submission, text, this.setup);
      const { ending } = run;
      const isRight = isRightRun(run, output, this.setup);
      if (isRight && this.setup.memory === undefined) continue;
      const verdict = (): Promise<Verdict> => pipeInput(submission, text, { ...this.setup, output, literal: true });
      // A whole check forgives more: a last read that only keeps a window open, a data file in another folder, an odd prompt.
      const mayPass =
        isRight || ending.kind === "exception" || (this.setup.filesGiven ?? this.setup.prompts) !== undefined;
      if (mayPass && (await verdict()).status === "passed") continue;
      const did = ending.kind === "exit" && run.output !== output ? printed(run.output) : describeEnding(ending);
      misses.push({ input, symptom: ending.kind, did, isEndless: ending.kind === "limit", verdict });
    }
    return misses;
  }
}

/** Passes if the program prints what the reference does, on inputs that are drawn in `format`. */
export async function pipeAtRandom(
  submission: Submission,
  format: string,
  options: FormatOptions = {},
): Promise<Verdict> {
  const subject = new ProgramSubject(await import("fast-check"), format, options);
  return tryAtRandom(submission, subject, options.runs ?? USUAL_RUNS);
}
