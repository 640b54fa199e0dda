/** A count and not a time, so that the result is the same under any load. */
const MOST_BRANCHES = 20_000;

/**
 * The fewest numbers that include one from each of `sets`, none of which is empty. It searches by branch and bound, with
 * the greedy choice first, and gives the best so far if the search is too long. Among equals, lower numbers win.
 */
export function smallestCover(sets: readonly ReadonlySet<number>[]): number[] {
  let best: number[] | undefined;
  let branches = 0;
  const search = (chosen: readonly number[], open: readonly ReadonlySet<number>[]): void => {
    const [hardest] = open;
    if (hardest === undefined) {
      best = [...chosen];
      return;
    }
    const choices = [...hardest].map((it) => ({ it, rest: open.filter((set) => !set.has(it)) }));
    for (const { it, rest } of choices.sort((a, b) => a.rest.length - b.rest.length || a.it - b.it)) {
      const least = chosen.length + 1 + Math.min(rest.length, 1);
      if (best !== undefined && (least >= best.length || ++branches > MOST_BRANCHES)) return;
      search([...chosen, it], rest);
    }
  };
  search(
    [],
    sets.toSorted((a, b) => a.size - b.size),
  );
  return (best ?? []).sort((a, b) => a - b);
}
