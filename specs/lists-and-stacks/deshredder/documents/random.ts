/** Gives a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48_271;
/** Small seeds start with small numbers. */
const WARM_UP = 3;

/** The Lehmer generator. It is our own so that no upgrade of a library can change the committed documents. */
export function seededRandom(seed: number): Random {
  let state = (Math.abs(Math.trunc(seed)) % (MODULUS - 1)) + 1;
  const random: Random = (limit) => {
    state = (state * MULTIPLIER) % MODULUS;
    return Math.floor((state / MODULUS) * limit);
  };
  for (let turn = 0; turn < WARM_UP; turn++) random(1);
  return random;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result: T[] = [];
  for (const item of items) result.splice(random(result.length + 1), 0, item);
  return result;
}
