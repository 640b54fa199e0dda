import { expect, test } from "vitest";
import { AmidaBoard } from "./AmidaBoard.ts";

test("lines come and go", () => {
  const amida = new AmidaBoard();
  amida.addLine();
  expect(amida.numLines()).toBe(1);
  expect(amida.removeLine()).toBe(true);
  expect(amida.numLines()).toBe(0);
  expect(amida.removeLine()).toBe(false);
});
