import { describe } from "vitest";
import { testVariants } from "../../harness/testing/variants.ts";
import { projectFiles, replacing } from "../../harness/testing/work.ts";

// Most variants start from the older style, whose tests build several times faster than Catch2's.
const older = projectFiles("submissions/conga/bo-sample");
const withCatch = projectFiles("reference/conga/cpp");
const list = (find, replacement, files = older) => replacing(files, "src/List.h", find, replacement);
const tester = (find, replacement, files = older) => replacing(files, "src/ListTester.cpp", find, replacement);
const renaming = (files, from, to) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll(from, to)]));
const BEFORE = "bool insertBefore(Item other, Item it) {\n";
const NO_INSERT_BEFORE = { requirements: 0.5, "insert-before": 3, "insert-before-efficiency": 1 };

const SMART_LIST = `#include <iostream>
#include <memory>
template <class T>
class List {
  struct Link { T value; std::shared_ptr<Link> next; };
  std::shared_ptr<Link> dummy = std::make_shared<Link>();
  // Rebuilds the links on the way back out of the recursion.
  std::shared_ptr<Link> put(std::shared_ptr<Link> at, const T& target, const T& item, bool behind, bool& found) {
    if (!at) return at;
    if (!(at->value == target)) {
      at->next = put(at->next, target, item, behind, found);
      return at;
    }
    found = true;
    if (!behind) return std::make_shared<Link>(Link{item, at});
    at->next = std::make_shared<Link>(Link{item, at->next});
    return at;
  }
  Link* last() const { Link* at = dummy.get(); while (at->next) at = at->next.get(); return at; }
 public:
  void append(const T& item) { last()->next = std::make_shared<Link>(Link{item, nullptr}); }
  T getFirst() const { return dummy->next->value; }
  T getLast() const { return last()->value; }
  int getSize() const { int size = 0; for (auto at = dummy->next; at; at = at->next) size++; return size; }
  // Adds behind the target.
  bool insertAfter(const T& target, const T& item) { bool found = false; dummy->next = put(dummy->next, target, item, true, found); return found; }
  // Adds ahead of the target.
  bool insertBefore(const T& target, const T& item) { bool found = false; dummy->next = put(dummy->next, target, item, false, found); return found; }
  // Shows the list.
  friend std::ostream& operator<<(std::ostream& out, const List& list) {
    for (auto at = list.dummy->next; at; at = at->next) out << '=' << at->value;
    return out;
  }
};
`;

const SECTIONS = `#define CATCH_CONFIG_MAIN
#include "catch.hpp"
#include "List.h"
TEST_CASE("inserts, [both] of them") {
  List<int> list;
  for (int item = 1; item <= 3; item++) list.append(item);
  std::ostringstream text;
  SECTION("crashes") { int* nowhere = nullptr; REQUIRE(*nowhere == list.insertAfter(1, 4)); }
  SECTION("is wrong") { REQUIRE(list.insertBefore(9, 4)); }
  SECTION("after") {
    for (int item = 1; item <= 3; item++) CHECK(list.insertAfter(item, 10 * item));
    CHECK_FALSE(list.insertAfter(9, 90));
    text << list << list.getSize();
    CHECK(text.str() == "=1=10=2=20=3=306");
  }
  SECTION("before") {
    for (int item = 1; item <= 3; item++) CHECK(list.insertBefore(item, 10 * item));
    CHECK_FALSE(list.insertBefore(9, 90));
    text << list << list.getSize();
    CHECK(text.str() == "=10=1=20=2=30=36");
  }
}
`;

describe("what the handout leaves open costs nothing", () => {
  testVariants("conga", {
    "other private names, which the tester reads": {
      files: renaming(renaming(older, "myNext", "link"), "mySize", "count"),
    },
    "smart pointers, a dummy head, recursion and no counter": {
      files: { ...withCatch, "List.h": SMART_LIST, "tests.cpp": SECTIONS },
    },
    "old code that only C++98 accepts, in an unrelated test": {
      files: tester(
        "#include <sstream>",
        "#include <fstream>\n#include <sstream>",
        tester('\tcout << "Testing indexOf()... " << flush;', '\tifstream in("none.txt");\n\tassert(in == NULL);'),
      ),
    },
    "another library's inner namespace, and an include in the wrong letter case": {
      files: tester(
        '"List.h"',
        '"list.h"',
        list("using namespace std;", "using namespace std;\nusing namespace std::__1;"),
      ),
    },
    "an old test that aborts before the dance, for want of a file": {
      files: tester("assert(list.indexOf(22) == 1);", 'assert(fopen("scores.txt", "r") != NULL);'),
      findings: ["stops-before-dance"],
    },
    "an unused declaration of two lines that does not compile, and an unused getSize that returns an item": {
      files: list(
        "\tunsigned getSize() const",
        "\tvoid saveTo(const Folder& folder,\n\t\t\tstd::__1::string name);\n\tItem getSize() const",
      ),
      findings: ["part-does-not-compile"],
    },
    pauses: {
      files: replacing(older, "src/main.cpp", "int main() {", "#include <unistd.h>\nint main() {\n\tsleep(600);"),
    },
    "a main with the tests switched off": {
      files: replacing(older, "src/main.cpp", "\ttester.runTests();", "\t// tester.runTests();"),
    },
  });
});

