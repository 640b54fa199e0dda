import { expect, test } from "vitest";
import { testSandbox } from "../../testing/work.ts";
import { Driver } from "../driver.ts";
import { itemsOf } from "../values.ts";
import { buildDriver } from "./builds.ts";
import { typescriptNaming } from "./sources.ts";

const api = {
  Shelf: {
    implements: "Storage",
    operations: {
      put: { params: ["object"], returns: "void", aliases: ["store"] },
      all: { params: [], returns: "array" },
      count: { params: [], returns: "int" },
    },
  },
  Jar: { operations: { label: { params: [], returns: "string" }, most: { params: [], returns: "int", static: true } } },
  Lid: { optional: true, operations: {} },
} as const;

const pantry = `import { Jar } from "./given/Jar";
  class Refusal extends RangeError {}
  export class Pantry implements Storage {
    jars: Jar[] = [];
    #count = 0;
    store(jar) { if (jar === null) throw new Refusal("no jar"); this.jars.push(jar); }
    all() { return this.jars; }
    count() { return this.#count; }
  }`;
const jar = `export class Jar { constructor(public text) {} label() { return this.text; } static most() { return 3; } }`;

test("objects go to and from TypeScript classes, found by interface or supplied", async () => {
  const sandbox = testSandbox();
  const files = { sources: [{ path: "src/pantry.ts", text: pantry }], binaries: [] };
  const given = [{ path: "Jar.ts", text: jar }];
  const build = await buildDriver({ files, starter: { sources: given, binaries: [] }, given, api, sandbox });
  if (build.kind !== "built") throw new Error(JSON.stringify(build));

  await new Driver(sandbox, build, api, typescriptNaming).script(async (script) => {
    expect(await script.about("Shelf")).toMatchObject({ name: "Pantry", noArgConstructor: true });
    expect(await script.about("Lid")).toBeUndefined();
    expect(await script.statics("Jar").most()).toBe(3);

    const [shelf, jam] = [await script.construct("Shelf"), await script.construct("Jar", "jam")];
    await shelf.put(jam);
    expect(script.calls.at(-1)).toMatchObject({ name: "store", args: [{ opaque: 'new Jar("jam")' }] });
    expect(itemsOf(await shelf.all())?.[0]).toBe(jam);
    expect(await jam.label()).toBe("jam");
    await expect(shelf.put(null)).rejects.toMatchObject({ thrownTypes: ["Refusal", "RangeError", "Error", "Object"] });

    const { graph, ids } = await script.snapshotWith(shelf, [jam]);
    expect(graph.objects.find(({ id }) => id === ids[0])?.fields).toEqual({ text: "jam" });
    await script.set(shelf, ["#0"], 7);
    expect(await shelf.count()).toBe(7);
  });
});

test("a class that extends Array is called as any other", async () => {
  const sandbox = testSandbox();
  const text = "export class Shelf extends Array { count() { return this.length + 1; } }";
  const files = { sources: [{ path: "shelf.ts", text }], binaries: [] };
  const own = { Shelf: api.Shelf };
  const build = await buildDriver({ files, starter: { sources: [], binaries: [] }, api: own, sandbox });
  const driver = new Driver(sandbox, build, own, typescriptNaming);
  expect(await driver.script(async (script) => (await script.create("Shelf")).count())).toBe(1);
});
