/** A model answer, read from its syntax: its functions, what their comments say, and the code that each one runs. */
import { parameterOf } from "../../languages/cpp/declarators.ts";
import { hasExtension } from "../../languages/files.ts";
import type { Language } from "../../languages/language.ts";
import { type FunctionSyntax, type SyntaxNode, treeReader } from "../../languages/syntax.ts";
import { errorsIn } from "../../probes/style/parse-errors.ts";
import { escapePattern } from "../../probes/transcript/wildcards.ts";
import type { Place, SourceFile } from "../../result/source.ts";
import { type Described, describerIn } from "./doc-comments.ts";

export interface WrittenParameter {
  readonly name: string;
  readonly text: string;
  /** Its default value, as it is written. */
  readonly usual: string | undefined;
}

/** A function or a method. */
export interface Routine extends Described {
  readonly file: string;
  readonly name: string;
  readonly owner: string | undefined;
  /** Its text up to its body. */
  readonly head: string;
  readonly params: readonly WrittenParameter[];
  /** Without comments, and with each named constant's value in its place. */
  readonly body: string;
  /** It is private, nested or a test, or only starts the program. */
  readonly isHelper: boolean;
  readonly start: number;
  readonly end: number;
}

export interface AnswerClass extends Described {
  readonly name: string;
  readonly bases: readonly string[];
}

export interface ModelAnswer {
  readonly language: Language;
  readonly sources: readonly SourceFile[];
  readonly routines: readonly Routine[];
  readonly classes: readonly AnswerClass[];
  /** All of it, in the form of a routine's `body`. */
  readonly code: string;
  /** The lookup tables and other values that are defined outside any function, by name. */
  readonly tables: ReadonlyMap<string, string>;
  /** The text that is not in the body of a function which students write: tests, `main`, and comments. */
  readonly surroundings: string;
  /** The first place that the parser could not read. It may only be too new, so this decides nothing. */
  readonly unreadable: Place | undefined;
  /** The task, as students read it. */
  readonly brief: string;
}

