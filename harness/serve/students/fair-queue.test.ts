import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FairQueue } from "./fair-queue.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Each task lasts `ms`. `starts` has when each began. */
function queueOf(width) {
  const [starts, began] = [{}, Date.now()];
  const queue = new FairQueue(
    () => width,
    ({ name, ms }) => {
      starts[name] = Date.now() - began;
      return new Promise((resolve) => setTimeout(resolve, ms));
    },
  );
  const add = (name, ms) => queue.add({ owner: name[0], name, ms });
  return { starts, add, placeOf: (wanted) => queue.placeOf(({ name }) => name === wanted) };
}

test("a flood from one student goes behind everyone else, and each is told their true place", async () => {
  const { starts, add, placeOf } = queueOf(1);
  for (const name of ["a1", "a2", "a3", "b1", "c1"]) add(name, 100);
  expect(["a1", "b1", "c1", "a2", "a3"].map(placeOf)).toEqual([undefined, 1, 2, 3, 4]);
  await vi.runAllTimersAsync();
  expect(starts).toEqual({ a1: 0, b1: 100, c1: 200, a2: 300, a3: 400 });
});

test("one student never has two places, though one is free", async () => {
  const { starts, add } = queueOf(2);
  for (const name of ["a1", "a2"]) add(name, 100);
  await vi.runAllTimersAsync();
  expect(starts).toEqual({ a1: 0, a2: 100 });
});

test("an endless loop holds its place for 3 s, and only so many run beside the others", async () => {
  const { starts, add } = queueOf(1);
  for (const [name, ms] of Object.entries({ a1: 60_000, b1: 100, c1: 90_000, d1: 100 })) add(name, ms);
  await vi.runAllTimersAsync();
  expect(starts).toEqual({ a1: 0, b1: 3000, c1: 3100, d1: 60_000 });
});

test("after a long run, a student stands behind those who come a little later", async () => {
  const { starts, add } = queueOf(1);
  add("a1", 2000);
  add("b1", 1000);
  await vi.advanceTimersByTimeAsync(2100);
  add("a2", 100);
  await vi.advanceTimersByTimeAsync(100);
  add("c1", 100);
  await vi.runAllTimersAsync();
  expect(starts).toMatchObject({ c1: 3000, a2: 3100 });
});
