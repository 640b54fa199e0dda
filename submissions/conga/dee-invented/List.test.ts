import { describe, expect, test } from "vitest";
import { List } from "./List.ts";

/** Builds a list of the given items. */
function listOf<T>(...items: T[]): List<T> {
  const list = new List<T>();
  for (const item of items) {
    list.append(item);
  }
  return list;
}

describe("the ends of a list", () => {
  test("an empty list has no items to give", () => {
    const list = new List<string>();
    expect(list.getSize()).toBe(0);
    expect(() => list.getFirst()).toThrow(RangeError);
    expect(() => list.getLast()).toThrow(RangeError);
  });

  test("append adds at the end", () => {
    const list = listOf("Ann", "Bob");
    list.append("Cat");
    expect(list.getSize()).toBe(3);
    expect(list.getFirst()).toBe("Ann");
    expect(list.getLast()).toBe("Cat");
  });

  test("prepend adds at the front", () => {
    const list = new List<string>();
    list.prepend("Bob");
    list.prepend("Ann");
    expect(list.getSize()).toBe(2);
    expect(list.getFirst()).toBe("Ann");
    expect(list.getLast()).toBe("Bob");
  });
});

test("insertAfter", () => {
  const tens = listOf(10, 20, 30);
  expect(tens.insertAfter(10, 11)).toBe(true);
  expect(tens.insertAfter(20, 21)).toBe(true);
  expect(tens.insertAfter(30, 31)).toBe(true);
  expect(tens.toString()).toBe("=10=11=20=21=30=31");
  expect(tens.getSize()).toBe(6);
  expect(tens.insertAfter(40, 41)).toBe(false);
  expect(tens.toString()).toBe("=10=11=20=21=30=31");
  expect(tens.getSize()).toBe(6);
});

test("insertBefore", () => {
  const tens = listOf(10, 20, 30);
  expect(tens.insertBefore(10, 9)).toBe(true);
  expect(tens.insertBefore(20, 19)).toBe(true);
  expect(tens.insertBefore(30, 29)).toBe(true);
  expect(tens.toString()).toBe("=9=10=19=20=29=30");
  expect(tens.getSize()).toBe(6);
  expect(tens.insertBefore(40, 39)).toBe(false);
  expect(tens.toString()).toBe("=9=10=19=20=29=30");
  expect(tens.getSize()).toBe(6);
});

test("toString", () => {
  expect(listOf(10, 20, 30).toString()).toBe("=10=20=30");
});
