import type { SyntaxNode } from "../../languages/syntax.ts";
import { type Span, spanOf } from "./spans.ts";

/** Every node that the parser could not place or had to invent. */
export function errorsIn(root: SyntaxNode): SyntaxNode[] {
  const errors: SyntaxNode[] = [];
  const waiting = [root];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    const erring = node.children.filter((child) => child.hasError);
    // An invented line break has no node of its own, and shows only on its parent.
    if (node.isError || (node.hasError && erring.length === 0)) errors.push(node);
    for (const child of erring) waiting.push(child);
  }
  return errors;
}

/** A macro that takes a block, such as `SECTION("empty") { … }`, is read as a call that lacks its semicolon. */
function isBlockMacro(error: SyntaxNode): boolean {
  return error.isMissing && error.type === ";" && error.parent?.nextSibling?.firstChild?.type === "{";
}

export function parsesCleanly(root: SyntaxNode): boolean {
  return errorsIn(root).every(isBlockMacro);
}

function isBrace(node: SyntaxNode): boolean {
  return node.type === "{" || node.type === "}";
}

function losesBrace(error: SyntaxNode): boolean {
  if (error.isMissing) return isBrace(error);
  const isOneLine = error.startPosition.row === error.endPosition.row;
  const opened = error.children.filter((child) => child.type === "{").length;
  const closed = error.children.filter((child) => child.type === "}").length;
  return opened !== closed || (opened > 0 && !isOneLine);
}

function isInOneLineStatement(error: SyntaxNode): boolean {
  for (let node = error.parent; node !== null; node = node.parent) {
    if (node.startPosition.row !== node.endPosition.row) return false;
    if (node.lastChild?.type === ";") return !node.lastChild.isMissing;
  }
  return false;
}

/** The parts of a file whose nesting is the parser's guess. A lost brace changes the nesting of everything. */
export function doubtfulSpans(root: SyntaxNode): Span[] {
  const errors = errorsIn(root);
  if (errors.some(losesBrace)) return [spanOf(root)];
  // A lost semicolon, or a macro's odd argument, leaves the nesting as it was.
  return errors.filter((error) => !error.isMissing && !isInOneLineStatement(error)).map((error) => spanOf(error));
}
