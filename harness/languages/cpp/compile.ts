import path from "node:path";
import type { Diagnostic } from "../../result/calls.ts";
import { describeEnding } from "../../result/ending.ts";
import type { Files, SourceFile } from "../../result/source.ts";
import { isOnSystemPath } from "../../sandbox/confine.ts";
import { RUN_LIMITS } from "../../sandbox/limits.ts";
import { type Finished, type Sandbox, succeeded } from "../../sandbox/sandbox.ts";
import { writeFiles } from "../../sandbox/scratch.ts";
import { WINDOWS_FOLDER } from "../c/runtime.ts";
import type { Build, Repair } from "../language.ts";
import { MOST_REPAIR_ROUNDS, RepairableSources, type RepairRules } from "../repair.ts";
import { SANITIZER_FLAGS, sanitized } from "../sanitizer.ts";
import { isAmong } from "../suite.ts";
import { findCompiler, runCompiler } from "./compiler.ts";
import {
  type CompilerMessage,
  linkErrorIn,
  parseErrors,
  placed,
  requireSoundFlags,
  warningsIn,
} from "./diagnostics.ts";
import { type Allowance, allowanceFor } from "./other-compilers.ts";
import { TEST_GUARD } from "./plain-tests.ts";
import { includeFlags } from "./sources.ts";
import { cppSyntax } from "./syntax.ts";
import { DEFAULT_DIALECT } from "./toolchain.ts";

const EXECUTABLE = "fairmark.out";

const RULES: RepairRules = {
  syntax: cppSyntax,
  containers: ["translation_unit", "preproc_ifdef", "preproc_if", "declaration_list", "field_declaration_list"],
  stub(name, body = "") {
    // A test keeps its guard, so that it fails by itself and the tests after it still run.
    const guard = TEST_GUARD.exec(body)?.[0] ?? "";
    return `{ ${guard}fairmark_not_compiled(${JSON.stringify(name.replaceAll("\\", ""))}); }`;
  },
};

/** The sources with any body whose braces do not match stubbed out, for work that needs a sound parse before compiling. */
export function withBalancedBraces(sources: readonly SourceFile[]): readonly SourceFile[] {
  const copy = new RepairableSources(sources, RULES);
  for (const file of sources) copy.stubUnbalancedBody(file, { message: "" });
  return copy.sources;
}

/** After one of these the compiler has lost its place, and its later errors may be about sound code. */
const SYNTAX_ERROR =
  /^(expected|stray|missing terminating|a function-definition|a template declaration|function definition is not allowed|extraneous)/;
const UNENDED_MEMBER = /^expected ';' at end of (member declaration|declaration list)$/;
/** Errors that the choice of standard can cause. Any other is the same in every dialect, so none is tried. */
const DIALECT_HINT =
  /C\+\+\d\d|c\+\+\d\d|not a member of 'std'|in namespace 'std'|has no member|does not name a type|template argument|no match for 'operator[!=<]|'operator<='|convert|narrowing|not declared/;
const CLANG_DIALECT_HINT =
  /no (member|template|type) named|unknown type name|undeclared identifier|invalid operands|no viable|no matching|constant expression|'auto' not allowed/;

export interface CompilerSetup {
  readonly sandbox: Sandbox;
  /** Our prebuilt parts. The first is the runtime. */
  readonly parts: readonly string[];
  readonly flags: readonly string[];
  /** The spec's own flags. They have the last word, and are given to the linker too. */
  readonly chosenFlags?: readonly string[];
  /** The sanitizer then takes the place of our allocator. */
  readonly isSanitized?: boolean;
  /** The language of the files, unless that is C++. */
  readonly language?: "c";
  /** The header that is read before a file, which may be precompiled. */
  firstHeader(unit: string): string;
  readonly dialect?: string;
  /** An instructor's files. An error in one of them is no reason to try another dialect. */
  readonly notTheStudents?: readonly SourceFile[];
  /** Tried in turn if the default dialect gives errors. Each is a list of flags. */
  readonly otherDialects: readonly (readonly string[])[];
}

/** Builds one executable from a scratch copy, taking out what does not compile. */
export class Compilation {
  readonly folder: string;
  readonly copy: RepairableSources;
  private readonly notes: string[] = [];
  private dialect: readonly string[];
  private readonly allowances = new Set<Allowance>();
  private hasTriedDialects = false;
  private readonly linkRepairs: Repair[] = [];
  private readonly objects = new Map<string, string>();

  constructor(
    private readonly setup: CompilerSetup,
    sources: readonly SourceFile[],
  ) {
    this.dialect = [setup.dialect ?? DEFAULT_DIALECT];
    this.folder = setup.sandbox.scratch.folder();
    this.copy = new RepairableSources(sources, RULES);
  }

