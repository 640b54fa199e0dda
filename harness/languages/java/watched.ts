/** A copy of Java code in which arithmetic throws where it would overflow. */
import type { SourceFile } from "../../result/source.ts";
import type { Work } from "../language.ts";
import { type SyntaxNode, treeReader } from "../syntax.ts";
import { javaSyntax } from "./syntax.ts";

const METHODS: Readonly<Record<string, string>> = { "+": "add", "-": "subtract", "*": "multiply" };
/** What stands in these may have to be a constant. */
const LEFT_ALONE = /^(field_declaration|switch_label|annotation)$/;

/** `add(a, b)` gives the sum, and `addTo(a, b)` gives `b`, for `a += addTo(a, b)`. */
function helperClass(name: string): string {
  const numeric = Object.entries(METHODS).flatMap(([sign, method]) =>
    ["int", "long", "float", "double"].map((type) => {
      const result = /int|long/.test(type) ? `Math.${method}Exact(a, b)` : `a ${sign} b`;
      const head = `static ${type} ${method}`;
      const params = `(${type} a, ${type} b)`;
      return `${head}${params} { return ${result}; } ${head}To${params} { ${method}(a, b); return b; }`;
    }),
  );
  const joins = ["String a, Object b", "Object a, String b", "String a, String b"].map(
    (params) => `static String add(${params}) { return a + b; }`,
  );
  const appends = "static Object addTo(String a, Object b) { return b; }";
  return `\nfinal class ${name} { ${[...numeric, ...joins, appends].join(" ")} }\n`;
}

function rewritten(node: SyntaxNode, text: string, helper: string): string {
  if (LEFT_ALONE.test(node.type) || node.childCount === 0) return node.text;
  const inner = (child: SyntaxNode): string => rewritten(child, text, helper);
  const [left, sign, right] = ["left", "operator", "right"].map((field) => node.childForFieldName(field));
  const method = METHODS[sign?.text.replace(/=$/, "") ?? ""];
  if (left && right && method !== undefined && node.descendantsOfType("identifier").length > 0) {
    if (node.type === "binary_expression") return `${helper}.${method}(${inner(left)}, ${inner(right)})`;
    // The target is read twice, so it must have no effect of its own.
    if (!/\+\+|--|[(=]/.test(left.text))
      return `${left.text} ${sign?.text} ${helper}.${method}To(${left.text}, ${inner(right)})`;
  }
  const starts = [node.startIndex, ...node.children.map(({ endIndex }) => endIndex)];
  const parts = node.children.map((child, at) => text.slice(starts[at], child.startIndex) + inner(child));
  return parts.join("") + text.slice(starts.at(-1), node.endIndex);
}

export async function watchedWork(work: Work): Promise<Work> {
  const readTree = await treeReader(javaSyntax);
  const sources = work.files.sources.map(({ path, text }, at): SourceFile => {
    if (!path.endsWith(".java")) return { path, text };
    const helper = `FairmarkExact${at}`;
    return { path, text: readTree(text, (root) => rewritten(root, text, helper)) + helperClass(helper) };
  });
  return { ...work, files: { ...work.files, sources } };
}
