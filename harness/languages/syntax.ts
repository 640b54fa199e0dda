import { createRequire } from "node:module";
import v8 from "node:v8";
import type { Node, Parser } from "web-tree-sitter";
import type { SourceFile } from "../result/source.ts";
import { keepingRecentTrees, type ReadTree } from "./recent-trees.ts";

export type { ReadTree };
export type SyntaxNode = Node;

/** A function, method or test case that has a body. */
export interface FunctionSyntax {
  /** The bare name, without its class: `insertAfter`, `operator<<`. A test case is named by its title. */
  readonly name: string;
  readonly kind: "function" | "test";
  /** The class that it belongs to, if any. */
  readonly owner: string | undefined;
  /** The first node of the definition, including a template line, a decorator or `export`. */
  readonly head: SyntaxNode;
  readonly body: SyntaxNode;
  readonly parameters: readonly SyntaxNode[];
  /** False where the language can hide a method, and this one is hidden. */
  readonly isPublic?: boolean;
  /** True where the code itself shows that it overrides something, which may be in a library. */
  readonly overrides?: boolean;
}

/** A named class that has a body. */
export interface ClassSyntax {
  readonly name: string;
  /** The bare names of the classes and interfaces that it extends or implements. */
  readonly bases: readonly string[];
  readonly head: SyntaxNode;
  readonly body: SyntaxNode;
}

/** A function named without its body: a prototype, an overload's signature or a member of an interface. */
export interface DeclarationSyntax {
  readonly name: string;
  readonly owner: string | undefined;
  /** The whole declaration, including a template line or `export`. */
  readonly node: SyntaxNode;
}

/** A comment, or anything that the language uses as one. */
export interface CommentSyntax {
  readonly node: SyntaxNode;
  /** What it says, line for line, without the comment marks. */
  readonly text: string;
  /** A `doc` comment is written for a documentation tool. So is a `docstring`, which describes the body that it opens. */
  readonly kind: "plain" | "doc" | "docstring";
}

export interface StatementSyntax {
  /** The node types that do something when they run. Blocks, imports and definitions of functions are not among them. */
  readonly types: readonly string[];
  /** Whether a statement only gives a name to a plain value. */
  definesConstant(statement: SyntaxNode): boolean;
  /** Whether a statement could stand in for a body that is not yet written, as a `throw` can. */
  isPlaceholder(statement: SyntaxNode): boolean;
  /** Whether an expression is a literal that depends on nothing. */
  isConstant(expression: SyntaxNode): boolean;
}

/** The node types that decide where a line belongs. */
export interface LayoutSyntax {
  /** Whether the language itself insists that the lines of a block are indented and line up. */
  readonly enforced: boolean;
  /** Bodies whose children line up, further in than the line that opens them. */
  readonly blocks: readonly string[];
  /** Bodies whose children line up, but need not be indented: a file, a namespace, a case. */
  readonly flatBlocks: readonly string[];
  /** Statements and clauses whose body may be one statement without braces. */
  readonly controls: readonly string[];
  /** Children of a body that may stand in any column, such as labels. */
  readonly freeLines: readonly string[];
}

/** What the harness needs to know of a language's grammar. */
export interface Syntax {
  /** The name of the grammar in @vscode/tree-sitter-wasm. */
  readonly grammar: string;
  /** The package that has it instead, if that one does not. */
  readonly grammarPackage?: string;
  /** Every named function in the file, outermost first. Anonymous callbacks belong to the function around them. */
  functions(root: SyntaxNode): FunctionSyntax[];
  classes(root: SyntaxNode): ClassSyntax[];
  declarations(root: SyntaxNode): DeclarationSyntax[];
  /** Every comment in the file, in order. */
  comments(root: SyntaxNode): CommentSyntax[];
  /** The files that a fragment could be part of: if one of them parses, the fragment is code. */
  filesAround(fragment: string): string[];
  /** A second definition of a name replaces the first, and does not overload it. */
  readonly redefines?: true;
  readonly statements: StatementSyntax;
  readonly layout: LayoutSyntax;
}

