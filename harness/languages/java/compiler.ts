/** The client of runtime/CompileServer.java. A cold javac costs most of a second, so each process keeps one warm. */
import type { Diagnostic } from "../../result/calls.ts";
import { describeEnding } from "../../result/ending.ts";
import type { BinaryFile, SourceFile } from "../../result/source.ts";
import { BUILD_LIMITS } from "../../sandbox/limits.ts";
import type { Sandbox } from "../../sandbox/sandbox.ts";
import type { Received } from "../channel.ts";
import { WarmServer } from "../warm-server.ts";
import { BYTECODE_JARS, type JavaTools, JUNIT_JARS, javaWith, toolchain, WIRE_FLAG } from "./toolchain.ts";

const COMPILER_LIMITS = { ...BUILD_LIMITS, cpuMs: 30_000 };
const COMPILER_FLAGS = [WIRE_FLAG, "-Xms64m", "-Xmx768m", "-Xss16m"];

/** How the classes are to be patched. */
export interface Patching {
  readonly purpose: "program" | "driver" | "tests";
  /** The methods that faults go round, in the form that runtime/OperationWrapper.java reads. */
  readonly wrapped?: string;
  /** The jars of the libraries that the spec names. */
  readonly jars?: readonly string[];
}

export interface CompileError extends Diagnostic {
  /** javac's own key for the message. */
  readonly code: string;
  readonly offset: number;
}

/** A method that an interface asks for and a class lacks. `offset` is that of the class's closing brace. */
export interface LackingMethod {
  readonly file: string;
  readonly offset: number;
  readonly name: string;
  readonly signature: string;
}

export interface CompileErrors {
  readonly kind: "errors";
  readonly errors: readonly CompileError[];
  /** Whether the compiler stopped after parsing. */
  readonly areSyntax: boolean;
  readonly lacking: readonly LackingMethod[];
}

export type Compiled =
  /** Class files by binary name. */
  | { readonly kind: "classes"; readonly classes: ReadonlyMap<string, BinaryFile> }
  | CompileErrors
  | { readonly kind: "unsupported"; readonly reason: string };

interface CompilerReply {
  readonly classes?: Record<string, string>;
  readonly errors?: { file: string; line: number; offset: number; code: string; message: string }[];
  readonly areSyntax?: boolean;
  readonly lacking?: LackingMethod[];
}

function classFile(name: string, base64: string): BinaryFile {
  return { path: `${name.replaceAll(".", "/")}.class`, bytes: Buffer.from(base64, "base64") };
}

function readAnswer(received: Received): Compiled {
  if (received.ending !== undefined) {
    return { kind: "unsupported", reason: `the compiler ${describeEnding(received.ending)}` };
  }
  const { classes, errors = [], areSyntax = false, lacking = [] } = received.message as CompilerReply;
  if (classes !== undefined) {
    const files = Object.entries(classes).map(([name, base64]) => [name, classFile(name, base64)] as const);
    return { kind: "classes", classes: new Map(files) };
  }
  const placed = errors.map(({ file, line, offset, code, message }) => ({
    code,
    offset,
    message: message.replaceAll(/\n\s*/g, "; ").replaceAll(/ {2,}/g, " "),
    ...(file !== "" && line > 0 && { place: { file, line } }),
  }));
  return { kind: "errors", errors: placed, areSyntax, lacking };
}

function compileServer(tools: JavaTools, jars: readonly string[]): WarmServer {
  const studentsClassPath = [tools.runtime, ...JUNIT_JARS, ...jars].join(":");
  return new WarmServer({
    argv: [...javaWith(tools, COMPILER_FLAGS, BYTECODE_JARS), "fairmark.CompileServer", studentsClassPath],
    readable: [...tools.readable, tools.runtime],
    limits: COMPILER_LIMITS,
  });
}

const servers = new Map<string, WarmServer>();

/** Compiles in a sandbox of the compiler's own, as well isolated as `sandbox`. */
export async function compile(sandbox: Sandbox, sources: readonly SourceFile[], patching: Patching): Promise<Compiled> {
  const tools = await toolchain(sandbox);
  const { jars = [] } = patching;
  const server = servers.get(jars.join(":")) ?? compileServer(tools, jars);
  servers.set(jars.join(":"), server);
  const request = [patching.purpose, patching.wrapped ?? "", ...sources.flatMap(({ path, text }) => [path, text])];
  return readAnswer(await server.ask(sandbox.isolation, request));
}
