/** Makes mutants: versions of a program that differ from it by one small edit. Nothing here builds or runs one. */
import type { Files, SourceFile } from "../../result/source.ts";
import { hasExtension } from "../files.ts";
import type { Language } from "../language.ts";
import { type FunctionSyntax, type Syntax, type SyntaxNode, treeReader } from "../syntax.ts";
import { type Edit, type Rule, THROW_TYPES } from "./edit.ts";
import { USUAL_RULES } from "./rules.ts";

/** Plain data. Offsets index the file's text, and lines count from 1. */
export interface Mutant extends Edit {
  readonly file: string;
  readonly line: number;
  /** The innermost named function that it lies in, if any, and that function's class. */
  readonly function?: string;
  readonly owner?: string;
  /** The whole lines that the edit touches, as they were and as they become. */
  readonly before: string;
  readonly after: string;
}

/** Nodes that say what the code is, or how much room it has, and not what it does. */
const DECLARATIVE =
  /^(import|package|preproc_(include|call)|decorator$|.*annotation$|type$|type_alias|literal_type|array_declarator|template_argument|(static_)?assert|enum_specifier)/;
const RUNS_AS_SCRIPT = /^__name__\s*==/;

/** Whether a change below `node` could only make noise: the wording of an error, or the status that `main` ends with. */
function isLeftAlone(node: SyntaxNode, around: FunctionSyntax | undefined): boolean {
  if (DECLARATIVE.test(node.type) || node.type === "ERROR" || around?.kind === "test") return true;
  if (THROW_TYPES.includes(node.parent?.type ?? "")) return true;
  if (node.type === "return_statement") return around?.name === "main" && /^return\s*\(?0\)?\s*;$/.test(node.text);
  if (node.type === "expression_statement") return node.firstNamedChild?.type === "string";
  return node.type === "comparison_operator" && RUNS_AS_SCRIPT.test(node.text);
}

function mutantOf({ path, text }: SourceFile, edit: Edit, around: FunctionSyntax | undefined): Mutant {
  const head = text.slice(0, edit.start).split("\n");
  const [opening, closing] = [head.at(-1) ?? "", /^[^\r\n]*/.exec(text.slice(edit.end))?.[0] ?? ""];
  return {
    ...edit,
    file: path,
    line: head.length,
    function: around?.name,
    owner: around?.owner,
    before: opening + text.slice(edit.start, edit.end) + closing,
    after: opening + edit.replacement + closing,
  };
}

function mutantsInTree(file: SourceFile, root: SyntaxNode, syntax: Syntax, rules: readonly Rule[]): Mutant[] {
  const surroundings = { text: file.text, isIndented: syntax.layout.enforced };
  const bodies = new Map(syntax.functions(root).map((found) => [found.body.id, found]));
  const distinct = new Map<string, Mutant>();
  const pending: [SyntaxNode, FunctionSyntax | undefined][] = [[root, undefined]];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const [node, outer] = next;
    const around = bodies.get(node.id) ?? outer;
    if (isLeftAlone(node, around)) continue;
    for (const edit of rules.flatMap((rule) => rule(node, surroundings))) {
      const mutant = mutantOf(file, edit, around);
      const key = `${mutant.line}:${mutant.before}:${mutant.after}`;
      if (mutant.after !== mutant.before && !distinct.has(key)) distinct.set(key, mutant);
    }
    for (const child of [...node.namedChildren].reverse()) pending.push([child, around]);
  }
  return [...distinct.values()].sort((one, other) => one.start - other.start);
}

/**
 * Every mutant of the files that are in `language`, in the order of the text. Tests are left alone. Some mutants will
 * not build, some never end, and some are equivalent: they behave just as the original does.
 */
export async function mutantsOf(
  language: Language,
  sources: readonly SourceFile[],
  rules: readonly Rule[] = USUAL_RULES,
): Promise<Mutant[]> {
  const readTree = await treeReader(language.syntax);
  return sources
    .filter((file) => hasExtension(file, language.extensions) && !language.suite?.isIn(file))
    .flatMap((file) => readTree(file.text, (root) => mutantsInTree(file, root, language.syntax, rules)));
}

export function withMutant(files: Files, { file, start, end, replacement }: Mutant): Files {
  const edited = ({ path, text }: SourceFile): SourceFile => ({
    path,
    text: text.slice(0, start) + replacement + text.slice(end),
  });
  return { ...files, sources: files.sources.map((source) => (source.path === file ? edited(source) : source)) };
}

/** The same mutants, taking one from each function in turn, so that any first few are a fair sample. */
export function spreadOut(mutants: readonly Mutant[]): Mutant[] {
  const seen = new Map<string, number>();
  const turn = (key: string): number => seen.set(key, (seen.get(key) ?? 0) + 1).get(key) ?? 0;
  const byLine = mutants.map((mutant) => ({ mutant, turn: turn(`${mutant.file}:${mutant.line}`) }));
  return byLine
    .sort((one, other) => one.turn - other.turn)
    .map(({ mutant }) => ({ mutant, turn: turn(`${mutant.file} ${mutant.owner} ${mutant.function}`) }))
    .sort((one, other) => one.turn - other.turn)
    .map(({ mutant }) => mutant);
}
