import { describe, expect, it } from "vitest";
import { List } from "./List.ts";

function makeFruit(): List<string> {
  const fruit: List<string> = new List<string>();
  fruit.append("fig");
  fruit.append("kiwi");
  fruit.append("plum");
  return fruit;
}

function checkSuccess(result: boolean, fruit: List<string>, text: string): void {
  expect(result).toEqual(true);
  expect(fruit.getSize()).toEqual(4);
  expect(fruit.toString()).toEqual(text);
}

describe("insertAfter", function () {
  it("should work for the first fruit", function () {
    const fruit = makeFruit();
    checkSuccess(fruit.insertAfter("fig", "lime"), fruit, "=fig=lime=kiwi=plum");
  });
  it("should work for the middle fruit", function () {
    const fruit = makeFruit();
    checkSuccess(fruit.insertAfter("kiwi", "lime"), fruit, "=fig=kiwi=lime=plum");
  });
  it("should work for the last fruit", function () {
    const fruit = makeFruit();
    checkSuccess(fruit.insertAfter("plum", "lime"), fruit, "=fig=kiwi=plum=lime");
  });
});

describe("insertBefore", function () {
  it("should work for the first fruit", function () {
    const fruit = makeFruit();
    checkSuccess(fruit.insertBefore("fig", "date"), fruit, "=date=fig=kiwi=plum");
  });
  it("should work for the middle fruit", function () {
    const fruit = makeFruit();
    checkSuccess(fruit.insertBefore("kiwi", "date"), fruit, "=fig=date=kiwi=plum");
  });
  it("should work for the last fruit", function () {
    const fruit = makeFruit();
    checkSuccess(fruit.insertBefore("plum", "date"), fruit, "=fig=kiwi=date=plum");
  });
});

describe("toString", function () {
  it("should show all the fruit", function () {
    expect(makeFruit().toString()).toEqual("=fig=kiwi=plum");
  });
});
