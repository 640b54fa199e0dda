/** The variables of a running program, as the blocks that expose-variables.ts has changed report them. */

type Readers = Readonly<Record<string, () => unknown>>;

interface Scope {
  readonly label: string;
  readonly readers: Readers;
  readonly names: readonly string[];
}

export interface Variable {
  readonly label: string;
  readonly name: string;
  readonly value: unknown;
}

/** The blocks that are running, or suspended at an await or a yield. */
const open = new Set<Scope>();
/** What closures hold on to, by the place of the block that made them. A later run of it replaces an earlier one. */
const captured = new Map<number, Scope>();

/** Called as a block begins. Returns what to call as it ends. */
export function enterScope(site: number, label: string, capturedNames: string[], readers: Readers): () => void {
  const scope = { label, readers, names: Object.keys(readers) };
  open.add(scope);
  captured.delete(site);
  return () => {
    open.delete(scope);
    if (capturedNames.length > 0) captured.set(site, { label, readers, names: capturedNames });
  };
}

export function variables(): Variable[] {
  return [...open, ...captured.values()].flatMap(({ label, readers, names }) =>
    names.flatMap((name) => {
      try {
        return [{ label, name, value: readers[name]?.() }];
      } catch {
        return []; // Its declaration has not been reached yet.
      }
    }),
  );
}
