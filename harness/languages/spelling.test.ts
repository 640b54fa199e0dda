import { expect, test } from "vitest";
import type { Api } from "./api.ts";
import { languageById } from "./registry.ts";
import { mendSpelling } from "./spelling.ts";

const api: Api = {
  Bag: {
    operations: {
      addItem: { params: ["item"], returns: "void" },
      addItems: { params: ["item", "item"], returns: "void" },
      show: { params: [], returns: "string", role: "text" },
    },
  },
};

async function mended(id: string, text: string, operation = "addItem", starter = "") {
  const language = languageById(id);
  const path = `Bag${language.extensions[0]}`;
  const found = await mendSpelling([{ path, text }], operation, { language, api, starter: [{ path, text: starter }] });
  return found && { text: found.code[0].text, ...found.misspelling };
}

test("a misspelt method and its callers get the declared name, and the slip is placed", async () => {
  expect(await mended("java", "class Bag {\n  void addIten(int n) {}\n  void f() { addIten(1); }\n}")).toMatchObject({
    text: "class Bag {\n  void addItem(int n) {}\n  void f() { addItem(1); }\n}",
    written: "addIten",
    place: { line: 2 },
    line: "  void addIten(int n) {}",
  });
});

test("the starter's stub gives way, and lines keep their numbers", async () => {
  const starter = "class Bag:\n    def add_item(self, n):\n        raise NotImplementedError\n";
  const found = await mended("python", `${starter}    def additem(self, n):\n        pass\n`, "addItem", starter);
  expect(found.text).toBe("class Bag:\n    \n\n    def add_item(self, n):\n        pass\n");
});

test.each([
  ["void addItem(int); };\nvoid Bag::additem(int) {}", "void addItem(int); };\nvoid Bag::addItem(int) {}"],
  ["void addItem(int); void additem(int) {} };", " void addItem(int) {} };"],
])("a prototype stays only if it is needed: %s", async (written, expected) => {
  expect((await mended("cpp", `class Bag { ${written}`)).text).toBe(`class Bag { ${expected}`);
});

test.each([
  ["the right name is there too", "java", "class Bag { void addItem(int n) { f(); } void addItem2() {} }"],
  ["it is inherited", "java", "class Base { void addItem(int n) {} } class Bag extends Base { void addItem2() {} }"],
  ["it is an arrow function", "typescript", "class Bag { addItem = (n) => this.addItem2(n); addItem2(n) {} }"],
  ["it is another operation", "java", "class Bag { void addItems(int a, int b) {} }"],
  ["it is in another class", "java", "class Bag {} class BagTest { void additem() {} }"],
  ["it is a private helper", "python", "class Bag:\n    def _add_item(self): pass\n"],
  ["it is camelCase in Python", "python", "class Bag:\n    def addItem(self, n): pass\n"],
  ["it is given the right name", "python", "class Bag:\n    def additem(self, n): pass\n    add_item = additem\n"],
])("nothing is misspelt if %s", async (_, language, text) => {
  expect(await mended(language, text)).toBeUndefined();
});

test("__repr__ stands for __str__, whatever its helper is called", async () => {
  const helper = "class Bag:\n    def _str(self): pass\n";
  expect(await mended("python", `${helper}    def __repr__(self): pass\n`, "show")).toBeUndefined();
  expect((await mended("python", helper.replace("_str", "_str_"), "show")).text).toContain("def __str__(");
});
