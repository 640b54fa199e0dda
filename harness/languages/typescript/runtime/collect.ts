/** vitest's `describe`, `it` and hooks, as far as collecting a file's tests goes. */
import { format } from "node:util";
import { type Fixtures, withFixtures } from "./fixtures.ts";
import { refuse, refusingOthers } from "./unsupported.ts";

export type Body = (...args: unknown[]) => unknown;
type Hook = "beforeAll" | "afterAll" | "beforeEach" | "afterEach";

export interface Modes {
  readonly skip?: boolean;
  readonly only?: boolean;
  readonly fails?: boolean;
  readonly fixtures?: Fixtures;
}

export interface Test extends Modes {
  readonly title: string;
  readonly body: Body;
}

export interface Group extends Modes {
  readonly title: string;
  readonly members: (Group | Test)[];
  readonly hooks: Record<Hook, Body[]>;
}

type Declare = (title: string, body: Body, modes: Modes) => void;

function emptyGroup(title: string, modes: Modes = {}): Group {
  return { title, ...modes, members: [], hooks: { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] } };
}

function rowTitle(template: string, row: unknown): string {
  const values = Array.isArray(row) ? row : [row];
  const placeholders = template.match(/%[sdifjoO]/g)?.length ?? 0;
  const formatted = format(template, ...values.slice(0, placeholders));
  return formatted.replaceAll(/\$(\w+)/g, (whole, key: string) => String(Reflect.get(Object(row), key) ?? whole));
}

/** The rows of `each`, which takes an array or a tagged template with a heading line. */
function rowsOf(table: readonly unknown[], cells: readonly unknown[]): readonly unknown[] {
  if (!("raw" in table)) return table;
  const headings = String(table[0])
    .split("|")
    .map((heading) => heading.trim());
  return Array.from({ length: cells.length / headings.length }, (_, row) =>
    Object.fromEntries(headings.map((heading, column) => [heading, cells[row * headings.length + column]])),
  );
}

/** `declare`, with vitest's chain of modifiers: `it.skip`, `it.each(rows)`, `describe.only.each(rows)` and so on. */
function chainable(declare: Declare, modes: Modes = {}): unknown {
  const call = (title: unknown, ...rest: unknown[]): void => {
    const body = rest.find((argument) => typeof argument === "function") as Body | undefined;
    const options = rest.find((argument) => typeof argument === "object") as Modes | undefined;
    const name = typeof title === "function" ? title.name : String(title);
    if (body !== undefined) declare(name, withFixtures(body, 0, modes.fixtures), { ...modes, ...options });
  };
  const table =
    (spreads: boolean) =>
    (rows: readonly unknown[], ...cells: unknown[]) =>
    (title: string, ...rest: unknown[]): void => {
      const body = rest.find((argument) => typeof argument === "function") as Body;
      for (const row of rowsOf(rows, cells)) {
        const args = spreads && Array.isArray(row) ? row : [row];
        const run: Body = spreads
          ? () => body(...args)
          : (context) => withFixtures(body, 1, modes.fixtures)(row, context);
        declare(rowTitle(title, row), run, modes);
      }
    };
  const withModes = (more: Modes): unknown => chainable(declare, { ...modes, ...more });
  const modifiers: Record<string, Modes> = {
    skip: { skip: true },
    todo: { skip: true },
    only: { only: true },
    fails: { fails: true },
    concurrent: {},
    sequential: {},
    shuffle: {},
  };
  for (const [name, more] of Object.entries(modifiers)) {
    Object.defineProperty(call, name, { get: () => withModes(more) });
  }
  const chain = Object.assign(call, {
    extend: (more: Fixtures | string) =>
      typeof more === "string"
        ? refuse("vitest's test.extend with a name")
        : withModes({ fixtures: { ...modes.fixtures, ...more } }),
    each: table(true),
    for: table(false),
    skipIf: (condition: unknown) => withModes({ skip: Boolean(condition) }),
    runIf: (condition: unknown) => withModes({ skip: !condition }),
  });
  return refusingOthers("test", chain);
}

export class Collector {
  readonly root = emptyGroup("");
  private current = this.root;

  /** What a test file imports from "vitest". */
  readonly exports: Record<string, unknown>;

  constructor() {
    const describe = chainable((title, body, modes) => this.collectGroup(title, body, modes));
    const test = chainable((title, body, modes) => this.current.members.push({ title, body, ...modes }));
    const hooks = Object.keys(this.root.hooks).map((hook) => [
      hook,
      (body: Body) => this.current.hooks[hook as Hook].push(body),
    ]);
    this.exports = { describe, suite: describe, test, it: test, ...Object.fromEntries(hooks) };
  }

  private collectGroup(title: string, body: Body, modes: Modes): void {
    const [parent, group] = [this.current, emptyGroup(title, modes)];
    parent.members.push(group);
    this.current = group;
    try {
      body();
    } catch (error) {
      // A mistake in one group's set-up fails that group and no other.
      group.hooks.beforeEach.unshift(() => Promise.reject(error));
      group.members.push({ title: "(setting up)", body: () => undefined });
    } finally {
      this.current = parent;
    }
  }
}
