import { expect, test } from "vitest";
import { AmidaBoard } from "./AmidaBoard.ts";

// TODO: test every method of the board, the small ones first.
test("a board can be made", () => {
  expect(new AmidaBoard()).toBeInstanceOf(AmidaBoard);
});
