/**
 * Turns a bundled ES module into an async function, which can be run afresh any number of times. The bundler cannot
 * do it, because of top-level await, and Node 20's own vm modules crash now and then when they are collected.
 */

/** The bundler leaves only imports of packages, each at the start of a line. */
const IMPORT = /^import (?:([\w$, *]*(?:\{[^}]*\})?) from )?("[^"\n]+");$/gm;

function bindingsOf(clause: string): string[] {
  const named = /\{[^}]*\}/.exec(clause)?.[0];
  const whole =
    clause
      .replace(named ?? "", "")
      .replace("* as ", "")
      .match(/[\w$]+/g) ?? [];
  return named === undefined ? whole : [...whole, named.replaceAll(" as ", ": ")];
}

/** The result has one more line at the top. Every other keeps its text's place, for stack traces. */
export function asFunction(module: string): string {
  const body = module.replace(/^#!.*/, "").replaceAll(IMPORT, (_, clause: string | undefined, name: string) =>
    bindingsOf(clause ?? "")
      .map((binding) => `const ${binding} = fairmarkImport(${name});`)
      .join(" "),
  );
  return `(async (fairmarkImport) => { "use strict";\n${body}\n})`;
}
