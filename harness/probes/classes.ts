/** The student's classes as plain data, for a rubric that asks what a class offers and leaves the names free. */
import type { Submission } from "../assignment/submission.ts";
import { type ClassSyntax, type FunctionSyntax, type SyntaxNode, treeReader } from "../languages/syntax.ts";
import type { Place } from "../result/source.ts";

export interface MethodOutline {
  readonly name: string;
  readonly isInitialiser: boolean;
  /** Without the receiver, in a language that lists it. */
  readonly parameters: readonly string[];
  /** The body, without its comments. A receiver with a name of the student's own is written `self`. */
  readonly code: string;
}

/** A class as it is written, without running it. */
export interface ClassOutline {
  readonly name: string;
  readonly place: Place;
  /** The whole definition, without its comments. */
  readonly code: string;
  /** Its own, and then those that it inherits from the student's other classes. */
  readonly methods: readonly MethodOutline[];
}

const INITIALISERS = ["constructor", "__init__"];
const USUAL_RECEIVERS = ["self", "this"];

function uncommented(node: SyntaxNode, comments: readonly SyntaxNode[]): string {
  const inside = comments.filter(({ startIndex }) => startIndex >= node.startIndex && startIndex < node.endIndex);
  return inside.reduceRight(
    (text, comment) =>
      text.slice(0, comment.startIndex - node.startIndex) + text.slice(comment.endIndex - node.startIndex),
    node.text,
  );
}

function firstParameter(method: FunctionSyntax | undefined): string | undefined {
  return /^\w+/.exec(method?.parameters[0]?.text ?? "")?.[0];
}

function methodOutlines(methods: readonly FunctionSyntax[], comments: readonly SyntaxNode[]): MethodOutline[] {
  // Where the receiver is a parameter, a student may call it anything.
  const receiver = firstParameter(methods.find(({ name }) => name === "__init__")) ?? "self";
  return methods.map((method) => {
    const { name, owner, parameters, body } = method;
    const listsReceiver = [receiver, ...USUAL_RECEIVERS].includes(firstParameter(method) ?? "");
    return {
      name,
      isInitialiser: name === owner || INITIALISERS.includes(name),
      parameters: parameters.slice(Number(listsReceiver)).map(({ text }) => text),
      code: uncommented(body, comments).replaceAll(new RegExp(`(?<![\\w.])${receiver}\\.`, "g"), "self."),
    };
  });
}

async function readClasses({ language: { syntax }, code }: Submission): Promise<ClassOutline[]> {
  const readTree = await treeReader(syntax);
  const classes = code.flatMap(({ path, text }) =>
    readTree(text, (root) => {
      const comments = syntax.comments(root).map(({ node }) => node);
      const methodsOf = ({ name, body }: ClassSyntax): FunctionSyntax[] =>
        syntax.functions(body).filter(({ owner }) => owner === name);
      return syntax.classes(root).map((found) => ({
        name: found.name,
        bases: found.bases,
        place: { file: path, line: found.head.startPosition.row + 1 },
        code: uncommented(found.head, comments),
        methods: methodOutlines(methodsOf(found), comments),
      }));
    }),
  );
  return classes.map(({ bases, ...own }) => {
    const lineage = new Set(bases);
    const ancestors = [];
    for (const name of lineage) {
      const ancestor = classes.find((candidate) => candidate.name === name && name !== own.name);
      if (ancestor !== undefined) ancestors.push(ancestor);
      for (const base of ancestor?.bases ?? []) lineage.add(base);
    }
    return { ...own, methods: [own, ...ancestors].flatMap(({ methods }) => methods) };
  });
}

/** The classes that the student's code declares, with their methods. */
export function classesOf(submission: Submission): Promise<ClassOutline[]> {
  return submission.once("classes", () => readClasses(submission));
}
