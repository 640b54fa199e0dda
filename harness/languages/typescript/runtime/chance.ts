/** The same random numbers on every run. */
import { createRequire, syncBuiltinESMExports } from "node:module";

/** Numbers from 0 up to 1. Each is a hash of a counter, so seeds that are close give numbers that are not. */
export function seededRandom(seed: number): () => number {
  const mixed = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return twice ^ (twice >>> 16);
  };
  let state = mixed(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mixed(state) >>> 0) / 2 ** 32;
  };
}

/** node:crypto is slow to load, and so is changed only for code that names it. */
export function seedChance(seed: number, usesCrypto: boolean): void {
  const random = seededRandom(seed);
  Math.random = random;
  if (!usesCrypto) return;
  const below = (bound: number): number => Math.floor(random() * bound);
  const randomInt = (from: number, to?: number): number => (to === undefined ? below(from) : from + below(to - from));
  const getRandomValues = <View extends ArrayBufferView>(view: View): View => {
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    for (const index of bytes.keys()) bytes[index] = below(256);
    return view;
  };
  const randomUUID = (): string => "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replaceAll("x", () => below(16).toString(16));
  const crypto = createRequire("/")("node:crypto");
  Object.assign(crypto.webcrypto, { getRandomValues, randomUUID });
  for (const [name, seeded] of Object.entries({
    randomInt,
    randomBytes: (size: number) => getRandomValues(Buffer.alloc(size)),
  })) {
    const real = Reflect.get(crypto, name);
    const call = (...args: [number, number?]): unknown =>
      typeof args.at(-1) === "function" ? real(...args) : seeded(...args);
    Object.assign(crypto, { [name]: call });
  }
  Object.assign(crypto, { randomUUID });
  syncBuiltinESMExports();
}
