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

describe("the new operations", () => {
  const flag = (): List<string> => listOf("red", "white", "blue");
  const state = (colours: List<string>) => ({ text: colours.toString(), size: colours.getSize() });

  const after = {
    red: "=red=gold=white=blue",
    white: "=red=white=gold=blue",
    blue: "=red=white=blue=gold",
  };
  for (const [colour, text] of Object.entries(after)) {
    test(`insertAfter ${colour}`, () => {
      const colours = flag();
      expect(colours.insertAfter(colour, "gold")).toBeTruthy();
      expect(state(colours)).toEqual({ text, size: 4 });
    });
  }

  const before = {
    red: "=teal=red=white=blue",
    white: "=red=teal=white=blue",
    blue: "=red=white=teal=blue",
  };
  for (const [colour, text] of Object.entries(before)) {
    test(`insertBefore ${colour}`, () => {
      const colours = flag();
      expect(colours.insertBefore(colour, "teal")).toBeTruthy();
      expect(state(colours)).toEqual({ text, size: 4 });
    });
  }

  for (const method of ["insertAfter", "insertBefore"] as const) {
    test(`${method} a missing colour`, () => {
      const colours = flag();
      expect(colours[method]("pink", "grey")).toBeFalsy();
      expect(state(colours)).toEqual({ text: "=red=white=blue", size: 3 });
    });
  }

  test("toString", () => {
    expect(flag().toString()).toEqual("=red=white=blue");
  });
});
