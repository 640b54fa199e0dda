"""An AVL tree."""

from __future__ import annotations


class Node:
    def __init__(self, key: int) -> None:
        self.key = key
        self.height = 1
        self.children: list[Node | None] = [None, None]


def height(node: Node | None) -> int:
    return 0 if node is None else node.height


def measured(node: Node) -> Node:
    node.height = 1 + max(map(height, node.children))
    return node


def lifted(node: Node, side: int) -> Node:
    child = node.children[side]
    assert child is not None
    node.children[side] = child.children[1 - side]
    child.children[1 - side] = measured(node)
    return measured(child)


def balanced(node: Node) -> Node:
    for side, child in enumerate(node.children):
        if child is not None and child.height > height(node.children[1 - side]) + 1:
            if height(child.children[1 - side]) > height(child.children[side]):
                node.children[side] = lifted(child, 1 - side)
            return lifted(node, side)
    return measured(node)


def with_key(node: Node | None, key: int) -> Node:
    if node is None:
        return Node(key)
    side = key > node.key
    node.children[side] = with_key(node.children[side], key)
    return balanced(node)


def without_key(node: Node | None, key: int) -> Node | None:
    assert node is not None
    side = key >= node.key
    if key == node.key:
        left, successor = node.children
        if left is None or successor is None:
            return left or successor
        while (smaller := successor.children[0]) is not None:
            successor = smaller
        node.key = key = successor.key
    node.children[side] = without_key(node.children[side], key)
    return balanced(node)


def keys_under(node: Node | None) -> list[int]:
    return [] if node is None else [*keys_under(node.children[0]), node.key, *keys_under(node.children[1])]


class SearchTree:
    def __init__(self) -> None:
        self.root: Node | None = None

    def insert(self, key: int) -> bool:
        if self.contains(key):
            return False
        self.root = with_key(self.root, key)
        return True

    def contains(self, key: int) -> bool:
        node = self.root
        while node is not None and node.key != key:
            node = node.children[key > node.key]
        return node is not None

    def remove(self, key: int) -> bool:
        if not self.contains(key):
            return False
        self.root = without_key(self.root, key)
        return True

    def in_order(self) -> list[int]:
        return keys_under(self.root)