/** A function as plain data. Offsets index the file's text; lines count from 1. */
export interface FunctionOutline {
  readonly file: string;
  readonly name: string;
  readonly kind: "function" | "test";
  readonly owner: string | undefined;
  readonly parameters: readonly string[];
  readonly line: number;
  readonly endLine: number;
  readonly start: number;
  readonly bodyStart: number;
  readonly bodyEnd: number;
  /** The identifiers in the body, so comments and strings are left out. */
  readonly mentions: ReadonlySet<string>;
}

const readers = new Map<string, Promise<ReadTree>>();
let runtime: Promise<typeof import("web-tree-sitter")> | undefined;

async function createParser({ grammar, grammarPackage = "@vscode/tree-sitter-wasm/wasm" }: Syntax): Promise<Parser> {
  runtime ??= import("web-tree-sitter").then(async (treeSitter) => {
    // Optimising a grammar's code takes V8 most of a second, which is more than parsing a whole submission does.
    v8.setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
    await treeSitter.Parser.init();
    return treeSitter;
  });
  const treeSitter = await runtime;
  const wasm = createRequire(import.meta.url).resolve(`${grammarPackage}/tree-sitter-${grammar}.wasm`);
  return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(wasm));
}

export function treeReader(syntax: Syntax): Promise<ReadTree> {
  const reader = readers.get(syntax.grammar) ?? createParser(syntax).then(keepingRecentTrees);
  readers.set(syntax.grammar, reader);
  return reader;
}

const IDENTIFIER_TYPES = [
  "identifier",
  "field_identifier",
  "type_identifier",
  "property_identifier",
  "private_property_identifier",
];

export async function outline(syntax: Syntax, files: readonly SourceFile[]): Promise<FunctionOutline[]> {
  const readTree = await treeReader(syntax);
  return files.flatMap((file) =>
    readTree(file.text, (root) => syntax.functions(root).map((found) => outlineOf(file, found))),
  );
}

function outlineOf(file: SourceFile, { name, kind, owner, head, body, parameters }: FunctionSyntax): FunctionOutline {
  return {
    file: file.path,
    name,
    kind,
    owner,
    parameters: parameters.map((parameter) => parameter.text),
    line: head.startPosition.row + 1,
    endLine: body.endPosition.row + 1,
    start: head.startIndex,
    bodyStart: body.startIndex,
    bodyEnd: body.endIndex,
    mentions: new Set(body.descendantsOfType(IDENTIFIER_TYPES).map((identifier) => identifier.text)),
  };
}

export function closestAncestor(node: SyntaxNode, types: readonly string[]): SyntaxNode | undefined {
  for (let ancestor = node.parent; ancestor !== null; ancestor = ancestor.parent) {
    if (types.includes(ancestor.type)) return ancestor;
  }
  return undefined;
}

export function withoutComments(nodes: readonly SyntaxNode[]): SyntaxNode[] {
  return nodes.filter((node) => !node.type.endsWith("comment"));
}

/** Reads a comment of the C family, in either of its forms. */
export function slashComment(node: SyntaxNode): CommentSyntax {
  const kind = /^(\/\*\*|\/\/\/|\/[/*]!)(?![*/])/.test(node.text) ? "doc" : "plain";
  if (node.text.startsWith("//")) return { node, kind, text: node.text.replace(/^\/+!?/, "") };
  const inside = node.text.slice("/*".length, -"*/".length);
  return { node, kind, text: inside.replaceAll(/^[ \t]*\*+(?=\s|$)/gm, "") };
}

/** A name in capitals marks a constant, even one whose value is worked out by a call. */
export function isNamedAsConstant(name: SyntaxNode | null): boolean {
  return /^[A-Z_][A-Z\d_]+$/.test(name?.text ?? "");
}
