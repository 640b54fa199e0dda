/** Cuts a failure down to a smaller one with the same symptom. It knows nothing of what is being played. */

export interface Shrinking<Input, Failure> {
  /** Inputs that are smaller than the one that led to this failure, the boldest cut first. */
  smaller(failure: Failure): readonly Input[];
  /** Plays an input afresh. Undefined if nothing goes wrong. */
  play(input: Input): Promise<Failure | undefined>;
  /** What a smaller failure must share with the first, as JSON, so that the mistake's name and hint still fit it. */
  symptom?(failure: Failure): unknown;
  /** Shrinking stops at a failure that is dear to play, such as one that uses up its CPU time. */
  isCostly?(failure: Failure): boolean;
  /** A count and not a time, so that the result is the same under any load. The default is 200. */
  readonly mostPlays?: number;
}

const USUAL_MOST_PLAYS = 200;

/** The smallest failure with the same symptom that is found within a count of plays. */
export async function shrink<Input, Failure>(first: Failure, how: Shrinking<Input, Failure>): Promise<Failure> {
  if (how.isCostly?.(first)) return first;
  const symptomOf = (failure: Failure): string => JSON.stringify(how.symptom?.(failure));
  let smallest = first;
  let candidates = how.smaller(first);
  let [at, missesInARow] = [0, 0];
  for (let plays = how.mostPlays ?? USUAL_MOST_PLAYS; plays > 0 && missesInARow < candidates.length; plays--) {
    // After a success it goes on from the same place, since the cuts before it have just been tried.
    at %= candidates.length;
    const failure = await how.play(candidates[at] as Input);
    if (failure !== undefined && how.isCostly?.(failure)) break;
    if (failure !== undefined && symptomOf(failure) === symptomOf(first)) {
      [smallest, candidates, missesInARow] = [failure, how.smaller(failure), 0];
    } else {
      at++;
      missesInARow++;
    }
  }
  return smallest;
}

/** The list without a run of its items: long runs first, then each pair, which may undo each other, and then each one. */
export function shorterLists<T>(items: readonly T[]): T[][] {
  const without = (size: number, stride: number): T[][] =>
    items.flatMap((_, at) => (at % stride === 0 && at + size <= items.length ? [items.toSpliced(at, size)] : []));
  const lists: T[][] = [];
  for (let size = items.length - 1; size > 2; size = Math.floor(size / 2)) lists.push(...without(size, size));
  return [...lists, ...without(2, 1), ...without(1, 1)];
}
