import { expect, test } from "vitest";
import { CarouselFullError, CircularDoublyLinkedList, ListNode } from "./CircularDoublyLinkedList.ts";

/** Builds a ring of the letters, with room for five. The last is current. */
function ringOf(letters: string): CircularDoublyLinkedList<string> {
  const ring = new CircularDoublyLinkedList<string>(5);
  for (const letter of letters) {
    ring.add(letter, "right");
  }
  return ring;
}

/** Checks one lap to the right from the current node, and every link back. */
function expectRing(ring: CircularDoublyLinkedList<string>, letters: string): void {
  expect(ring.getSize()).toBe(letters.length);
  let node = ring.getCurrent();
  for (const letter of letters) {
    expect(node.getData()).toBe(letter);
    expect(node.getNext().getPrevious()).toBe(node);
    node = node.getNext();
  }
  expect(node).toBe(ring.getCurrent());
}

test("a node can change its data", () => {
  const node = new ListNode("a");
  node.setData("b");
  expect(node.getData()).toBe("b");
});

test("adds on either side", () => {
  const ring = ringOf("abc");
  ring.add("x", "left");
  expectRing(ring, "xcab");
  ring.add("y", "right");
  expectRing(ring, "ycabx");
});

test("moves wrap round", () => {
  const ring = ringOf("abc");
  ring.moveRight();
  expectRing(ring, "abc");
  ring.moveLeft();
  expectRing(ring, "cab");
});

test("removing moves left until the ring is empty", () => {
  const ring = ringOf("abc");
  expect(ring.remove()).toBe("c");
  expectRing(ring, "ba");
  ring.remove();
  expectRing(ring, "a");
  ring.remove();
  expect(() => ring.getCurrent()).toThrow(RangeError);
  expect(() => ring.remove()).toThrow(RangeError);
});

test("a full ring refuses until a node is removed", () => {
  const ring = ringOf("abcde");
  expect(() => ring.add("x")).toThrow(CarouselFullError);
  expectRing(ring, "eabcd");
  ring.remove();
  ring.add("x");
  expectRing(ring, "xabcd");
});
