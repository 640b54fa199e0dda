interface Node {
  key: number;
  left?: Node;
  right?: Node;
}

function withKey(node: Node | undefined, key: number): Node {
  if (node === undefined) return { key };
  if (key < node.key) node.left = withKey(node.left, key);
  else node.right = withKey(node.right, key);
  return node;
}

function withoutKey(node: Node | undefined, key: number): Node | undefined {
  if (node === undefined) return undefined;
  if (key === node.key) {
    if (node.left === undefined || node.right === undefined) return node.left ?? node.right;
    node.key = Math.min(...keysUnder(node.right));
    node.right = withoutKey(node.right, node.key);
  } else if (key < node.key) node.left = withoutKey(node.left, key);
  else node.right = withoutKey(node.right, key);
  return node;
}

function keysUnder(node: Node | undefined): number[] {
  return node === undefined ? [] : [...keysUnder(node.left), node.key, ...keysUnder(node.right)];
}

/** Right in every answer, but keys that come in order make it one long line. */
export class SearchTree {
  private root: Node | undefined;

  insert(key: number): boolean {
    if (this.contains(key)) return false;
    this.root = withKey(this.root, key);
    return true;
  }

  contains(key: number): boolean {
    let node = this.root;
    while (node !== undefined && node.key !== key) node = key < node.key ? node.left : node.right;
    return node !== undefined;
  }

  remove(key: number): boolean {
    const wasThere = this.contains(key);
    this.root = withoutKey(this.root, key);
    return wasThere;
  }

  inOrder(): number[] {
    return keysUnder(this.root);
  }
}
