/** An edit as the lines of a diff, without the indentation that they all share. */
export function diffLines({ before, after }: { readonly before: string; readonly after: string }): string[] {
  const [removed, added] = [before.split(/\r?\n/), after.split(/\r?\n/)];
  const indents = [...removed, ...added].map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const shared = Math.min(...indents);
  return [...removed.map((line) => `- ${line.slice(shared)}`), ...added.map((line) => `+ ${line.slice(shared)}`)];
}
