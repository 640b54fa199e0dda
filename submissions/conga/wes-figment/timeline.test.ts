import { expect, test } from "vitest";
import { List } from "./List.ts";

/** A list of years that can check itself. */
class Timeline {
  readonly years = new List<number>();

  constructor() {
    this.years.append(1950);
    this.years.prepend(1900);
    this.years.append(2000);
  }

  shouldBe(...expected: number[]): void {
    expect(this.years.getSize()).toBe(expected.length);
    expect(this.years.toString()).toBe("=" + expected.join("="));
    expect(this.years.getLast()).toBe(expected.pop());
  }
}

test("insertAfter on a timeline", () => {
  const timeline = new Timeline();
  expect(timeline.years.insertAfter(1066, 1067), "unknown year").toBe(false);
  timeline.shouldBe(1900, 1950, 2000);
  for (const year of [1900, 1950, 2000]) {
    expect(timeline.years.insertAfter(year, year + 5), `year ${year}`).toBe(true);
  }
  timeline.shouldBe(1900, 1905, 1950, 1955, 2000, 2005);
});

test("insertBefore on a timeline", () => {
  const timeline = new Timeline();
  expect(timeline.years.insertBefore(1066, 1065), "unknown year").toBe(false);
  timeline.shouldBe(1900, 1950, 2000);
  for (const year of [1900, 1950, 2000]) {
    expect(timeline.years.insertBefore(year, year - 5), `year ${year}`).toBe(true);
  }
  timeline.shouldBe(1895, 1900, 1945, 1950, 1995, 2000);
});

test("toString of a timeline", () => {
  expect(new Timeline().years.toString()).toBe("=1900=1950=2000");
});
