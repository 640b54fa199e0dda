import { expect, test } from "vitest";
import { checkAgainstModel } from "./model.ts";

const step = (fc) => fc.integer({ min: 0, max: 9 });
const failsOnFiveAfterThree = async (steps) => {
  const isWrong = steps.some((first, at) => first >= 3 && steps.slice(at + 1).some((second) => second >= 5));
  return isWrong ? [{ message: steps.join(" ") }] : [];
};

test("a failure is shrunk to the shortest steps that show it", async () => {
  expect(await checkAgainstModel({ seed: 1, step, play: failsOnFiveAfterThree })).toEqual([{ message: "3 5" }]);
});

test("one seed gives the same steps every time, and another gives others", async () => {
  const played = async (seed) => {
    const all = [];
    await checkAgainstModel({ seed, step, play: async (steps) => all.push(steps) && [] });
    return all;
  };
  expect(await played(1)).toEqual(await played(1));
  expect(await played(1)).not.toEqual(await played(2));
});

test("an error of the grader's is passed on, and not taken for the student's", async () => {
  await expect(
    checkAgainstModel({ seed: 1, step, play: () => Promise.reject(new Error("disk full")) }),
  ).rejects.toThrow("disk full");
});
