/** Counts the fewest insertions, deletions and replacements of a letter that turn `source` into `target`. */
export function levenshtein(source: string, target: string): number {
  const targetLetters = [...target];
  // Entry n of the row is the distance from the source letters read so far to the first n + 1 letters of the target.
  const row = targetLetters.map((_letter, column) => column + 1);
  let distance = targetLetters.length;
  for (const [lettersRead, sourceLetter] of [...source].entries()) {
    let aboveLeft = lettersRead;
    distance = lettersRead + 1;
    for (const [column, above] of row.entries()) {
      const byReplacing = aboveLeft + (sourceLetter === targetLetters[column] ? 0 : 1);
      const byDeleting = above + 1;
      const byInserting = distance + 1;
      distance = Math.min(byReplacing, byDeleting, byInserting);
      row[column] = distance;
      aboveLeft = above;
    }
  }
  return distance;
}

/** Returns the first of the names nearest to `typed`, or null if none is a likely guess. */
export function nearestName(typed: string, names: Iterable<string>): string | null {
  let nearest: string | null = null;
  // A guess that changes more than half of the letters would only be a nuisance.
  let distanceToBeat = Math.floor(typed.length / 2) + 1;
  for (const name of names) {
    const distance = levenshtein(typed, name);
    if (distance < distanceToBeat) {
      nearest = name;
      distanceToBeat = distance;
    }
  }
  return nearest;
}
