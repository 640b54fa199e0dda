import { asking, contract, defineAssignment, hashTable, storedIn } from "fairmark";

type Entries = ReadonlyMap<string, number>;

/** Some of these collide under the usual hashes, and one has a negative hash in Java. */
const FEW = ["Aa", "BB", "ab", "ba", "", "polygenelubricants"];
/** Enough to make a table grow. */
const MANY = [...FEW, ...Array.from({ length: 40 }, (_, at) => `key${at}`)];
/** Enough to collide in a table that starts large. */
const CROWD = Array.from({ length: 600 }, (_, at) => (at ** 5).toString(36));
const holding = (keys: string[]): Entries => new Map(keys.map((key, at) => [key, at]));
const on = (keys: string[], ...steps: [string, ...unknown[]][]) => ({ trials: [{ from: holding(keys), steps }] });
const each = (operation: string, keys: string[]) => keys.map((key): [string, string] => [operation, key]);

const map = contract<Entries>("HashMap", {
  initial: new Map(),
  operations: {
    put: {
      params: ["str", "int"],
      returns: "None",
      model: (entries, key: string, value: number) => ({ state: new Map(entries).set(key, value) }),
    },
    get: {
      params: ["str"],
      returns: "int | None",
      isQuery: true,
      model: (entries, key: string) => ({ returns: entries.get(key) ?? null }),
    },
    remove: {
      params: ["str"],
      returns: "bool",
      model(entries, key: string) {
        const state = new Map(entries);
        return { state, returns: state.delete(key) };
      },
    },
    size: { params: [], returns: "int", isQuery: true, model: (entries) => ({ returns: entries.size }) },
  },
  build: (entries) => [[...entries].map(([key, value]) => ["put", key, value])],
  observers: [
    asking("get", { args: (entries) => [...new Set([...entries.keys(), ...FEW])].map((key) => [key]) }),
    asking("size", { isPartial: true }),
  ],
  checks: [
    { operation: "get", title: "get", cases: [on([], ["get", "Aa"]), on(FEW, ...each("get", [...FEW, "absent"]))] },
    { operation: "size", title: "size", cases: [on([], ["size"]), on(["Aa"], ["size"]), on(FEW, ["size"])] },
    {
      operation: "put",
      title: "put",
      cases: [
        on([], ["put", "Aa", 1]),
        on(FEW, ["put", "BB", -7]),
        on([], ...MANY.map((key, at): [string, string, number] => ["put", key, at])),
      ],
      random: { runs: 20 },
    },
    {
      operation: "remove",
      title: "remove",
      cases: [
        on([], ["remove", "Aa"]),
        ...[...FEW, "absent"].map((key) => on(FEW, ["remove", key])),
        on(MANY, ...each("remove", MANY.slice(0, 20))),
        on(FEW, ["remove", "Aa"], ["put", "BB", 9], ["remove", "BB"]),
        on(CROWD, ...each("remove", CROWD)),
      ],
      random: { runs: 30 },
      hint: "The keys that collided with the one removed must still be found.",
    },
  ],
});

const stored = storedIn(map, hashTable(), {
  keys: "str",
  add: (key) => ["put", key, 5000],
  find: (key) => ["get", key],
});

export default defineAssignment({
  id: "hash-map",
  title: "Hash map",
  total: 10,
  api: map.api,
  items: [
    { id: "operations", title: "The operations", marks: 6, checks: map.checks() },
    { id: "shape", title: "A table of your own", marks: 2, checks: [stored.shape("keeps a hash table")] },
    {
      id: "spread",
      title: "Spread",
      marks: 2,
      checks: [
        {
          ...stored.visits("get looks at few entries", { size: 1000, atMost: 10 }),
          hint: "Let every character and its place change the hash, and let the table grow as it fills.",
        },
      ],
    },
  ],
});
