/** The fixtures of vitest's `test.extend`. As there, a function gets those that its parameter's pattern names. */
import { refuse } from "./unsupported.ts";

export type Fixtures = Readonly<Record<string, unknown>>;
type Body = (...args: unknown[]) => unknown;
type Context = Record<string, unknown>;

interface Options {
  readonly auto?: boolean;
  readonly scope?: string;
}

/** A fixture is a value or a function, alone or in a pair with its options. */
function partsOf(fixture: unknown): [definition: unknown, options: Options] {
  const isPair = Array.isArray(fixture) && fixture.length === 2;
  const hasOptions = isPair && ["auto", "scope", "injected"].some((key) => key in Object(fixture[1]));
  return hasOptions ? [fixture[0], fixture[1]] : [fixture, {}];
}

/** The keys of the last `{ … }` pattern among a function's parameters. */
function namesTakenBy(body: Body): string[] {
  const [parameters = ""] = String(body).split(/\)\s*(?:=>|\{)/);
  const pattern = parameters.match(/\{[^{}]*\}/g)?.at(-1) ?? "";
  return [...pattern.matchAll(/[{,]\s*([\w$]+)/g)].map(([, name = ""]) => name);
}

class FixtureRun {
  private readonly started = new Set<string>();
  private readonly teardowns: (() => unknown)[] = [];

  constructor(
    private readonly fixtures: Fixtures,
    private readonly context: Context,
  ) {}

  async provide(names: readonly string[]): Promise<void> {
    for (const name of names) {
      if (!Object.hasOwn(this.fixtures, name) || this.started.has(name)) continue;
      this.started.add(name);
      const [definition, { scope = "test" }] = partsOf(this.fixtures[name]);
      if (scope !== "test") refuse(`vitest's fixtures of the scope "${scope}"`);
      this.context[name] = typeof definition === "function" ? await this.setUp(definition as Body) : definition;
    }
  }

  async tearDown(): Promise<void> {
    for (const teardown of this.teardowns.toReversed()) await teardown();
  }

  /** The fixture hands its value to `use`, and waits there until the test is over. */
  private async setUp(fixture: Body): Promise<unknown> {
    await this.provide(namesTakenBy(fixture));
    let resume = (): void => undefined;
    const testIsOver = new Promise<void>((resolve) => {
      resume = resolve;
    });
    return new Promise((give, reject) => {
      const use = (value: unknown): Promise<void> => {
        give(value);
        return testIsOver;
      };
      const finished = Promise.resolve(fixture(this.context, use));
      finished.catch(reject);
      this.teardowns.push(() => {
        resume();
        return finished;
      });
    });
  }
}

/** `body`, with the fixtures put into the context, which is its argument at `position`. */
export function withFixtures(body: Body, position: number, fixtures: Fixtures | undefined): Body {
  if (fixtures === undefined) return body;
  return async (...args) => {
    const run = new FixtureRun(fixtures, args[position] as Context);
    const automatic = Object.keys(fixtures).filter((name) => partsOf(fixtures[name])[1].auto);
    try {
      await run.provide([...automatic, ...namesTakenBy(body)]);
      return await body(...args);
    } finally {
      await run.tearDown();
    }
  };
}
