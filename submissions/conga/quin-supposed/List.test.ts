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

interface Step {
  beside: string;
  add: string;
  works: boolean;
  tune: string;
}

/** Plays the steps in turn on one scale, checking it after each. */
function play(steps: Step[], insert: (scale: List<string>, step: Step) => boolean): void {
  const scale = listOf("re", "fa", "la");
  for (const step of steps) {
    expect(insert(scale, step)).toBe(step.works);
    expect(`${scale}`).toBe(step.tune);
    expect(step.tune.split("=")).toHaveLength(scale.getSize() + 1);
  }
}

test("insertAfter fills in a scale", () => {
  const steps: Step[] = [
    { beside: "la", add: "ti", works: true, tune: "=re=fa=la=ti" },
    { beside: "hum", add: "do", works: false, tune: "=re=fa=la=ti" },
    { beside: "fa", add: "so", works: true, tune: "=re=fa=so=la=ti" },
    { beside: "re", add: "mi", works: true, tune: "=re=mi=fa=so=la=ti" },
  ];
  play(steps, (scale, { beside, add }) => scale.insertAfter(beside, add));
});

test("insertBefore fills in a scale", () => {
  const steps: Step[] = [
    { beside: "la", add: "so", works: true, tune: "=re=fa=so=la" },
    { beside: "hum", add: "ti", works: false, tune: "=re=fa=so=la" },
    { beside: "fa", add: "mi", works: true, tune: "=re=mi=fa=so=la" },
    { beside: "re", add: "do", works: true, tune: "=do=re=mi=fa=so=la" },
  ];
  play(steps, (scale, { beside, add }) => scale.insertBefore(beside, add));
});

test("toString writes out a chord", () => {
  const chord = listOf("do", "mi", "so");
  expect(`${chord}`).toBe("=do=mi=so");
});
