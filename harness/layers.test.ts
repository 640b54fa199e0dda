import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

/** A folder may import from its own row and the rows below. */
const LAYERS = [
  ["cli"],
  ["index.ts", "vitest.ts"],
  ["authoring", "doctor", "kit", "queue", "serve"],
  ["intake", "course", "grading", "marks", "report", "store", "term"],
  ["assignment", "probes"],
  ["terminal", "canvas", "languages"],
  ["sandbox"],
  ["result"],
];

function sourcesIn(folder, pattern) {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  const own = names.filter((name) => !/\.test\.ts$|(^|\/)(testing|fixtures|starter)\//.test(name));
  return own.map((name) => ({ name, text: fs.readFileSync(path.join(folder, name), "utf8") }));
}

function importsOf({ text }) {
  return [...text.matchAll(/^(?:import|export|\})[^"\n]*?\bfrom "([^"]+)"|\bimport\("([^"]+)"\)/gm)].map(
    (match) => match[1] ?? match[2],
  );
}

const layerOf = (name) => LAYERS.findIndex((row) => row.includes(name.split("/")[0]));

test("imports go one way", () => {
  const upward = sourcesIn("harness", /\.ts$/).flatMap((file) => {
    expect(layerOf(file.name), file.name).not.toBe(-1);
    const targets = importsOf(file).filter((name) => name.startsWith("."));
    const resolved = targets.map((name) => path.join(path.dirname(file.name), name));
    return resolved
      .filter((target) => layerOf(target) < layerOf(file.name))
      .map((target) => `${file.name} -> ${target}`);
  });
  expect(upward).toEqual([]);
});

test.each(["harness", "specs"])("no two files of %s import each other", (folder) => {
  const edges = sourcesIn(folder, /\.ts$/).flatMap((file) =>
    importsOf(file).map((name) => [file.name, path.join(path.dirname(file.name), name)]),
  );
  const known = new Set(edges.map(String));
  expect(edges.filter((edge) => known.has(String(edge.toReversed())))).toEqual([]);
});

test("only the sandbox, and the pool of workers, start processes", () => {
  const starters = sourcesIn("harness", /\.ts$/).filter((file) =>
    importsOf(file).some((name) => /child_process|node-pty/.test(name)),
  );
  expect(starters.map(({ name }) => name).filter((name) => !name.startsWith("sandbox/"))).toEqual([
    "grading/worker-process.ts",
  ]);
});

test("the harness names no assignment", () => {
  const assignments = new RegExp(fs.readdirSync("specs").join("|"), "i");
  const naming = sourcesIn("harness", /\.(ts|json|py|java|cpp|h|hpp)$/).filter(({ text }) => assignments.test(text));
  expect(naming.map(({ name }) => name)).toEqual([]);
});

test("a spec imports only from fairmark and from its own folder, and never asks which language it grades", () => {
  for (const file of sourcesIn("specs", /\.ts$/)) {
    const isOwn = (name) =>
      name.startsWith(".") && path.join(path.dirname(file.name), name).startsWith(file.name.split("/")[0]);
    expect(
      importsOf(file).filter((name) => name !== "fairmark" && !isOwn(name)),
      file.name,
    ).toEqual([]);
    expect(file.text, file.name).not.toMatch(/\blanguage\.id\b/);
  }
});
