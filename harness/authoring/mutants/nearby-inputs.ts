/** Inputs that are one step from those that a spec gives a program. */

const NUMBER = /-?\d+(\.\d+)?/g;
const WORD = /\p{L}+/gu;
/** Only the start of a large input is varied. */
const MOST_PLACES = 12;

function replaced(text: string, pattern: RegExp, others: (found: string) => readonly string[]): string[][] {
  const places = [...text.matchAll(pattern)].slice(0, MOST_PLACES);
  return places.map(({ 0: found, index }) =>
    others(found).map((other) => text.slice(0, index) + other + text.slice(index + found.length)),
  );
}

/** One from each list in turn. */
function interleaved(lists: readonly (readonly string[])[]): string[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}

function numbersIn(text: string): number[] {
  return (text.match(NUMBER) ?? []).slice(0, MOST_PLACES).map(Number);
}

/** Likeliest first. `code` is the line that was mutated, whose numbers are where a bound may lie. */
export function nearbyInputs(given: readonly string[], code: string): string[] {
  const bounds = numbersIn(code).flatMap((bound) => [bound, bound - 1, bound + 1]);
  const varied = given.flatMap((text) => [
    ...replaced(text, NUMBER, (found) => {
      const value = Number(found);
      return [...new Set([...bounds, 0, -value, value + 1, value - 1, ...numbersIn(text)])].map(String);
    }),
    ...replaced(text, WORD, (found) => [found.toUpperCase(), found.toLowerCase(), found.slice(0, 1), found + found]),
  ]);
  return [...new Set(interleaved(varied))].filter((text) => !given.includes(text));
}
