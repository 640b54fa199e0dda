/** Which items a mistake in a function may fairly cost. */
import type { Assignment, Item } from "../../assignment/assignment.ts";
import { namedOperations } from "../../languages/api.ts";
import type { Language } from "../../languages/language.ts";
import type { FunctionOutline } from "../../languages/syntax.ts";
import { plainName } from "../../languages/types.ts";

const MOST_WORDS_IN_A_NAME = 4;

/** Each run of a few words, joined, so that "insert-after" and "test_insert_after" both give insertafter. */
function namesIn(text: string): string[] {
  const words = text.match(/[A-Za-z\d]+/g) ?? [];
  return words.flatMap((_, from) =>
    Array.from({ length: MOST_WORDS_IN_A_NAME }, (_, more) => plainName(words.slice(from, from + more + 1).join(""))),
  );
}

/** A title is prose, where "size" may be only a word. So the checks' titles count only if nothing else names a function. */
function subjectsOf({ id, title, checks }: Item, known: ReadonlyMap<string, string>): Set<string> {
  const called = checks.flatMap(({ source = "" }) => /"(?:call|random)":"\s*(\w+)/.exec(source)?.[1] ?? []);
  const among = (names: readonly string[]): string[] => names.flatMap((name) => known.get(name) ?? []);
  const named = among([...called.map(plainName), ...namesIn(id), ...namesIn(title)]);
  return new Set(named.length > 0 ? named : among(checks.flatMap((check) => namesIn(check.title))));
}

export class Subjects {
  private readonly byItem: ReadonlyMap<Item, ReadonlySet<string>>;

  constructor(
    { items, api }: Pick<Assignment, "items" | "api">,
    language: Language,
    private readonly functions: readonly FunctionOutline[],
  ) {
    const names = functions.filter(({ kind, name, owner }) => kind === "function" && name !== "main" && name !== owner);
    const known = new Map([
      ...names.map(({ name }): [string, string] => [plainName(name), name]),
      ...namedOperations(language, api).map(({ id, name }): [string, string] => [plainName(id), name]),
    ]);
    this.byItem = new Map(items.map((item) => [item, subjectsOf(item, known)]));
  }

  /** The items that are about other functions only. One that names no function is about the whole program. */
  itemsNotAbout(name: string | undefined): Item[] {
    const owners = name === undefined ? [] : this.ownersOf(name);
    if (owners.length === 0) return [];
    return [...this.byItem].flatMap(([item, subjects]) => (subjects.size > 0 && !owners.includes(item) ? [item] : []));
  }

  /** A helper, which no item names, belongs to the items of the functions that call it. */
  private ownersOf(name: string): Item[] {
    const owners = new Set<Item>();
    const reached = new Set([name]);
    for (const next of reached) {
      const naming = [...this.byItem].filter(([, subjects]) => subjects.has(next));
      for (const [item] of naming) owners.add(item);
      if (naming.length > 0) continue;
      for (const caller of this.functions) if (caller.mentions.has(next)) reached.add(caller.name);
    }
    return [...owners];
  }
}
