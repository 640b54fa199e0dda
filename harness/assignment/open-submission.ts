/** A submission that is open for grading. Each part is built when it is first needed, and only once. */
import { workingFiles } from "../canvas/folder.ts";
import { WindowHost } from "../canvas/host.ts";
import { type WindowOptions, WindowSession } from "../canvas/session.ts";
import { type Api, type NamedOperation, namedOperations } from "../languages/api.ts";
import { Channel } from "../languages/channel.ts";
import { Driver } from "../languages/driver.ts";
import { baseName, hasExtension } from "../languages/files.ts";
import type {
  Build,
  DriverParts,
  FailedBuild,
  Language,
  ProgramOptions,
  WindowParts,
  Work,
} from "../languages/language.ts";
import type { Script } from "../languages/script.ts";
import type { Misspelling } from "../languages/spelling.ts";
import { type FunctionOutline, outline } from "../languages/syntax.ts";
import { parseFunctions } from "../languages/types.ts";
import { type Call, type Diagnostic, describeValue, placeOfFailure, type Value } from "../result/calls.ts";
import type { DiagnosticEvidence, Evidence, SourceEvidence, VisitCount, VisitsEvidence } from "../result/evidence.ts";
import type { Files, Place, SourceFile } from "../result/source.ts";
import { listed } from "../result/words.ts";
import type { Command } from "../sandbox/command.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { Session } from "../terminal/session.ts";
import type { Assignment } from "./assignment.ts";
import { buildProgram } from "./build-program.ts";
import type { Oracle } from "./oracle.ts";
import { type Materials, type OptionValue, Postponed, type Submission, type Surroundings } from "./submission.ts";
import { blocked, Concluded, review, type Verdict } from "./verdict.ts";

const MOST_LINES_QUOTED = 30;
const LONGEST_LINE_QUOTED = 200;

/** @internal What the harness's own probes use of a submission, beside what a spec may. */
declare module "./submission.ts" {
  interface Submission<Classes extends Api = Api> {
    readonly assignment: Assignment;
    readonly language: Language;
    readonly work: Work;
    /** Every submission of the assignment shares it. */
    readonly oracle: Oracle;
    /** What the reader of the result should know, at no cost in marks. */
    readonly notes: Set<string>;
    /** All that `visitsEvidence` has been given, as a `VisitTable`. `verify` reads a reference's. */
    readonly measuredVisits: Record<string, Record<number, number>>;
    /** Set by whoever runs the checks, while some that come later could still start the student's code. */
    mayPostpone: boolean;
    /** Set for a mutant. Nobody reads why it failed, so a check need not shrink a failure or try again. */
    needsOnlyVerdict: boolean;
    /** Set once one check's verdict has rested on another's, so that neither is cached without the other. */
    areChecksEntangled: boolean;
    /** For a mutant, the work that it was made from, whose driver then runs its scripts too. */
    host: Submission<Classes> | undefined;
    /** The methods that have been given their declared names in `work`. */
    misspellings: readonly Misspelling[];
    codeIn(files: Files): SourceFile[];
    /** The functions and methods in `code`. */
    outline(): Promise<FunctionOutline[]>;
    /**
     * To be called before the student's code is shown a reference. Without a sandbox it could keep a copy for a later run
     * to print, so the check then goes last.
     */
    beforeShowingReference(): void;
    /** The program, built so that its use of memory is watched. Undefined in a language that manages memory itself. */
    sanitizedProgram(): Promise<Build | undefined>;
    /** The same work, built so that undefined behaviour and overflow show. Undefined in a language that has neither. */
    watched(): Promise<Submission | undefined>;
    script<T>(steps: (script: Script<Classes>) => Promise<T>, surroundings?: Surroundings): Promise<T>;
    driverFor(surroundings?: Surroundings): Promise<Driver<Classes>>;
    /** One line to the process that `command` starts, however many checks ask. */
    channelTo(command: Command): Channel;
    /** Ends the processes of the drivers and the channels. Each is started again when it is needed. */
    rest(): Promise<void>;
    /** The process that serves every session of a program. */
    windowHost(program: string): Promise<WindowHost>;
  }
}

export class OpenSubmission<Classes extends Api = Api> implements Submission<Classes> {
  readonly work: Work;
  readonly notes = new Set<string>();
  readonly measuredVisits: Record<string, Record<number, number>> = {};
  mayPostpone = false;
  needsOnlyVerdict = false;
  areChecksEntangled = false;
  host: Submission<Classes> | undefined;
  misspellings: readonly Misspelling[] = [];
  private readonly operations: readonly NamedOperation[];
  private readonly drivers = new Map<string, Driver<Classes>>();
  private readonly channels = new Map<Command, Channel>();
  private readonly remembered = new Map<string, Promise<unknown>>();

