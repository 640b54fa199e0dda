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

/** Checks the order, the size and both ends. */
function expectItems(list: List<string>, names: string[]): void {
  expect(list.toString()).toBe(names.map((name) => `=${name}`).join(""));
  expect(list.getSize()).toBe(names.length);
  if (names.length > 0) {
    expect(list.getFirst()).toBe(names[0]);
    expect(list.getLast()).toBe(names.at(-1));
  }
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

describe("insertAfter", () => {
  test("adds behind the first item", () => {
    const list = listOf("Ann", "Bob", "Cat");
    expect(list.insertAfter("Ann", "Don")).toBe(true);
    expectItems(list, ["Ann", "Don", "Bob", "Cat"]);
  });

  test("adds behind a middle item", () => {
    const list = listOf("Ann", "Bob", "Cat");
    expect(list.insertAfter("Bob", "Don")).toBe(true);
    expectItems(list, ["Ann", "Bob", "Don", "Cat"]);
  });

  test("adds behind the last item, and append then carries on", () => {
    const list = listOf("Ann", "Bob", "Cat");
    expect(list.insertAfter("Cat", "Don")).toBe(true);
    expectItems(list, ["Ann", "Bob", "Cat", "Don"]);
    list.append("Eve");
    expectItems(list, ["Ann", "Bob", "Cat", "Don", "Eve"]);
  });

  test("works on a list of one", () => {
    const list = listOf("Ann");
    expect(list.insertAfter("Ann", "Don")).toBe(true);
    expectItems(list, ["Ann", "Don"]);
  });

  test("uses only the first of equal targets", () => {
    const list = listOf("Ann", "Bob", "Cat", "Bob");
    expect(list.insertAfter("Bob", "Don")).toBe(true);
    expectItems(list, ["Ann", "Bob", "Don", "Cat", "Bob"]);
  });

  test("changes nothing when the target is absent", () => {
    const list = listOf("Ann", "Bob", "Cat");
    expect(list.insertAfter("Zed", "Don")).toBe(false);
    expectItems(list, ["Ann", "Bob", "Cat"]);
  });

  test("leaves an empty list empty", () => {
    const list = new List<string>();
    expect(list.insertAfter("Ann", "Don")).toBe(false);
    expectItems(list, []);
  });
});

describe("insertBefore", () => {
  test("adds ahead of the first item", () => {
    const list = listOf("Ann", "Bob", "Cat");
    expect(list.insertBefore("Ann", "Don")).toBe(true);
    expectItems(list, ["Don", "Ann", "Bob", "Cat"]);
  });

  test("adds ahead of a middle item", () => {
    const list = listOf("Ann", "Bob", "Cat");
    expect(list.insertBefore("Bob", "Don")).toBe(true);
    expectItems(list, ["Ann", "Don", "Bob", "Cat"]);
  });

  test("adds ahead of the last item, and append then carries on", () => {
    const list = listOf("Ann", "Bob", "Cat");
    expect(list.insertBefore("Cat", "Don")).toBe(true);
    expectItems(list, ["Ann", "Bob", "Don", "Cat"]);
    list.append("Eve");
    expectItems(list, ["Ann", "Bob", "Don", "Cat", "Eve"]);
  });

  test("works on a list of one", () => {
    const list = listOf("Ann");
    expect(list.insertBefore("Ann", "Don")).toBe(true);
    expectItems(list, ["Don", "Ann"]);
  });

  test("uses only the first of equal targets", () => {
    const list = listOf("Ann", "Bob", "Cat", "Bob");
    expect(list.insertBefore("Bob", "Don")).toBe(true);
    expectItems(list, ["Ann", "Don", "Bob", "Cat", "Bob"]);
  });

  test("changes nothing when the target is absent", () => {
    const list = listOf("Ann", "Bob", "Cat");
    expect(list.insertBefore("Zed", "Don")).toBe(false);
    expectItems(list, ["Ann", "Bob", "Cat"]);
  });

  test("leaves an empty list empty", () => {
    const list = new List<string>();
    expect(list.insertBefore("Ann", "Don")).toBe(false);
    expectItems(list, []);
  });
});

describe("toString", () => {
  test("puts = before each item", () => {
    expect(listOf("Ann", "Bob", "Cat").toString()).toBe("=Ann=Bob=Cat");
    expect(listOf("Ann").toString()).toBe("=Ann");
  });

  test("gives no text for an empty list", () => {
    expect(new List<string>().toString()).toBe("");
  });

  test("works for numbers", () => {
    expect(listOf(10, 0, -2).toString()).toBe("=10=0=-2");
  });

  test("leaves the list as it was", () => {
    const list = listOf("Ann", "Bob");
    expect(`[${list}|${list}]`).toBe("[=Ann=Bob|=Ann=Bob]");
  });
});
