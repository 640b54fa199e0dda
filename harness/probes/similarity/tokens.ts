import type { SyntaxNode } from "../../languages/syntax.ts";

export interface Token {
  /** Renaming and retyping change the text of a `name` or `literal`, but not of a `symbol`. */
  readonly kind: "symbol" | "name" | "literal" | "comment";
  readonly text: string;
  readonly start: number;
  readonly line: number;
  readonly endLine: number;
  /** Whether it is a name with an opening parenthesis after it. */
  readonly called: boolean;
}

// The grammars name their nodes by the same conventions, so these patterns serve every language.
const COMMENT = /comment$/;
const LITERAL = /^(template_|concatenated_|raw_)?string(_literal)?$|^char(acter)?_literal$|^number|integer|^float$/;
const NAME = /^(?!qualified|scoped|nested).*identifier$|^(primitive_type|sized_type_specifier|auto)$/;
const OPTIONAL_TYPES = new Set(["type_annotation", "type_arguments"]);

/** What can be added or taken away with little thought, and so says nothing about who wrote the code. */
const NOISE = new Set(["{", "}", "(", ")", ";", ",", ":", "const", "let", "var", "final", ""]);
const OPTIONAL_QUALIFIERS = new Set(["this", "self", "std"]);
const ACCESSORS = new Set([".", "->", "::"]);
const SYNONYMS = new Map([
  ["NULL", "null"],
  ["nullptr", "null"],
  ["===", "=="],
  ["!==", "!="],
]);

/** The tokens of a file, without the differences that a formatter or a search-and-replace makes. */
export function tokensOf(root: SyntaxNode, text: string): Token[] {
  const leaves = leavesOf(root, text);
  const isQualifier = (at: number) =>
    OPTIONAL_QUALIFIERS.has(leaves[at]?.text ?? "") && ACCESSORS.has(leaves[at + 1]?.text ?? "");

  return leaves.flatMap((leaf, at) => {
    if (NOISE.has(leaf.text) || isQualifier(at) || isQualifier(at - 1)) return [];
    const called = leaf.kind === "name" && leaves[at + 1]?.text === "(";
    return { ...leaf, text: SYNONYMS.get(leaf.text) ?? leaf.text, called };
  });
}

type Leaf = Omit<Token, "called">;

/** Walks with a cursor, since recursion would overflow on a deeply nested expression. */
function leavesOf(root: SyntaxNode, text: string): Leaf[] {
  const leaves: Leaf[] = [];
  const cursor = root.walk();
  try {
    for (;;) {
      const type = cursor.nodeType;
      if (!OPTIONAL_TYPES.has(type)) {
        const wholeKind = cursor.nodeIsNamed ? kindTakenWhole(type) : undefined;
        if (wholeKind === undefined && cursor.gotoFirstChild()) continue;
        const isDocstring = wholeKind === "literal" && standsAlone(cursor.currentNode);
        leaves.push({
          kind: isDocstring ? "comment" : (wholeKind ?? "symbol"),
          text: text.slice(cursor.startIndex, cursor.endIndex),
          start: cursor.startIndex,
          line: cursor.startPosition.row + 1,
          endLine: cursor.endPosition.row + 1,
        });
      }
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return leaves;
      }
    }
  } finally {
    cursor.delete();
  }
}

function kindTakenWhole(type: string): Token["kind"] | undefined {
  if (COMMENT.test(type)) return "comment";
  if (NAME.test(type)) return "name";
  return LITERAL.test(type) ? "literal" : undefined;
}

function standsAlone(literal: SyntaxNode): boolean {
  return literal.parent?.type === "expression_statement";
}
