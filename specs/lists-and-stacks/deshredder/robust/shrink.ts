/** Leaves steps out of a failing sequence for as long as it still fails. */
export async function shrink<Step>(
  steps: readonly Step[],
  /** Gives the steps up to the failure, or undefined if there is none. */
  failing: (steps: readonly Step[]) => Promise<readonly Step[] | undefined>,
  mostPlays: number,
): Promise<readonly Step[]> {
  let shortest = steps;
  let plays = 0;
  /** Tries without each run of so many steps in turn. The last step is the one that fails, so it stays. */
  const leaveOut = async (size: number, stride: number): Promise<void> => {
    for (let at = 0; at + size < shortest.length && plays < mostPlays; plays++) {
      const shorter = await failing(shortest.toSpliced(at, size));
      if (shorter === undefined) at += stride;
      else shortest = shorter;
    }
  };
  for (let size = steps.length - 1; size > 2; size = Math.floor(size / 2)) await leaveOut(size, size);
  for (let length = Infinity; shortest.length < length; ) {
    length = shortest.length;
    // Two steps may undo each other, so that neither can go alone.
    await leaveOut(2, 1);
    await leaveOut(1, 1);
  }
  return shortest;
}