  constructor(
    readonly assignment: Assignment,
    readonly language: Language,
    readonly materials: Materials,
    files: Files,
    sandbox: Sandbox,
    /** Every submission of the assignment shares it. */
    readonly oracle: Oracle,
  ) {
    const givenNames = assignment.languages[language.id]?.given ?? [];
    const given = materials.starter.sources.filter((file) => givenNames.includes(baseName(file)));
    const givenCode = assignment.given === undefined ? [] : this.codeIn(materials.folder(assignment.given));
    const { entries = [], commands } = assignment.languages[language.id] ?? {};
    const flags = assignment.flags?.[language.id];
    const functions = parseFunctions(assignment.functions, assignment.records);
    this.work = {
      files,
      starter: materials.starter,
      given,
      supplied: givenCode.filter(({ path, text }) =>
        files.sources.some((own) => own.path === path && own.text === text),
      ),
      api: assignment.api,
      functions,
      records: assignment.records,
      sandbox,
      entries,
      flags,
      commands,
    };
    this.operations = namedOperations(language, assignment.api);
  }

  get seed(): number {
    return this.assignment.seed;
  }

  option(name: string): OptionValue {
    const declared = this.assignment.options?.[name];
    if (declared === undefined) throw new Error(`The spec has no option "${name}".`);
    return this.assignment.bundle.choices?.options?.[name] ?? declared.default;
  }

  get files(): Files {
    return this.work.files;
  }

  get code(): SourceFile[] {
    return this.codeIn(this.work.files);
  }

  codeIn({ sources }: Files): SourceFile[] {
    return sources.filter((file) => hasExtension(file, this.language.extensions));
  }

  nameOf(operation: string): string {
    return this.operations.find(({ id }) => id === operation)?.name ?? operation;
  }

  describe(value: Value): string {
    return describeValue(value, this.language.notation);
  }

  get assignedNames(): string[] {
    return (this.assignment.assigned ?? []).map((operation) => this.nameOf(operation));
  }

  beforeShowingReference(): void {
    if (this.mayPostpone && this.work.sandbox.isolation === "none") throw new Postponed();
  }

  once<T>(key: string, compute: () => Promise<T>): Promise<T> {
    if (!this.remembered.has(key)) this.remembered.set(key, compute());
    return this.remembered.get(key) as Promise<T>;
  }

  program(entry: ProgramOptions["entry"] = "own"): Promise<Build> {
    return this.once(`program ${entry}`, () => buildProgram(this, { entry, clock: "virtual" }));
  }

  async sanitizedProgram(): Promise<Build | undefined> {
    const options = { entry: "own", clock: "virtual", checksMemory: true } as const;
    return this.language.checksMemory && this.once("sanitized program", () => buildProgram(this, options));
  }

  watched(): Promise<Submission | undefined> {
    return this.once("watched", async () => {
      const work = await this.language.watched?.(this.work);
      const { assignment, language, materials, oracle } = this;
      return (
        work &&
        Object.assign(new OpenSubmission(assignment, language, materials, work.files, work.sandbox, oracle), { work })
      );
    });
  }

  async session<T>(talk: (session: Session) => Promise<T>, entry: ProgramOptions["entry"] = "own"): Promise<T> {
    const build = await this.program(entry);
    if (build.kind !== "built") throw new Concluded(this.verdictOn(build, "The program"));
    for (const note of build.notes) this.notes.add(note);
    const session = await Session.start(this.work.sandbox, build.command);
    try {
      return await talk(session);
    } finally {
      await session.close();
    }
  }

  async script<T>(steps: (script: Script<Classes>) => Promise<T>, surroundings?: Surroundings): Promise<T> {
    const { host = this } = this;
    const isEdited = ({ path, text }: SourceFile): boolean =>
      host.code.some((it) => it.path === path && it.text !== text);
    return (await host.driverFor(surroundings)).script(steps, host === this ? [] : this.code.filter(isEdited));
  }

  async driverFor(surroundings?: Surroundings): Promise<Driver<Classes>> {
    const usual = await this.once("driver", async (): Promise<Build<DriverParts>> => {
      const reason = `the grader cannot call classes in ${this.language.title}`;
      return (await this.language.driver?.(this.work)) ?? { kind: "unsupported", reason };
    });
    const { key: given = "", adapt = (command: Command) => command, countsSteps } = surroundings ?? {};
    const rebuild = countsSteps && usual.kind === "built" ? usual.countingSteps : undefined;
    const build = rebuild ? await this.once("counting driver", rebuild) : usual;
    if (build.kind !== "built") {
      if (rebuild) throw new Error("The code builds, but not with its steps counted.");
      throw new Concluded(this.verdictOn(build, "Your code"));
    }
    const key = rebuild ? `${given} counting` : given;
    const driver =
      this.drivers.get(key) ??
      new Driver(
        this.work.sandbox,
        { ...build, command: adapt(build.command) },
        this.work.api as Classes,
        this.language,
        this.assignment.records,
      );
    this.drivers.set(key, driver);
    return driver;
  }

