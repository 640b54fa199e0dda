import { expect, test } from "vitest";
import { LANGUAGES } from "../languages/registry.ts";
import { folderWith } from "../testing/work.ts";
import { otherWorkIn } from "./hand-in.ts";
import { readWork } from "./index.ts";

const filesOf = (tree) => ({ sources: Object.entries(tree).map(([path, text]) => ({ path, text })), binaries: [] });
const FARES = 'zones = input("How many zones? ")\nprint("Your ticket costs", zones)\n';
const OVEN = 'heat = input("Degrees? ")\nprint(heat)\n';

/** The reference is in Python alone, as `init` leaves it. */
function accepted(reference = { "main.py": FARES }, names = []) {
  return LANGUAGES.map((language) => ({
    ...language,
    names,
    ...(language.id === "python" && { reference: filesOf(reference) }),
  }));
}

/** The files that go unmarked, or why it all goes to a person. */
async function unmarked(files, languages = accepted()) {
  const handIn = await readWork(folderWith(files), languages);
  return (
    handIn.reason ??
    otherWorkIn(handIn, languages)
      .map(({ path }) => path)
      .sort()
  );
}

const CPP_FARES =
  'int main() { std::cout << "How many zones? "; std::cin >> n; std::cout << "Your ticket costs " << fare(n); }';
const JAVA_FARES = 'class Fares { void main() { Tariff.ask(System.in, "How many zones? ", "Your ticket costs "); } }';
const TS_FARES = 'import { fare } from "./lib";\nask("How many zones? ");\nsay("Your ticket costs", fare());\n';

test.each([
  [
    "Python",
    {
      "fares.py": `from bus import (\n  tariff,\n)\n${FARES}`,
      "bus/__init__.py": "",
      "bus/tariff.py": "import Rates",
      "rates.py": "",
    },
    { "oven.py": OVEN, "oven_fixed.py": `${OVEN}#`, "test_oven.py": "import oven", "week1/__init__.py": "" },
  ],
  [
    "C++",
    {
      "fares.cpp": `#include "bus.h"\nint fare(int zones);\n${CPP_FARES}`,
      "bus.h": "class Bus { void stop(); };",
      "vehicles.cpp": '#include "bus.h"\nvoid Bus::stop() {}',
      "sums.cpp": "int fare(int zones) { return 2; }",
    },
    { "area.cpp": '#include "shape.h"\nint main() { std::cin >> side; }', "shape.h": "", "shape.cpp": "int area() {}" },
  ],
  [
    "Java",
    {
      "Fares.java": JAVA_FARES,
      "Helpers.java": "class Tariff {}",
      "TariffTest.java": "class TariffTest { Tariff t; }",
    },
    { "Oven.java": "class Oven { Dial dial = new Dial(System.in); }", "Dial.java": "class Dial {}" },
  ],
  ["TypeScript", { "fares.ts": TS_FARES, "lib/index.ts": "", "vitest.config.ts": "" }, { "oven.ts": "ask(stdin);" }],
])("in %s, what the program needs is marked, and other exercises are not", async (_, work, others) => {
  expect(await unmarked({ ...work, ...others })).toEqual(Object.keys(others).sort());
});

test("of a term's mains, the one that prints the reference's words is the work, with its own helper", async () => {
  const others = { "week1/main.py": `import util\n${OVEN}`, "week1/util.py": "a", "week2/main.py": `${OVEN}#` };
  const work = { "week3/main.py": `import util\n${FARES}`, "week3/util.py": "b" };
  expect(await unmarked({ ...others, ...work })).toEqual(Object.keys(others));
});

test("an exercise in another language, or one that is damaged, sends nothing to a person", async () => {
  const files = {
    "week1/Main.java": "class Main {}\n".repeat(40),
    "week2/oven.py": Buffer.from([80, 75, 3, 0, 200, 1]),
  };
  expect(await unmarked({ ...files, "week3/fares.py": FARES })).toEqual([]);
  expect((await readWork(folderWith({ ...files, "week3/fares.py": FARES }), accepted())).language).toBe("python");
});

test("with no reference, a main that reads input is the work", async () => {
  const files = { "main.py": OVEN, "week1/sums.py": "1", "week1/sums_v2.py": "2" };
  expect(await unmarked(files, accepted({}))).toEqual(["week1/sums.py", "week1/sums_v2.py"]);
});

test("a class that the spec names is marked though no program uses it, and so is a program that does", async () => {
  const files = { "main.py": FARES, "mine.py": "class Tariff: pass", "try.py": "import mine", "oven.py": OVEN };
  expect(await unmarked(files, accepted(undefined, ["Tariff"]))).toEqual(["oven.py"]);
});

test("a class that the reference has is marked if the program asks for it, though from the wrong file", async () => {
  const languages = accepted({ "main.py": `class FareTable: pass\n${FARES}` });
  const table = { "tables.py": "class FareTable: pass" };
  expect(await unmarked({ ...table, "main.py": `from table import FareTable\n${FARES}` }, languages)).toEqual([]);
  expect(await unmarked({ ...table, "main.py": FARES }, languages)).toEqual(["tables.py"]);
});

test.each([
  ["an editor's sample lies beside a program in words of its own", { "main.py": "print('Hi')", "mine.py": OVEN }],
  ["nothing has the assignment's names or words", { "mine.py": OVEN, "other.py": OVEN }],
  ["a file is loaded by its name", { "main.py": `exec(open("part.py").read())\n${FARES}`, "part.py": "" }],
  ["a main at the top says less than one in a folder", { "main.py": OVEN, "example/fares.py": FARES }],
])("everything is marked where %s", async (_, files) => {
  expect(await unmarked(files)).toEqual([]);
});

test.each([
  [{ "fares.py": FARES, "fares_final.py": `${FARES}#` }, "fares.py and fares_final.py hold different versions"],
  [{ "oven.py": OVEN, "a/main.py": FARES, "b/main.py": `${FARES}#` }, "a and b hold different versions"],
])("two versions of the work itself still go to a person: %#", async (files, reason) => {
  expect(await unmarked(files)).toContain(reason);
});

test("a script is marked beside a module that prints all the words, where the reference has both apart", async () => {
  const parts = { "fares.py": FARES, "greet.py": "print(input())\n" };
  expect(await unmarked({ ...parts, "oven.py": OVEN }, accepted(parts))).toEqual(["oven.py"]);
});
