// These hold with Catch2 2 and with Catch2 3, whichever the machine has.
import { beforeAll, expect, test } from "vitest";
import { readWork } from "../../intake/index.ts";
import { bestIsolation } from "../../sandbox/confine.ts";
import { Sandbox } from "../../sandbox/sandbox.ts";
import { outcomesOf, testUnitsOf } from "../../testing/programs.ts";
import { folderWith } from "../../testing/work.ts";
import { TestRunner } from "../test-runner.ts";
import { cpp } from "./index.ts";
import { buildTests } from "./tests.ts";

const TESTS = `#define CATCH_CONFIG_MAIN
#include "catch.hpp"
#include <catch2/catch_test_macros.hpp>

TEST_CASE("paths, [and] brackets") {
  SECTION("twice") { REQUIRE(1 == 1); CHECK(2 == 2); }
  SECTION("never") {}
  SECTION("wrong") { REQUIRE(1 + 1 == 3); }
  SECTION("throws") { throw std::runtime_error("oops"); }
  SECTION("crashes") { *static_cast<volatile int*>(nullptr) = 1; }
  SECTION("after") { REQUIRE_THROWS(throw 1); }
}
TEST_CASE("the names of version 2") {
  REQUIRE(0.1 + 0.2 == Approx(0.3));
  std::string word = "fig";
  REQUIRE_THAT("a fig", Catch::Contains("FIG", Catch::CaseSensitive::No) && Catch::Matchers::Contains(word));
  REQUIRE_THAT("a fig", Catch::Matchers::Contains("fig") && Catch::StartsWith("a") && !Catch::Equals("b"));
  REQUIRE_THROWS_WITH(throw std::runtime_error("no fig"), Catch::Contains(std::string("fig")));
}
TEST_CASE("the names of version 3") {
  REQUIRE(0.1 + 0.2 == Catch::Approx(0.3));
  REQUIRE_THAT("a fig", Catch::Matchers::ContainsSubstring("fig"));
}
TEST_CASE("hidden", "[.]") { REQUIRE(false); }
`;

const units = {};
let suites: string[];

beforeAll(async () => {
  const sandbox = new Sandbox(bestIsolation());
  const files = { sources: [{ path: "tests.cpp", text: TESTS }], binaries: [] };
  const work = { files, starter: { sources: [], binaries: [] }, api: {}, sandbox };
  const faultCode = [{ path: "faults.h", text: "" }];
  const build = await buildTests(work, { subject: { kind: "own", mended: [] }, faultCode });
  expect(build).toMatchObject({ kind: "built", repairs: [] });
  const runner = new TestRunner(sandbox, build.command);
  suites = await runner.suites();
  for (const suite of suites) {
    for (const unit of (await runner.runAll(suite)).units) units[unit.name.replace(/.* > /, "")] = unit;
  }
  return () => sandbox.dispose();
});

test("each test case that is not hidden is a suite", () => {
  expect(suites).toEqual(["paths, [and] brackets", "the names of version 2", "the names of version 3"]);
});

test("assertions that hold are counted, so that a fault which crashes their test is caught", () => {
  expect(units.twice).toMatchObject({ outcome: "passed", assertions: 2 });
  expect(units.never).toMatchObject({ outcome: "passed", assertions: 0 });
});

test("a section fails, throws or crashes alone", () => {
  expect(units.wrong).toMatchObject({ outcome: "failed", reason: expect.stringContaining("failed: 2 == 3") });
  expect(units.throws).toMatchObject({ outcome: "crashed", reason: expect.stringContaining("it threw oops") });
  expect(units.crashes).toMatchObject({ outcome: "crashed", reason: expect.stringMatching(/^it crashed/) });
  expect(units.after.outcome).toBe("passed");
});

test("tests that were written for either version pass", () => {
  expect(units["the names of version 2"].outcome).toBe("passed");
  expect(units["the names of version 3"].outcome).toBe("passed");
});

test("version 3's two amalgamated files are a library, under whatever name an LMS gives them", async () => {
  const library = '#include "catch_amalgamated.hpp"\n#error not for the grader\nint main() {}\n';
  const folder = folderWith({
    "tests.cpp":
      '#include "lib/catch_amalgamated.hpp"\n#include "lib/catch_amalgamated.cpp"\nTEST_CASE("sum") { CHECK(2 > 1); }',
    "lib/catch_amalgamated.hpp": "#error not for the grader\n",
    "lib/catch_amalgamated-1.cpp": library,
  });
  const { files } = await readWork(folder, [cpp]);
  expect(files.sources.map(({ path }) => path)).toEqual(["tests.cpp"]);
  const units = await testUnitsOf(cpp, { "tests.cpp": files.sources[0].text }, { path: "faults.h", text: "" });
  expect(outcomesOf(units)).toEqual({ sum: "passed" });
});