  channelTo(command: Command): Channel {
    const channel = this.channels.get(command) ?? new Channel(this.work.sandbox, command);
    this.channels.set(command, channel);
    return channel;
  }

  async rest(): Promise<void> {
    await Promise.all([...this.channels.values()].map((channel) => channel.close()));
    await Promise.all([...this.drivers.values()].map((driver) => driver.rest()));
    if (this.remembered.has("watched")) await (await this.watched())?.rest();
  }

  windowBuild(program: string): Promise<Build<WindowParts>> {
    return this.once(`window build ${program}`, async () => {
      const build = await this.language.window?.(this.work, { program, library: this.materials.library });
      return build ?? { kind: "unsupported", reason: `the grader has no windows for ${this.language.title}` };
    });
  }

  windowHost(program: string): Promise<WindowHost> {
    return this.once(`window ${program}`, async () => {
      const build = await this.windowBuild(program);
      if (build.kind !== "built") throw new Concluded(this.verdictOn(build, program));
      for (const note of build.notes) this.notes.add(note);
      const own = { files: this.work.files, code: this.code, home: build.home };
      const folder = this.assignment.given;
      const given =
        folder === undefined ? { sources: [], binaries: [] } : this.materials.folder(`${folder}/${program}`);
      return new WindowHost(this.work.sandbox, build, (extra) => workingFiles(own, given, extra));
    });
  }

  async window<T>(
    program: string,
    use: (window: WindowSession) => Promise<T>,
    options: WindowOptions = {},
  ): Promise<T> {
    const host = await this.windowHost(program);
    return host.lend(async () => use(await WindowSession.start(host, options)));
  }

  verdictOn(build: FailedBuild, what: string): Verdict {
    switch (build.kind) {
      case "absent":
        return blocked(this.describeAbsence(build.lookedFor));
      case "broken":
        return blocked(`${what} does not compile.`, [this.quoteDiagnostic(build.diagnostic)]);
      case "unsupported":
        return review(`${what} could not be run: ${build.reason}.`);
    }
  }

  describeAbsence(lookedFor: string): string {
    return `Looked for ${lookedFor}, and found only ${listed(this.code.map(({ path }) => path))}.`;
  }

  quote(place: Place): SourceEvidence {
    const text = this.work.files.sources.find(({ path }) => path === place.file)?.text ?? "";
    const lines = text.split("\n").slice(place.line - 1, place.endLine ?? place.line);
    const shown = lines.slice(0, MOST_LINES_QUOTED).map((line) => line.slice(0, LONGEST_LINE_QUOTED));
    return {
      kind: "source",
      place: { file: place.file, line: place.line, endLine: place.endLine ?? place.line },
      lines: shown,
    };
  }

  quoteDiagnostic(diagnostic: Diagnostic): DiagnosticEvidence {
    const code = diagnostic.place && this.quote(diagnostic.place).lines[0];
    return { kind: "diagnostic", ...diagnostic, ...(code && { code }) };
  }

  outline(): Promise<FunctionOutline[]> {
    return this.once("outline", () => outline(this.language.syntax, this.code));
  }

  async quoteOperation(operation: string): Promise<SourceEvidence[]> {
    const functions = await this.outline();
    const className = this.operations.find(({ id }) => id === operation)?.className;
    const named = functions.filter(({ name, kind }) => kind === "function" && name === this.nameOf(operation));
    const found = named.find(({ owner }) => owner === className) ?? named.find(({ owner }) => owner === undefined);
    return found === undefined ? [] : [this.quote(found)];
  }

  visitsEvidence(operation: string, length: number, counts: readonly VisitCount[]): VisitsEvidence {
    const measured = Object.fromEntries(counts.map(({ position, visits }) => [position, visits]));
    this.measuredVisits[operation] = { ...this.measuredVisits[operation], ...measured };
    const stated = this.assignment.languages[this.language.id]?.referenceVisits?.[operation];
    const compared = counts.map((count) => {
      const reference = stated?.[count.position];
      return reference === undefined ? count : { ...count, reference };
    });
    return { kind: "visits", operation: this.nameOf(operation), length, counts: compared };
  }

  evidenceOf(calls: readonly Call[]): Evidence[] {
    const outcome = calls.at(-1)?.outcome;
    if (outcome?.kind === "missing" || outcome?.kind === "not-compiled") {
      return outcome.diagnostic ? [this.quoteDiagnostic(outcome.diagnostic)] : [];
    }
    const place = placeOfFailure(outcome);
    const source = place ? [this.quote(place)] : [];
    return [{ kind: "calls", calls: [...calls] }, ...source];
  }
}
