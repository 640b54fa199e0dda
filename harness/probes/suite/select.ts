import { InputError } from "../../result/errors.ts";
import { listed } from "../../result/words.ts";
import type { SuiteTest } from "./suite.ts";

/** Only `*` and `?` are special, since brackets and slashes are common in the names of tests. */
function globOf(pattern: string): RegExp {
  const literal = pattern.replaceAll("::", ".").replaceAll(/[.+^${}()|[\]\\]/g, "\\$&");
  return new RegExp(`^${literal.replaceAll("*", ".*").replaceAll("?", ".")}$`, "s");
}

/** Its title and its id, each with and without its case, and without each class or group round it in turn. */
function namesOf({ id, title }: SuiteTest): string[] {
  const whole = [title, id, id.replace(/(\[\d+\])+$/, "")];
  const inner = whole.flatMap((name) =>
    [...name.matchAll(/(?<=^[\w.]*)\.| > /g)].map((mark) => name.slice(mark.index + mark[0].length)),
  );
  return [...whole, ...inner];
}

function isChosenBy(pattern: string, test: SuiteTest): boolean {
  // A file's name often holds a word that is in only some of its tests' names.
  const names = /\.\w+::/.test(pattern) ? namesOf(test).map((name) => `${test.file}.${name}`) : namesOf(test);
  const glob = globOf(pattern);
  return names.some((name) => glob.test(name));
}

/** Throws if a pattern matches nothing. With no patterns, every test is selected. */
export function selected(tests: readonly SuiteTest[], patterns: string | readonly string[] = "*"): SuiteTest[] {
  const all = [patterns].flat();
  const idle = all.find((pattern) => !tests.some((test) => isChosenBy(pattern, test)));
  if (idle === undefined) return tests.filter((test) => all.some((pattern) => isChosenBy(pattern, test)));
  const titles = tests.map(({ title }) => title);
  throw new InputError(`"${idle}" selects no test. The suite has ${listed(titles, 6)}`);
}
