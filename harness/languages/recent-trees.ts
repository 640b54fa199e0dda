import type { Node, Parser, Tree } from "web-tree-sitter";

/** Parses `text` and lends its tree to `read`. Nodes are freed afterwards, so `read` must return plain data. */
export type ReadTree = <T>(text: string, read: (root: Node) => T) => T;

/** Room for the files of one submission. */
const MOST_CHARACTERS = 100_000;

/** Style, copying and the builds each read the same files, so the latest trees are kept. */
export function keepingRecentTrees(parser: Parser): ReadTree {
  const trees = new Map<string, Tree>();
  let characters = 0;
  let openReads = 0;

  const freeOldest = (): void => {
    for (const [text, tree] of trees) {
      if (characters <= MOST_CHARACTERS) return;
      tree.delete();
      trees.delete(text);
      characters -= text.length;
    }
  };

  return (text, read) => {
    const tree = trees.get(text) ?? parser.parse(text);
    if (tree === null) throw new Error("the parser gave no tree");
    if (!trees.delete(text)) characters += text.length;
    trees.set(text, tree);
    openReads++;
    try {
      return read(tree.rootNode);
    } finally {
      // A read within a read must not free the outer one's nodes.
      if (--openReads === 0) freeOldest();
    }
  };
}
