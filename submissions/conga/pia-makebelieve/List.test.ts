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
