import { expect, test } from "vitest";
import { keepingRecentTrees } from "./recent-trees.ts";

function reader() {
  const parsed = [];
  const parse = (text) => {
    const rootNode = { letter: text[0], isFreed: false };
    parsed.push(rootNode);
    return { rootNode, delete: () => Object.assign(rootNode, { isFreed: true }) };
  };
  return { parsed, read: keepingRecentTrees({ parse }) };
}

test("a text is parsed once, and the tree that was used longest ago is freed first", () => {
  const { parsed, read } = reader();
  for (const letter of "abac") read(letter.repeat(40_000), () => undefined);
  expect(parsed).toEqual([
    { letter: "a", isFreed: false },
    { letter: "b", isFreed: true },
    { letter: "c", isFreed: false },
  ]);
});

test("a tree is not freed while it is being read", () => {
  const { parsed, read } = reader();
  read("a".repeat(200_000), (root) => {
    read("b", () => undefined);
    expect(root.isFreed).toBe(false);
  });
  expect(parsed[0].isFreed).toBe(true);
});
