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

const DAYS = ["Mon", "Wed", "Fri"];

describe.each([
  { method: "insertAfter" as const, offset: 1 },
  { method: "insertBefore" as const, offset: 0 },
])("$method", ({ method, offset }) => {
  test("agrees with an array at every position", () => {
    DAYS.forEach((day, position) => {
      const week = listOf(...DAYS);
      const expected = [...DAYS];
      expected.splice(position + offset, 0, "Holiday");
      expect(week[method](day, "Holiday")).toStrictEqual(true);
      expect(week.toArray()).toStrictEqual(expected);
      expect(week.getSize()).toStrictEqual(expected.length);
    });
  });

  test("refuses an unknown day", () => {
    const week = listOf(...DAYS);
    expect(week[method]("Sun", "Holiday")).toStrictEqual(false);
    expect(week.toArray()).toStrictEqual(DAYS);
    expect(week.getSize()).toStrictEqual(DAYS.length);
  });
});