  /** Compiles one file as it is, and gives its errors. `generated` are our own files, which are never repaired. */
  async compile(unit: string, generated: readonly SourceFile[] = []): Promise<CompilerMessage[]> {
    writeFiles(this.folder, { sources: [...this.copy.sources, ...generated] });
    const errors = await this.compileLeniently(unit);
    if (errors.length === 0 || this.hasTriedDialects) return errors;
    const students = this.copy.sources.filter(({ path }) => !isAmong(this.setup.notTheStudents ?? [], path));
    const own = errors.filter((error) => placed(error, students).place !== undefined);
    if (!own.some(({ message }) => DIALECT_HINT.test(message) || CLANG_DIALECT_HINT.test(message))) return errors;

    this.hasTriedDialects = true;
    const linesOf = (found: readonly CompilerMessage[]): Set<string> =>
      new Set(found.flatMap((error) => placed(error, students).place ?? []).map(({ file, line }) => `${file}:${line}`));
    // A slip in one function is there in every dialect, and must not keep the others from the one that they need.
    let best = { dialect: this.dialect, errors, lines: linesOf(errors) };
    for (const dialect of this.setup.otherDialects) {
      const others = await this.compileAs(unit, dialect);
      const lines = linesOf(others);
      if (lines.size < best.lines.size && [...lines].every((line) => best.lines.has(line)))
        best = { dialect, errors: others, lines };
      if (lines.size === 0) break;
    }
    if (best.dialect !== this.dialect)
      this.notes.push(
        `${unit} does not build as C++${this.dialect[0]?.slice(-2)}, so it was built with ${best.dialect[0]}.`,
      );
    this.dialect = best.dialect;
    return best.errors;
  }

  /** Other compilers' libraries bring in headers that nobody asked for, and have names of their own. */
  private async compileLeniently(unit: string): Promise<CompilerMessage[]> {
    let errors = await this.compileAs(unit, this.dialect);
    for (;;) {
      const own = errors.filter((error) => placed(error, this.copy.sources).place !== undefined);
      const allowance = own
        .flatMap(({ message }) => allowanceFor(message) ?? [])
        .filter((it) => !this.allowances.has(it));
      if (allowance.length === 0) return errors;
      for (const made of allowance) this.allowances.add(made);
      errors = await this.compileAs(unit, this.dialect);
    }
  }

  /** Takes out the student's code that `errors` are about. Returns false if there is none to take out. */
  async repair(errors: readonly CompilerMessage[]): Promise<boolean> {
    // A brace that is missing from a header is complained of in whichever file comes next.
    const [first] = errors;
    if (first === undefined) return false;
    if (this.copy.sources.some((file) => this.copy.stubUnbalancedBody(file, { message: first.message }))) return true;
    if (UNENDED_MEMBER.test(first.message) && this.copy.endStatement(placed(first, this.copy.sources))) return true;
    const lost = errors.findIndex(({ message }) => SYNTAX_ERROR.test(message));
    const trusted = lost === -1 ? errors : errors.slice(0, lost + 1);
    return this.copy.repair(trusted.map((error) => placed(error, this.copy.sources)));
  }

  /** Compiles one file, repairing as needed. Gives the error that could not be got round, if there is one. */
  async compileRepairing(unit: string, generated: readonly SourceFile[] = []): Promise<Diagnostic | undefined> {
    for (let round = 0; ; round++) {
      const errors = await this.compile(unit, generated);
      if (errors[0] === undefined) return undefined;
      if (round === MOST_REPAIR_ROUNDS || !(await this.repair(errors))) return this.rootCause(errors[0]);
    }
  }

  /** The name in `folder` of what a file was compiled to. */
  objectOf(unit: string): string {
    return this.objects.get(unit) ?? `fairmark${this.objects.size}.o`;
  }

  /** Keeps the file that was compiled last out of later links. */
  leaveOut(unit: string): void {
    this.objects.delete(unit);
  }

  /** When repairs lead nowhere, the first error is the one to show: the later ones may be of our own making. */
  rootCause(last: CompilerMessage): Diagnostic {
    return this.copy.repairs[0]?.diagnostic ?? placed(last, this.copy.sources);
  }

  /** Links `units` with `ours`, if they need nothing more and no remedy. */
  async linkOnly(units: readonly string[], ours: readonly string[], files: Files): Promise<Build | undefined> {
    const objects = units.flatMap((unit) => this.objects.get(unit) ?? []);
    return succeeded(await this.runLinker([...objects, ...ours])) ? this.built(files) : undefined;
  }

  /** Links what was compiled with `ours`. A function that has no definition gets one that says so when it is called. */
  async link(ours: readonly string[], files: Files): Promise<Build> {
    const objects = [...this.objects.values(), ...ours];
    let linked = await this.runLinker(objects);
    if (!succeeded(linked)) linked = await this.runLinker([...objects, ...this.linkRemedies(linked.output)]);
    if (succeeded(linked)) return this.built(files);
    return { kind: "broken", diagnostic: { message: `it does not link: ${linked.output.trim().split("\n")[0]}` } };
  }

