/** What a handout forbids or requires of a function's code, and of the helpers that it calls. */
import type { Submission } from "../../assignment/submission.ts";
import { definitionsOf } from "../../languages/find-functions.ts";
import { type FunctionOutline, type SyntaxNode, treeReader, withoutComments } from "../../languages/syntax.ts";
import type { Observation } from "../../result/result.ts";
import type { Place } from "../../result/source.ts";
import { functionsOf } from "./explain.ts";

export interface CodeRules {
  readonly forbid?: {
    /** Names of the library's functions and methods. The student's own of the same name is allowed. */
    readonly calls?: readonly string[];
    /** Modules, packages, classes or headers. */
    readonly imports?: readonly string[];
    readonly loops?: boolean;
  };
  readonly require?: { readonly recursion?: boolean };
}

// Each list has the node types of all our grammars.
const CALLS = ["call", "call_expression", "method_invocation"];
const IMPORTS = ["import_statement", "import_from_statement", "import_declaration", "preproc_include"];
const LOOPS = [
  ...["for_statement", "for_in_statement", "for_range_loop", "enhanced_for_statement", "for_in_clause"],
  ...["while_statement", "do_statement"],
];

/** As a handout writes it: `sum()`, `.sort()`, or `str.split` for the method of any string. */
const AROUND_A_NAME = /^(str|list|dict|set|(String|Array)\.prototype|List|ArrayList)?\.|\s*\(.*\)\s*$/g;

interface Use {
  readonly place: Place;
  readonly start: number;
}

interface CallSite extends Use {
  /** With what it is called on: `Arrays.sort`, `values.sort`, `std.sort`. */
  readonly path: readonly string[];
  readonly arity: number;
}

interface Uses {
  readonly calls: CallSite[];
  readonly loops: Use[];
  readonly imports: (Use & { readonly text: string })[];
}

function pathOf(text: string): string[] {
  return text.replace(/<[^()]*>$/, "").split(/\s*(?:\??\.|::|->)\s*/);
}

async function usesIn({ language, code }: Submission): Promise<Uses> {
  const readTree = await treeReader(language.syntax);
  const uses: Uses = { calls: [], loops: [], imports: [] };
  for (const { path: file, text } of code) {
    const use = (node: SyntaxNode): Use => ({
      place: { file, line: node.startPosition.row + 1 },
      start: node.startIndex,
    });
    readTree(text, (root) => {
      uses.loops.push(...root.descendantsOfType(LOOPS).map(use));
      uses.imports.push(...root.descendantsOfType(IMPORTS).map((node) => ({ ...use(node), text: node.text })));
      for (const node of root.descendantsOfType(CALLS)) {
        const args = node.childForFieldName("arguments");
        const path = pathOf(text.slice(node.startIndex, args?.startIndex).trim());
        uses.calls.push({ ...use(node), path, arity: withoutComments(args?.namedChildren ?? []).length });
      }
    });
  }
  return uses;
}

function isIn({ place, start }: Use, { file, bodyStart, bodyEnd }: FunctionOutline): boolean {
  return place.file === file && bodyStart <= start && start < bodyEnd;
}

/** The student's functions that a call may mean. Of overloads, those that take as many arguments. */
function calleesOf(
  { path, arity }: CallSite,
  all: readonly FunctionOutline[],
  files: readonly string[] | "any object",
): FunctionOutline[] {
  const [name, holder] = path.toReversed();
  const isOwnHolder = (found: FunctionOutline): boolean =>
    holder === undefined || files === "any object" || ["this", "self", "", found.owner, ...files].includes(holder);
  const named = all.filter((found) => found.name === name && isOwnHolder(found));
  const fitting = named.filter(({ parameters }) => parameters.length === arity);
  return fitting.length > 0 ? fitting : named;
}

/** A method of `className` may hand its work to any object, such as a node. */
export async function brokenRule(
  submission: Submission,
  name: string,
  rules: CodeRules,
  className?: string,
): Promise<Observation | undefined> {
  const { forbid, require } = rules;
  if (forbid === undefined && require === undefined) return undefined;
  const all = await functionsOf(submission);
  const definitions = definitionsOf(name, all)
    .filter(({ owner }) => owner === (className ?? owner))
    .filter(({ file }, _, [best]) => file === best?.file);
  const own = definitions[0];
  // With no definition to read, as with a lambda, nothing is held against it.
  if (own === undefined) return undefined;

  const { calls, loops, imports } = await submission.once("uses", () => usesIn(submission));
  const stems =
    className !== undefined ? "any object" : submission.code.map(({ path }) => path.replaceAll(/^.*\/|\.\w+$/g, ""));
  const called = (caller: FunctionOutline): FunctionOutline[] =>
    calls.filter((call) => isIn(call, caller)).flatMap((call) => calleesOf(call, all, stems));
  const reachedFrom = (starts: readonly FunctionOutline[]): FunctionOutline[] => {
    const reached = new Set(starts);
    for (const caller of reached) for (const callee of called(caller)) reached.add(callee);
    return [...reached];
  };
  const reached = reachedFrom(definitions);
  const isReached = (use: Use): boolean => reached.some((found) => isIn(use, found));
  const broken = (words: string, { place }: Use): Observation => ({
    message: `${own.name} ${words}, which is not allowed here.`,
    evidence: [submission.quote(place)],
  });

  const borrowed = calls.filter((call) => isReached(call) && calleesOf(call, all, stems).length === 0);
  for (const banned of forbid?.calls ?? []) {
    const ending = `.${pathOf(banned.replace(AROUND_A_NAME, "")).join(".")}`;
    const call = borrowed.find(({ path }) => `.${path.join(".")}`.endsWith(ending));
    if (call !== undefined) return broken(`calls ${banned}`, call);
  }
  for (const banned of forbid?.imports ?? []) {
    const words = (text: string): string => ` ${text.split(/\W+/).join(" ")} `;
    const isRead = ({ place }: Use): boolean => reached.some(({ file }) => file === place.file);
    const line = imports.find((found) => isRead(found) && words(found.text).includes(words(banned)));
    if (line !== undefined) return broken(`is in a file that imports ${banned}`, line);
  }
  const loop = forbid?.loops ? loops.find(isReached) : undefined;
  if (loop !== undefined) return broken("uses a loop", loop);

  // A function may also be handed to another, as in map(f, items), and be called from there.
  const isHandedOn = (found: FunctionOutline): boolean =>
    found.mentions.has(found.name) && !calls.some((call) => isIn(call, found) && call.path.at(-1) === found.name);
  const recurs = (found: FunctionOutline): boolean => reachedFrom(called(found)).includes(found) || isHandedOn(found);
  if (!require?.recursion || reached.some(recurs)) return undefined;
  const message = `${own.name} must be recursive, and neither it nor a helper of its calls itself.`;
  return { message, evidence: [submission.quote(own)] };
}
