import { expect, it } from "vitest";
import { List } from "./List.ts";

type Method = "insertAfter" | "insertBefore";

/* Makes one call on a fresh list of primes, and sums up what happened. */
function outcome(method: Method, key: number): string {
  const primes = new List<number>();
  primes.prepend(7);
  primes.prepend(5);
  primes.prepend(3);
  const answer = primes[method](key, 99);
  return `${answer} ${primes.getSize()} ${primes}`;
}

it("insertAfter first", () => expect(outcome("insertAfter", 3)).toBe("true 4 =3=99=5=7"));
it("insertAfter middle", () => expect(outcome("insertAfter", 5)).toBe("true 4 =3=5=99=7"));
it("insertAfter last", () => expect(outcome("insertAfter", 7)).toBe("true 4 =3=5=7=99"));
it("insertAfter missing", () => expect(outcome("insertAfter", 4)).toBe("false 3 =3=5=7"));

it("insertBefore first", () => expect(outcome("insertBefore", 3)).toBe("true 4 =99=3=5=7"));
it("insertBefore middle", () => expect(outcome("insertBefore", 5)).toBe("true 4 =3=99=5=7"));
it("insertBefore last", () => expect(outcome("insertBefore", 7)).toBe("true 4 =3=5=99=7"));
it("insertBefore missing", () => expect(outcome("insertBefore", 4)).toBe("false 3 =3=5=7"));

it("toString", () => {
  const squares = new List<number>();
  for (let side = 1; side <= 4; side++) squares.append(side * side);
  expect(squares.toString()).toBe("=1=4=9=16");
});
