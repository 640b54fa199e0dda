import { assert, test } from "vitest";
import { List } from "./List.ts";

const spell = (word: string): List<string> => {
  const letters = new List<string>();
  for (const letter of word) letters.append(letter);
  return letters;
};

const reads = (letters: List<string>, word: string): void => {
  assert.strictEqual(`${letters}`, word.replace(/./g, "=$&"));
  assert.strictEqual(letters.getSize(), word.length);
};

test("insertAfter spells new words", () => {
  const word = spell("cat");
  assert.isFalse(word.insertAfter("z", "o"));
  reads(word, "cat");
  assert.isTrue(word.insertAfter("c", "h"));
  reads(word, "chat");
  assert.isTrue(word.insertAfter("a", "r"));
  reads(word, "chart");
  assert.isTrue(word.insertAfter("t", "s"));
  reads(word, "charts");
});

test("insertBefore spells new words", () => {
  const word = spell("lit");
  assert.isFalse(word.insertBefore("z", "o"));
  reads(word, "lit");
  assert.isTrue(word.insertBefore("l", "s"));
  reads(word, "slit");
  assert.isTrue(word.insertBefore("t", "n"));
  reads(word, "slint");
  assert.isTrue(word.insertBefore("l", "p"));
  reads(word, "splint");
});

test("toString", () => assert.strictEqual(spell("dog").toString(), "=d=o=g"));