describe("one broken part costs that part", () => {
  testVariants("conga", {
    "a missing semicolon, quoted with its line": {
      files: list("spliceAfter(lagging, it);", "spliceAfter(lagging, it)"),
      loses: NO_INSERT_BEFORE,
      says: "expected ';' before 'return'",
    },
    "a missing brace": {
      files: list(
        "spliceAfter(lagging, it);\n\t\t\t\treturn true;\n\t\t\t}",
        "spliceAfter(lagging, it);\n\t\t\t\treturn true;",
      ),
      loses: NO_INSERT_BEFORE,
    },
    "a method that is declared and never defined": {
      files: list(BEFORE, `bool insertBefore(Item other, Item it);\n\tbool unused(Item other, Item it) {\n`),
      loses: NO_INSERT_BEFORE,
      says: "insertBefore is not defined",
    },
    "no return when the target is absent": {
      files: list(
        "spliceAfter(walk, it);\n\t\t\t\treturn true;\n\t\t\t}\n\t\treturn false;",
        "spliceAfter(walk, it);\n\t\t\t\treturn true;\n\t\t\t}",
      ),
      loses: { "insert-after": 0.75 },
      says: "it ends without a return",
    },
    "deleting the node that it has just linked in": {
      files: list(
        "spliceAfter(walk, it);",
        "spliceAfter(walk, it);\n\t\t\t\tif (walk->myNext == myLast) delete myLast;",
      ),
      loses: { requirements: 0.5, "insert-after": 1 },
      says: "a node that is gone",
    },
    "an operator that forgets to return its stream, which would crash the dance": {
      files: list("\t\treturn out;\n", ""),
      loses: { output: 1 },
    },
    "an operator that runs off the end of the list, in the tests that main runs and in the dance": {
      files: list("walk; walk = walk->myNext)\n\t\t\tout <<", "true; walk = walk->myNext)\n\t\t\tout <<"),
      loses: { requirements: 0.5, output: 3 },
      says: "The fault in operator<< shows in the dance.",
    },
    "a semicolon missing from a declaration": {
      files: replacing(
        withCatch,
        "List.h",
        "const Item& item);\n    bool insertBefore",
        "const Item& item)\n    bool insertBefore",
      ),
      loses: { requirements: 1 },
      says: "at end of member declaration",
    },
    "an operator that returns nothing": {
      files: replacing(
        replacing(
          replacing(withCatch, "List.h", "std::ostream& operator<<", "void operator<<"),
          "List.h",
          "    return out;\n",
          "",
        ),
        "CongaLine.cpp",
        'myLine << "\\n\\n";',
        'myLine;\n    std::cout << "\\n\\n";',
      ),
      loses: { output: 1 },
      findings: ["not-chainable"],
    },
    "throwing on an empty list, with a test that expects it, is charged once": {
      files: tester(
        "\tlist.append(22);\n\tlist.append(55);",
        "\ttry {\n\t\tlist.insertBefore(1, 2);\n\t\texit(1);\n\t} catch (underflow_error&) {\n\t}\n\tlist.append(22);\n\tlist.append(55);",
        list(BEFORE, `${BEFORE}\t\tif (mySize == 0)\n\t\t\tthrow underflow_error("empty");\n`),
      ),
      loses: { "insert-before": 0.25 },
    },
    "a forgotten include is not hidden by a precompiled header": {
      files: replacing(
        older,
        "src/CongaLine.cpp",
        "void CongaLine::run() {",
        "void CongaLine::run() {\n\tofstream log;",
      ),
      loses: { requirements: 3 },
      says: "run does not compile",
    },
  });
});

describe("students' tests", () => {
  testVariants("conga", {
    "a test that is never called counts for nothing": {
      files: tester("\ttestInsertAfter();", "\t// testInsertAfter();"),
      loses: { "insert-after-test": 3 },
      findings: ["no-tests", "commented-out-code"],
    },
    "a test that does not compile costs its own item": {
      files: tester("sout << list", "sout << lsit"),
      loses: { "output-test": 3 },
      says: "'lsit' was not declared",
    },
    "tests that neither class can be built with go to a person": {
      files: { ...withCatch, "tests.cpp": `${SECTIONS}\nclass Unfinished {\n  int\n  int;\n` },
      loses: { "insert-after-test": "review", "insert-before-test": "review", "output-test": "review" },
    },
  });
});
