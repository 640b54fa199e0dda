// On a machine whose toolchain is new enough, the same code must build with no repair.
import { expect, test } from "vitest";
import { buildOf, workWith } from "../testing/programs.ts";
import { findCatch } from "./cpp/catch-install.ts";
import { cpp } from "./cpp/index.ts";
import { whyTooNew } from "./cpp/too-new.ts";
import { java } from "./java/index.ts";
import { python } from "./python/index.ts";

const inJava = (body) => ({
  "Main.java": `import java.util.*;
public class Main {
  record Point(int x) {}
  static void other(Object any, List<String> words) {
    ${body}
  }
  public static void main(String[] args) { System.out.print("hi"); }
}`,
});

test.each([
  ["switch patterns", java, inJava("switch (any) { case String s -> {} default -> {} }")],
  ["a record pattern", java, inJava("if (any instanceof Point(int x)) return;")],
  ["a sequenced collection", java, inJava("words.reversed();")],
  ["StringBuilder.repeat", java, inJava('new StringBuilder().repeat("a", 2);')],
  ["an unnamed variable", java, inJava("for (String _ : words) {}")],
  ["<format>", cpp, { "main.cpp": '#include <format>\nint main() { return std::format("{}", 1).size(); }\n' }],
  ["C++23", cpp, { "main.cpp": "#include <string>\nint main() { return std::string().contains('a'); }\n" }],
  ["typing.override", python, { "main.py": "from typing import override\ninput()\n" }],
  ["itertools.batched", python, { "main.py": "import itertools\ninput(itertools.batched)\n" }],
])("code with %s is never taken for broken", async (_, language, files) => {
  const build = await buildOf(language, workWith(files));
  if (build.kind === "built") expect(build.repairs).toEqual([]);
  else expect(build).toEqual({ kind: "unsupported", reason: expect.stringMatching(/^line \d+ of .* needs a newer/) });
});

test.each([
  ["a method that no JDK has", java, inJava("words.backwards();")],
  ["a newer JDK's name on the student's own class", java, inJava("new Point(1).reversed();")],
  ["a header that no library has", cpp, { "main.cpp": "#include <formats>\nint main() {}\n" }],
])("%s is still an error", async (_, language, files) => {
  expect(await buildOf(language, workWith(files))).toMatchObject({ kind: "built", repairs: [expect.anything()] });
});

test("Python that copes without a newer name is run", async () => {
  const text = "try:\n    from typing import TypeIs\nexcept ImportError:\n    pass\ninput()\n";
  expect((await buildOf(python, workWith({ "main.py": text }))).kind).toBe("built");
});

test("a matcher of Catch2 3 is told from a student's own name", () => {
  const message = "'IsEmpty' was not declared in this scope";
  expect(whyTooNew(message, "REQUIRE_THAT(items, IsEmpty());")).toBe(
    findCatch().version === 2 ? "a newer Catch2" : undefined,
  );
  expect(whyTooNew(message, "if (IsEmpty()) return false;")).toBeUndefined();
});

test("tests that are too new are left out with their reason, and the others are built", async () => {
  const text = `#include "catch.hpp"
TEST_CASE("old") { REQUIRE(true); }
TEST_CASE("new") { REQUIRE_THAT(std::vector<int>(2), Catch::Matchers::SizeIs(2)); }
`;
  const setup = { subject: { kind: "own", mended: [] }, faultCode: [{ path: "faults.h", text: "" }] };
  const build = await cpp.tests(workWith({ "tests.cpp": text }), setup);
  const reason = "line 3 of tests.cpp needs a newer Catch2 than the grader has";
  expect([build.kind, build.partlyUnsupported]).toEqual(["built", findCatch().version === 2 ? reason : undefined]);
});
