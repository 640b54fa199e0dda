/** Makes a starter from the model answer: the heads of what students write, with their comments, and no more. */
import fs from "node:fs";
import path from "node:path";
import { type SyntaxNode, treeReader } from "../../languages/syntax.ts";
import type { SourceFile } from "../../result/source.ts";
import { packageRoot } from "../../sandbox/package-root.ts";
import { isConstructor, type ModelAnswer, mentions, type Routine } from "./model-answer.ts";
import { isInternal } from "./signature.ts";

/** None of these passes a check, not even one that expects an exception. */
const STUBS: Readonly<Record<string, string>> = {
  python: "raise NotImplementedError",
  typescript: 'throw new Error("not implemented");',
  java: 'throw new UnsupportedOperationException("not implemented");',
  cpp: 'throw std::logic_error("not implemented");',
  c: "abort(); /* not implemented */",
};
const NEEDED: Readonly<Record<string, string>> = { c: "#include <stdlib.h>", cpp: "#include <stdexcept>" };
/** A field, or in C++ a base class, without whose value an empty constructor would not compile. */
const MUST_BE_SET: Readonly<Record<string, RegExp>> = {
  java: /\bfinal [^=(){};]*;/,
  cpp: /(^|[;:{])\s*(const [\w:<>]+ |[\w:<>]+ ?& ?)\w+;|\b(class|struct) \w+\s*:/m,
};
/** Of what stands outside any function or class, only these are sure to give nothing away. */
const DECLARATIVE =
  /^(\w*import|package|using|preproc|type_|\w+_specifier|(interface|enum|record|class)_declaration|class_definition|decorated_definition|template_declaration|#|;)/;
const CONSTANT = /^[\w\s]*\b[A-Z][A-Z\d_]+\s*(:\s*\w+\s*)?=\s*(-?[\d.]+|'.'|"[^"\n]*");?$/;
const EXPORTED_TYPE = /^export (interface|type|enum)\b/;

interface Cut {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

function stubOf(answer: ModelAnswer, routine: Routine, text: string): string {
  const { id } = answer.language;
  const margin = /[ \t]*$/.exec(text.slice(0, routine.start))?.[0] ?? "";
  const inner = `\n${margin}${/\n\t/.test(text) ? "\t" : id === "typescript" ? "  " : "    "}`;
  const internal = routine.params.filter((param) => isInternal(routine, param));
  const whole = internal.reduce((now, param) => now.replace(`, ${param.text}`, ""), routine.head);
  const mustSet = MUST_BE_SET[id]?.test(answer.code) === true;
  const head = id === "cpp" && isConstructor(routine) && !mustSet ? whole.replace(/\)\s*:(?!:).*/s, ")") : whole;
  const isPassive = (isConstructor(routine) && !(id === "java" && mustSet)) || routine.name.startsWith("~");
  // Without this call, a subclass does not compile.
  const [, chained] = (isConstructor(routine) && /^\{\s*((?:super|this)\([^;]*;)/.exec(routine.body)) || [];
  const statements = [chained, !isPassive && STUBS[id]].flatMap((it) => (it ? inner + it : []));
  if (id !== "python") return `${head} {${statements.join("")}\n${margin}}`;
  return [head, routine.docstring, isPassive ? "pass" : STUBS[id]].filter(Boolean).join(inner);
}

function cutsIn(answer: ModelAnswer, assigned: readonly Routine[], file: SourceFile, root: SyntaxNode): Cut[] {
  const inFile = answer.routines.filter((it) => it.file === file.path);
  // A class that has only constructors, such as a node, is a type. One with helpers is cut, and so are the fields that are of it.
  const isInType = ({ owner }: Routine): boolean =>
    owner !== undefined &&
    answer.routines.every((it) => it.owner !== owner || (isConstructor(it) && !assigned.includes(it)));
  const dropped = answer.routines
    .flatMap((it) => (isInType(it) ? [] : (it.owner ?? [])))
    .filter((name) => !assigned.some(({ owner, head }) => owner === name || mentions(head, name)));
  const described = [...assigned, ...answer.classes.filter(({ name }) => assigned.some((it) => it.owner === name))];
  const cutsBelow = (parent: SyntaxNode): Cut[] =>
    parent.children.flatMap((node): Cut[] => {
      const { startIndex: start, endIndex: end, type, text } = node;
      const within = inFile.filter((it) => start <= it.start && it.end <= end);
      const wanted = within.filter((it) => assigned.includes(it));
      const [first] = wanted;
      const isWhole = first?.start === start && /^;?\s*$/.test(file.text.slice(first.end, end));
      if (isWhole) return [{ start, end: first.end, text: stubOf(answer, first, file.text) }];
      if (first !== undefined) return cutsBelow(node);
      const isKept = /comment/.test(type)
        ? described.some(({ above }) => above.includes(text))
        : parent.id !== root.id || DECLARATIVE.test(type) || CONSTANT.test(text) || EXPORTED_TYPE.test(text);
      const isPrototype = type === "declaration" && assigned.some(({ name }) => text.includes(`${name}(`));
      const isOrphan = parent.id !== root.id && !/comment/.test(type) && dropped.some((name) => mentions(text, name));
      return (isKept && within.every(isInType) && !isOrphan) || isPrototype ? [] : [{ start, end, text: "" }];
    });
  return cutsBelow(root);
}

/** `assigned` are the functions and methods that students write. */
export async function starterOf(answer: ModelAnswer, assigned: readonly Routine[]): Promise<SourceFile[]> {
  const { syntax, id } = answer.language;
  const readTree = await treeReader(syntax);
  const isNeeded = (file: SourceFile): boolean =>
    assigned.some((it) => it.file === file.path) || !answer.routines.some((it) => it.file === file.path);
  return answer.sources.filter(isNeeded).map((file) => {
    const cuts = readTree(file.text, (root) => cutsIn(answer, assigned, file, root));
    const left = cuts.reduceRight((now, cut) => now.slice(0, cut.start) + cut.text + now.slice(cut.end), file.text);
    const needed = NEEDED[id] ?? "";
    const tidy = left
      .replaceAll(/[ \t]+$/gm, "")
      .replaceAll(/^;$/gm, "")
      .replaceAll(/\n{3,}/g, id === "python" ? "\n\n\n" : "\n\n")
      .replaceAll(/\n\n(?=\s*\})/g, "\n");
    return { path: file.path, text: `${`${tidy.includes(needed) ? "" : `${needed}\n`}${tidy.trim()}`}\n` };
  });
}

/** The language's usual one, under the name of the answer's main file. */
export function programStarter({ language, sources, routines }: ModelAnswer): SourceFile[] {
  const folder = path.join(packageRoot, "harness/languages", language.id, "template/starter");
  const usual = fs.readdirSync(folder).find((name) => /^main\./i.test(name)) ?? "";
  const name = routines.find((it) => it.name === "main")?.file ?? sources[0]?.path ?? usual;
  const text = fs
    .readFileSync(path.join(folder, usual), "utf8")
    .replace(/Asks for a name.*?greets it\./, "Reads its input from standard input.")
    .replace("class Main", `class ${path.parse(name).name}`);
  return [{ path: name, text }];
}
