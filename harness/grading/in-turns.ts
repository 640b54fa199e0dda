/** Does `work` on each thing, `width` at a time. After a failure nothing more is started, and it is thrown at once. */
export async function inTurns<T>(
  things: readonly T[],
  width: number,
  work: (thing: T) => Promise<void>,
): Promise<void> {
  const waiting = things.values();
  let hasFailed = false;
  const lane = async (): Promise<void> => {
    try {
      for (const thing of waiting) {
        if (hasFailed) return;
        await work(thing);
      }
    } catch (error) {
      hasFailed = true;
      throw error;
    }
  };
  await Promise.all(Array.from({ length: Math.min(width, things.length) }, lane));
}
