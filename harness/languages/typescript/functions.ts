/** Changes a scratch copy so that the driver can call its functions, exported or not. */
import type { SourceFile } from "../../result/source.ts";
import { type Edit, edited } from "../files.ts";
import { closestAncestor, type FunctionOutline, type SyntaxNode, treeReader } from "../syntax.ts";
import type { Forms } from "./runtime/values.ts";
import { CALLABLE_TYPES, typescriptSyntax } from "./syntax.ts";

const RUNS_AS_IT_LOADS = /^(expression|if|for|for_in|while|do|switch|try)_statement$/;

/** A parameter's annotation says which form it takes. With none, the way that it is used does. */
export function formsOf(parameter: string, file: SourceFile): Forms {
  const [name] = /\w*/.exec(parameter) ?? [];
  const aliases = [...file.text.matchAll(/\b(?:type|interface)\s+(\w+)\s*(?:=[^;\n]*|\{[^}]*)/g)];
  const used = aliases.filter(([, alias = ""]) => parameter.split(/\W+/).includes(alias));
  const type = [parameter, ...used.map(([text]) => text)].join(" ");
  const isUsedAsMap =
    !parameter.includes(":") && new RegExp(`\\b${name}\\.(get|has|keys|values|entries)\\(`).test(file.text);
  return {
    bigint: /\bbigint\b/i.test(type),
    map: /Map\s*</.test(type) || isUsedAsMap,
    setAsArray: /\[\]|Array\s*</.test(type) && !/Set\s*</.test(type),
    undefined: /\?|\bundefined\b/.test(type) && !/\bnull\b/.test(type),
  };
}

function runsNow(node: SyntaxNode, types: string[]): boolean {
  return node.descendantsOfType(types).some((found) => closestAncestor(found, CALLABLE_TYPES) === undefined);
}

/** A try-out or a question at the top of a file must not keep what comes after it from being defined. */
function guards(statement: SyntaxNode): Edit[] {
  const around = (node: SyntaxNode, before: string, after: string): Edit[] => [
    { start: node.startIndex, end: node.startIndex, text: before },
    { start: node.endIndex, end: node.endIndex, text: after },
  ];
  const waits = (node: SyntaxNode): boolean => runsNow(node, ["await"]);
  if (RUNS_AS_IT_LOADS.test(statement.type)) {
    const isIdle = waits(statement) || /^console\.\w+\(/.test(statement.text);
    return around(statement, isIdle ? "if (false) {" : "try {", isIdle ? "}" : "} catch {}");
  }
  const declarators = statement.type.endsWith("_declaration") ? statement.namedChildren : [];
  return declarators.flatMap((declarator) => {
    const value = declarator.type === "variable_declarator" ? declarator.childForFieldName("value") : null;
    if (value === null || !runsNow(value, ["call_expression"])) return [];
    if (waits(value)) return /\bimport\(/.test(value.text) ? [] : around(value, "true ? [] : (", ")");
    return around(value, "(() => { try { return (", "); } catch { return []; } })()");
  });
}

/** `offered` are the definitions in this file, by the spec's name for each. */
export async function offering(file: SourceFile, offered: readonly [string, FunctionOutline][]): Promise<SourceFile> {
  const offers = offered.map(([id, { name, owner, parameters }]) => {
    const holder = `(${owner}.${name} ? ${owner} : new ${owner}())`;
    const found = owner === undefined ? name : `(...args) => ${holder}.${name}(...args)`;
    const forms = JSON.stringify(parameters.map((parameter) => formsOf(parameter, file)));
    return `globalThis.fairmark.offer(${JSON.stringify(id)}, () => ${found}, ${forms});`;
  });
  const readTree = await treeReader(typescriptSyntax);
  const { text } = edited(
    file,
    readTree(file.text, (root) => (root.hasError ? [] : root.namedChildren.flatMap(guards))),
  );
  return { path: file.path, text: offers.join("") + text.replace(/^#!/, "//") };
}