const CONSTANT =
  /(?:^#\s*define\s+([A-Z]\w*)\s+|\b([A-Z][A-Z\d_]*)\s*(?::\s*\w+\s*)?=\s*)(-?[\d.]+|'.'|"[^"\n]*")[ \t]*(?:;|$)/gm;
const TABLE =
  /\b([A-Za-z_]\w*)(?:\[\w*\])*\s*(?::[^=\n]+)?=\s*([[({](?:[^[\](){}]|[[({][^[\](){}]*[\])}])*[\])}]|"[^"\n]*"|'[^'\n]*')/g;
const ONLY_STARTS = /^_?(main|run_?tests?|self_?test|demo|tests?)$/i;
const NAMED_AS_HELPER = /^_(?!_)|helper|(^|_)(aux|rec|impl)$|[a-z](Aux|Rec|Impl)$/i;

function blanked(text: string, spans: readonly { start: number; end: number }[]): string {
  return spans.reduce(
    (now, { start, end }) => now.slice(0, start) + now.slice(start, end).replaceAll(/[^\n]/g, " ") + now.slice(end),
    text,
  );
}

function parameterIn(text: string, isAnnotated: boolean): WrittenParameter {
  const bare = text.replace(/^((private|protected|public|readonly)\s+)+(?=\w)/, "");
  const name = isAnnotated ? (/[*.]*\w+/.exec(bare)?.[0] ?? text) : parameterOf(text).name;
  return { name, text, usual: /=(?!>)\s*(.*)$/s.exec(text)?.[1] };
}

function isHelper(found: FunctionSyntax, all: readonly FunctionSyntax[], head: string): boolean {
  const isNested = all.some(
    ({ body }) => body.startIndex < found.body.startIndex && found.body.endIndex <= body.endIndex,
  );
  const isExported = (it: FunctionSyntax): boolean => it.head.type === "export_statement";
  const isKeptBack = found.owner === undefined && !isExported(found) && all.some(isExported);
  const isStatic = (it: FunctionSyntax): boolean => it.owner === undefined && /^static\b/.test(it.head.text);
  const isLocal = isStatic(found) && all.some((it) => !isStatic(it) && it.name !== "main");
  const isHidden =
    /^[^(]*\b(private|protected)\b/.test(head.replaceAll(/@\w+\([^)]*\)/g, "")) || found.name.startsWith("#");
  const isNamed = ONLY_STARTS.test(found.name) || NAMED_AS_HELPER.test(found.name);
  return found.kind === "test" || isNested || isKeptBack || isLocal || isHidden || isNamed;
}

/** Tells one overload from another, between a prototype and its definition. */
function memberKey(owner: string | undefined, name: string, arity: number): string {
  return `${owner}.${name}/${arity}`;
}

function arityOf(head: SyntaxNode): number {
  const params = head.descendantsOfType("parameter_list")[0]?.namedChildren ?? [];
  return params.filter(({ type, text }) => type !== "comment" && text !== "void").length;
}

/** In C++ it is a label above a member that makes it private. */
function isUnderPrivate({ parent, type, startIndex }: SyntaxNode): boolean {
  if (parent?.type !== "field_declaration_list" || type === "friend_declaration") return false;
  const label = parent.children.findLast((it) => it.type === "access_specifier" && it.endIndex < startIndex);
  return label ? label.text !== "public" : parent.parent?.type !== "struct_specifier";
}

interface FileRead {
  readonly routines: Routine[];
  readonly classes: AnswerClass[];
  readonly prototypes: (Described & { readonly key: string; readonly isPrivate: boolean })[];
  readonly bare: string;
  readonly unreadable: Place[];
}

function readFile({ syntax, id }: Language, file: SourceFile, root: SyntaxNode): FileRead {
  const comments = syntax.comments(root);
  const bare = blanked(
    file.text,
    comments.map(({ node }) => ({ start: node.startIndex, end: node.endIndex })),
  );
  const describe = describerIn(file, comments);
  const all = syntax.functions(root);
  const routines = all.map((found): Routine => {
    const { name, owner, head, body } = found;
    const written = bare.slice(head.startIndex, body.startIndex).trimEnd();
    const params = found.parameters.map(({ text }) => text).filter((text) => !/^(void|self|cls|\*|\/)$/.test(text));
    return {
      ...{ file: file.path, name, owner, head: written, start: head.startIndex, end: body.endIndex },
      params: params.map((text) => parameterIn(text, id === "python" || id === "typescript")),
      body: bare.slice(body.startIndex, body.endIndex),
      ...describe(head, body),
      isHelper: isHelper(found, all, written) || isUnderPrivate(head),
    };
  });
  const classes = syntax.classes(root).map(({ name, bases, head, body }) => ({ name, bases, ...describe(head, body) }));
  const prototypes = syntax.declarations(root).map(({ name, owner, node }) => ({
    ...describe(node),
    key: memberKey(owner, name, arityOf(node)),
    isPrivate: isUnderPrivate(node),
  }));
  const unreadable = errorsIn(root).map(({ startPosition }) => ({ file: file.path, line: startPosition.row + 1 }));
  return { routines, classes, prototypes, bare, unreadable: unreadable.sort((a, b) => a.line - b.line) };
}

export function isConstructor({ name, owner }: Pick<Routine, "name" | "owner">): boolean {
  return owner !== undefined && [owner, "__init__", "constructor"].includes(name);
}

/** The paragraphs of the task that name the routine, or all of them if it is the only one. */
function saidIn(brief: string, routine: Routine, all: readonly Routine[]): string[] {
  const isOnly = all.every((it) => it === routine || it.isHelper);
  // A list has no blank lines, and each of its entries may be about a routine of its own.
  const entry = String.raw`\n(?=(?:\d+[.)]|[-*+]|#+) .*\b(?:${all.map(({ name }) => escapePattern(name)).join("|")})\b)`;
  return brief
    .split(new RegExp(String.raw`\n\s*\n|${entry}`))
    .filter((paragraph) => isOnly || mentions(paragraph, (isConstructor(routine) && routine.owner) || routine.name));
}

export async function readAnswer(language: Language, files: readonly SourceFile[], brief = ""): Promise<ModelAnswer> {
  const sources = files.filter((file) => hasExtension(file, language.extensions));
  const readTree = await treeReader(language.syntax);
  const read = sources.map((file) => ({ file, ...readTree(file.text, (root) => readFile(language, file, root)) }));
  const whole = read.map(({ bare }) => bare).join("\n");
  const constants = new Map([...whole.matchAll(CONSTANT)].map(([, macro, name, value]) => [macro ?? name, value]));
  const withValues = (code: string): string => code.replaceAll(/\b[A-Z]\w*/g, (word) => constants.get(word) ?? word);
  const [classes, prototypes] = [read.flatMap((it) => it.classes), read.flatMap((it) => it.prototypes)];
  // What is said of a prototype holds for its definition, and what is said of a class for its constructor.
  const completed = (routine: Routine): Routine => {
    const { owner, name, params, doc, above, isHelper } = routine;
    const prototype = prototypes.find(({ key }) => key === memberKey(owner, name, params.length));
    const ofClass = isConstructor(routine) ? classes.find((it) => it.name === owner) : undefined;
    return {
      ...routine,
      doc: [ofClass?.doc, prototype?.doc, doc].filter(Boolean).join("\n\n"),
      above: [prototype?.above, above].filter(Boolean).join("\n"),
      isHelper: isHelper || prototype?.isPrivate === true,
    };
  };
  const routines = read.flatMap((it) => it.routines).map(completed);
  const outside = read.map((it) => blanked(it.bare, it.routines)).join("\n");
  const surroundings = read.map(({ file, routines: own }) =>
    blanked(
      file.text,
      own.filter(({ name }) => !ONLY_STARTS.test(name) && !/^test/.test(name)),
    ),
  );
  return {
    ...{ language, sources, classes, code: withValues(whole.replaceAll(/^#\s*(define|include)\b.*/gm, "")) },
    routines: routines.map((routine) => ({
      ...routine,
      body: withValues(routine.body),
      doc: [routine.doc, ...saidIn(brief, routine, routines)].join("\n\n").trim(),
    })),
    tables: new Map([...outside.matchAll(TABLE)].map(([, name = "", value = ""]) => [name, value])),
    surroundings: [...routines.map(({ docstring }) => docstring), ...surroundings, brief].join("\n"),
    unreadable: read.flatMap((it) => it.unreadable)[0],
    brief,
  };
}

export function mentions(code: string, name: string): boolean {
  return new RegExp(`(?<![\\w$])${name.replaceAll(/\W/g, "\\$&")}(?![\\w$])`).test(code);
}

/** The routine, and every other that it may call. */
export function reachedFrom({ routines }: ModelAnswer, routine: Routine): Routine[] {
  const reached = new Set([routine]);
  for (const { body } of reached) {
    for (const other of routines) if (other.name !== "main" && mentions(body, other.name)) reached.add(other);
  }
  return [...reached];
}

/** The code that a call of the routine may run, with the tables that it reads. */
export function codeOf(answer: ModelAnswer, routine: Routine): string {
  const code = reachedFrom(answer, routine)
    .map(({ body }) => body)
    .join("\n");
  const tables = [...answer.tables].filter(([name]) => mentions(code, name));
  return [code, ...tables.map(([name, value]) => `${name} = ${value}`)].join("\n");
}