  /** What the linker says of all that was compiled, in the student's own names. */
  async linkError(ours: readonly string[]): Promise<Diagnostic | undefined> {
    const { output } = await this.runLinker([...this.objects.values(), ...ours], "--demangle");
    return linkErrorIn(output, this.copy.sources);
  }

  private async runLinker(inputs: readonly string[], names = "--no-demangle"): Promise<Finished> {
    const { parts, chosenFlags = [], isSanitized } = this.setup;
    const runtime = ["stubs.o", isSanitized ? "after_main.o" : "heap.o"].map((object) =>
      path.join(parts[0] ?? "", object),
    );
    const args = [
      ...inputs,
      ...runtime,
      ...chosenFlags,
      ...(isSanitized ? SANITIZER_FLAGS : []),
      "-o",
      EXECUTABLE,
      `-Wl,${names}`,
    ];
    // gold takes a third of the time. Where it fails, the usual linker decides, and gives the messages that are read.
    const linked = isOnSystemPath("ld.gold") ? await this.run([...args, "-fuse-ld=gold"]) : undefined;
    const finished = linked !== undefined && succeeded(linked) ? linked : await this.run(args);
    requireSoundFlags(finished.output);
    return finished;
  }

  private built(files: Files): Build {
    const executable = path.join(this.folder, EXECUTABLE);
    const plain = { argv: [executable], workplace: { copyOf: files }, readable: [executable], limits: RUN_LIMITS };
    const command = this.setup.isSanitized ? sanitized(plain) : plain;
    const notes = [...this.notes, ...[...this.allowances].map(({ advice }) => advice)];
    return { kind: "built", command, repairs: [...this.copy.repairs, ...this.linkRepairs], notes };
  }

  private linkRemedies(output: string): string[] {
    const symbols = (pattern: RegExp): string[] => [
      ...new Set([...output.matchAll(pattern)].map(([, name = ""]) => name)),
    ];
    const lacking = symbols(/undefined reference to `(\w+)'/g);
    const hook = lacking.find((symbol) => symbol.startsWith("__tsan_"));
    if (hook !== undefined) throw new Error(`this compiler needs ${hook}, which the grader's runtime does not have`);
    const stubs = lacking.map((symbol) => `extern "C" void ${symbol}() { fairmark_not_defined("${symbol}"); }\n`);
    writeFiles(this.folder, { sources: [{ path: "fairmark_undefined.cpp", text: stubs.join("") }] });
    if (symbols(/multiple definition of `(\w+)'/g).length > 0) {
      const message = "a function or variable is defined in more than one file, probably by a header that both include";
      this.linkRepairs.push({ kind: "corrected", diagnostic: { message } });
    }
    const hooks = path.join(this.setup.parts[0] ?? "", "hooks.h");
    return ["-include", hooks, "fairmark_undefined.cpp", "-Wl,--allow-multiple-definition"];
  }

  private async compileAs(unit: string, dialect: readonly string[]): Promise<CompilerMessage[]> {
    const object = this.objectOf(unit);
    const compiler = await findCompiler(this.setup.sandbox);
    const { chosenFlags = [], isSanitized } = this.setup;
    const warns = chosenFlags.some((flag) => flag.startsWith("-W"));
    const flags = [
      ...[...compiler.flags, ...(warns ? [] : compiler.lenientFlags), "-include", this.setup.firstHeader(unit)],
      ...["-idirafter", path.join(this.setup.parts[0] ?? "", WINDOWS_FOLDER)],
      ...[...this.allowances].flatMap((allowance) => allowance.flags),
      ...[...this.setup.flags, ...dialect, ...includeFlags(this.copy.sources)],
      ...[...chosenFlags, ...(isSanitized ? SANITIZER_FLAGS : [])],
    ];
    const compiled = await this.run([...flags, "-x", this.setup.language ?? "c++", "-c", `./${unit}`, "-o", object]);
    if (succeeded(compiled)) {
      this.objects.set(unit, object);
      this.notes.push(...warningsIn(compiled.output));
      return [];
    }
    const errors = parseErrors(compiled.output);
    if (errors.length > 0) return errors;
    requireSoundFlags(compiled.output);
    if (compiled.ending.kind !== "limit") throw new Error(`${compiler.program} failed: ${compiled.output.trim()}`);
    return [{ message: `the compiler ${describeEnding(compiled.ending)}`, trail: [] }];
  }

  private run(args: readonly string[]): Promise<Finished> {
    return runCompiler(this.setup.sandbox, this.folder, args, this.setup.parts);
  }
}
