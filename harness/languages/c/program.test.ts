import { expect, test } from "vitest";
import { gradeLab, statusesOf, toldOf } from "../../testing/labs.ts";

const sums = [{ input: "3 4", output: "7" }];
const inMain = (body) => `#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n${body}\nreturn 0;\n}\n`;
const SUM = inMain('int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b);');
const PARTS = {
  "lab/start.c": `#include "Add.h"\n${SUM.replace("a + b", "add(a, b)")}`,
  "lab/add.h": "int add(int, int);",
  "lab/add.c": "#include <math.h>\nint add(int new, int class) { return sqrt(pow(new + class, 2)); }",
};

test.each([
  ["in several files, beside a draft", { ...PARTS, "lab/draft.c": "int unfinished(" }],
  ["saved as C++", { "Untitled1.cpp": SUM }],
  [
    "with the names of the library's own functions",
    { "a.c": `int time, clock; int sleep(int n) { return n; }\n${SUM}` },
  ],
  [
    "from Visual Studio",
    { "a.c": `#include <conio.h>\n${SUM.replace("scanf", "bool ok = scanf_s").replace("return", "_getch(); return")}` },
  ],
])("C %s earns its marks", async (_, files) => {
  const result = await gradeLab({ languages: ["c"] }, sums, files);
  expect([result.language, ...toldOf(result)]).toEqual(["c", "passed"]);
});

const ADDS = `int add(int, int);\n${SUM.replace("a + b", "add(a, b)")}`;
const TRIES_ITSELF = "int add(int a, int b) { return a + b; }\nint main(void) { return add(1, 2); }\n";

test.each(["c", "cpp"])("a module in %s may have a main of its own", async (ending) => {
  const work = { [`main.${ending}`]: ADDS, [`add.${ending}`]: TRIES_ITSELF };
  expect(toldOf(await gradeLab({ languages: [ending] }, sums, work))).toEqual(["passed"]);
});

test.each([
  ["only the module", { "add.c": TRIES_ITSELF }, "passed"],
  ["a whole program", { "lab.c": SUM }, "passed"],
  ["a module that lacks the function", { "add.c": "int plus;" }, "failed"],
])("with the course's main supplied, a student hands in %s", async (_, work, status) => {
  const result = await gradeLab({ languages: ["c"], given: "given" }, sums, work, { "given/main.c": ADDS });
  expect(result.score).toBe(Number(status === "passed"));
});

test("a header does not decide between C and C++", async () => {
  expect((await gradeLab({}, sums, PARTS)).language).toBe("c");
  expect((await gradeLab({}, sums, { "a.cpp": SUM, "a.h": "", "b.c": "int b;" })).language).toBe("cpp");
});

test("a dialogue needs no flush", async () => {
  const code = inMain('int n; printf("N? "); scanf("%d", &n); printf("%d\\n", n);');
  expect(toldOf(await gradeLab({}, [{ transcript: "N? «3»\n3\n" }], { "a.c": code }))).toEqual(["passed"]);
});

test.each([
  [[], "int n = totl;", "'totl' undeclared"],
  [[], 'prinf("x");', "prinf: it is used but never defined"],
  [["-Wall", "-Werror"], "int unused;", "unused variable"],
])("with %j, `%s` is shown with its line", async (flags, body, words) => {
  const { findings } = await gradeLab({ flags: { c: flags } }, sums, { "a.c": inMain(body) });
  const shown = { message: expect.stringContaining(words), place: { file: "a.c", line: 4 }, code: body };
  expect(findings).toMatchObject([{ id: "blocked", evidence: [shown] }]);
});

test("a warning is advice, and a flag that the compiler does not know costs nothing", async () => {
  const files = { "a.c": SUM.replace("return", "int unused; return") };
  const warned = await gradeLab({ flags: { c: ["-Wall"] } }, sums, files);
  expect([warned.score, warned.notes]).toEqual([1, [expect.stringMatching(/line 5 of a\.c: unused variable/)]]);
  expect(statusesOf(await gradeLab({ flags: { c: ["-Wal"] } }, sums, files))).toEqual(["error"]);
});

const MISUSES = `#include <stdlib.h>
int main(int count, char** args) {
  int* block = (int*)malloc(8);
  int local[2] = {0, 0}, *none = 0;
  switch (args[1][0]) {
    case 'l': return 0;
    case 'o': block[count] = 1; break;
    case 's': local[0] = local[count]; break;
    case 'u': free(block);
      return block[0];
    case 'n': *none = 1; break;
    case 'e': exit(0);
  }
  free(block);
}`;

test.each(["a.c", "a.cpp"])("in %s, each misuse of memory is named with its line", async (name) => {
  const checks = [..."closue"].map((way) => ({ input: "", args: [way], memory: "clean" }));
  const result = await gradeLab({}, [...checks, { transcript: "", args: ["n"] }, { transcript: "", args: ["l"] }], {
    [name]: MISUSES,
  });
  expect(toldOf(result)).toEqual([
    "passed",
    `The program leaks 8 bytes in 1 block: memory that it allocates on line 3 of ${name} is never freed.`,
    `On line 7 of ${name}, the program writes outside a block that it allocated.`,
    `On line 8 of ${name}, the program reads outside a local array.`,
    `On line 10 of ${name}, the program reads memory after freeing it. It was freed on line 9 of ${name}.`,
    "passed",
    expect.stringContaining("segmentation fault"),
    "passed",
  ]);
  expect(result.findings.at(-1).evidence.at(-1)).toMatchObject({ kind: "source", place: { file: name, line: 11 } });
});

test("C++ takes flags, and an exception that nothing catches names its line", async () => {
  const code = "#include <vector>\nint main() {\n  return std::vector<int>(SIZE).at(2);\n}\n";
  const { findings } = await gradeLab({ flags: { cpp: ["-DSIZE=1"] } }, [{ input: "", output: "" }], { "a.cpp": code });
  expect(findings[0].evidence).toMatchObject([
    { errors: expect.arrayContaining([expect.stringContaining("out_of_range")]) },
    { place: { line: 3 } },
  ]);
});

test("no case sees what another has done, and one that does more than read and print is still judged", async () => {
  const body = `if (fopen("seen", "r")) return puts("again");
    switch (getchar()) {
      case 'w': fclose(fopen("seen", "w")); break;
      case 's': system("touch seen"); break;
      case 'b': for (volatile int n = 0; n < 100000000; n++); break;
      case 'c': puts("first"); fflush(stdout); abort();
    }
    puts("first");`;
  const checks = [..."wxsxbcx"].map((input) => ({ input, output: "first" }));
  const statuses = statusesOf(await gradeLab({}, checks, { "a.c": inMain(body) }));
  expect(statuses).toEqual([...Array(5).fill("passed"), "failed", "passed"]);
});

test.each(["a.c", "a.cpp"])("in %s, a total that is never set starts at 0, and the student is told", async (name) => {
  const code = `#include <stdio.h>
void litter(void) { volatile int junk[64]; for (int at = 0; at < 64; at++) junk[at] = 99; }
int total(void) {
  int n, sum;
  while (scanf("%d", &n) == 1) sum += n;
  return sum;
}
int main(void) { litter(); printf("%d", total()); }`;
  const { score, notes } = await gradeLab({}, sums, { [name]: code });
  expect([score, notes]).toEqual([1, [expect.stringContaining(`Give sum a first value, on line 4 of ${name}.`)]]);
});
