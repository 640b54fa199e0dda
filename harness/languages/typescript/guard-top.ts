/** Lets a module be loaded for what it defines, whatever it tries out or asks as it loads. */
import type { SourceFile } from "../../result/source.ts";
import { type Edit, edited } from "../files.ts";
import { closestAncestor, type SyntaxNode, treeReader } from "../syntax.ts";
import { CALLABLE_TYPES, typescriptSyntax } from "./syntax.ts";

const RUNS_AS_IT_LOADS = /^(expression|if|for|for_in|while|do|switch|try)_statement$/;

interface Loading {
  readonly mayAsk: boolean;
  readonly prints: boolean;
}

function runsNow(node: SyntaxNode, types: string[]): boolean {
  return node.descendantsOfType(types).some((found) => closestAncestor(found, CALLABLE_TYPES) === undefined);
}

/**
 * A try-out or a question at the top of a file must not keep what comes after it from being defined. What waits is left
 * out if it `mayAsk`, and what only prints unless it `prints`.
 */
function guards(statement: SyntaxNode, { mayAsk, prints }: Loading): Edit[] {
  const around = (node: SyntaxNode, before: string, after: string): Edit[] => [
    { start: node.startIndex, end: node.startIndex, text: before },
    { start: node.endIndex, end: node.endIndex, text: after },
  ];
  const waits = (node: SyntaxNode): boolean => runsNow(node, ["await"]);
  if (RUNS_AS_IT_LOADS.test(statement.type)) {
    const isIdle = (mayAsk && waits(statement)) || (!prints && /^console\.\w+\(/.test(statement.text));
    return around(statement, isIdle ? "if (false) {" : "try {", isIdle ? "}" : "} catch {}");
  }
  const declarators = statement.type.endsWith("_declaration") ? statement.namedChildren : [];
  return declarators.flatMap((declarator) => {
    const value = declarator.type === "variable_declarator" ? declarator.childForFieldName("value") : null;
    if (value === null || !runsNow(value, ["call_expression"])) return [];
    if (waits(value)) return !mayAsk || /\bimport\(/.test(value.text) ? [] : around(value, "true ? [] : (", ")");
    return around(value, "(() => { try { return (", "); } catch { return []; } })()");
  });
}

export async function withGuardedTop(file: SourceFile, loading: Loading): Promise<SourceFile> {
  const readTree = await treeReader(typescriptSyntax);
  return edited(
    file,
    readTree(file.text, (root) => (root.hasError ? [] : root.namedChildren.flatMap((it) => guards(it, loading)))),
  );
}
