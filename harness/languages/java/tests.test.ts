import { describe, expect, it } from "vitest";
import { workWith } from "../../testing/programs.ts";
import type { Api } from "../api.ts";
import type { Build, TestSubject } from "../language.ts";
import { TestRunner } from "../test-runner.ts";
import { java } from "./index.ts";
import { requireRecentJUnit } from "./toolchain.ts";

const api = {
  Counter: { operations: { add: { params: ["int"], returns: "void" }, total: { params: [], returns: "int" } } },
} as const satisfies Api;

const REFERENCE = `
  public class Counter {
    private final Tally tally = new Tally();
    public void add(int amount) { tally.sum += amount; }
    public int total() { return tally.sum; }
  }
  class Tally { int sum; }`;
const FORGETFUL = `package lab;
  public class Counter {
    int count;
    public void add(int amount) { }
    public int total() { return count; }
  }`;
const FAULTS = `
  import java.util.Map;
  public class Faults implements fairmark.FaultCode {
    public Map<String, Wrapper> wrappers() {
      return Map.of("total", (context, args) ->
        context.faultIs("zero") ? 0 : (int) context.real("total") + context.reading().length());
    }
    public Map<String, Wrapper> mended() {
      return Map.of("add", (context, args) -> {
        context.object().getClass().getDeclaredField("count").set(context.object(), args[0]);
        return null;
      });
    }
  }`;
const ON_REFERENCE: TestSubject = {
  kind: "reference",
  reference: { sources: [{ path: "Counter.java", text: REFERENCE }], binaries: [] },
};

async function built(test: string, subject: TestSubject): Promise<{ build: Build; runner?: TestRunner }> {
  const work = workWith({ "Counter.java": FORGETFUL, "test/CounterTest.java": `package lab;\n${test}` }, { api });
  const build = await java.tests(work, { subject, faultCode: [{ path: "Faults.java", text: FAULTS }] });
  return { build, ...(build.kind === "built" && { runner: new TestRunner(work.sandbox, build.command) }) };
}

async function outcomes(runner: TestRunner | undefined, fault = "", reading = ""): Promise<Record<string, string>> {
  const { units = [] } = (await runner?.runOnce("lab.CounterTest", fault, [], reading)) ?? {};
  return Object.fromEntries(units.map(({ name, outcome }) => [name.replace("CounterTest.", ""), outcome]));
}

/** Three tests in one framework's style: a right one, one that exits and one that crashes. */
function suite(opening: string, marker: string, check: string): string {
  return `${opening} {
    ${marker} public void testAdds() { Counter counter = new Counter(); counter.add(2); ${check}; }
    ${marker} public void testExits() { System.exit(0); }
    ${marker} public void testCrashes() { Counter none = null; none.total(); }
  }`;
}

const EQUALS = "assertEquals(2, counter.total())";
const JUNIT_4 = "import org.junit.Test; import static org.junit.Assert.*; public class CounterTest";
const JUNIT_5 = "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*; class CounterTest";

describe("a student's tests", () => {
  it.each([
    ["JUnit 3", suite("public class CounterTest extends junit.framework.TestCase", "", EQUALS)],
    ["JUnit 4", suite(JUNIT_4, "@Test", EQUALS)],
    ["JUnit 5", suite(JUNIT_5, "@Test", EQUALS)],
    ["plain assert", suite("class CounterTest", "", "assert counter.total() == 2")],
  ])("in %s pass on the reference, and fail on a fault or another reading", async (_, test) => {
    const { runner } = await built(test, ON_REFERENCE);
    expect(await runner?.suites()).toEqual(["lab.CounterTest"]);
    const others = { testExits: "crashed", testCrashes: "crashed" };
    expect(await outcomes(runner)).toEqual({ testAdds: "passed", ...others });
    expect(await outcomes(runner, "zero")).toEqual({ testAdds: "failed", ...others });
    expect(await outcomes(runner, "", "other")).toEqual({ testAdds: "failed", ...others });
    const { units = [] } =
      (await runner?.runOnce(
        "lab.CounterTest",
        "",
        Object.keys(others).map((name) => `CounterTest.${name}`),
      )) ?? {};
    expect(units).toMatchObject([{ assertions: 1, called: new Set(["add", "total"]) }]);
  });

  it("that read a field run on the student's own class, once it is mended", async () => {
    const test = suite(JUNIT_4, "@Test", "assertEquals(2, counter.count)");
    const adds = async (subject: TestSubject) => (await outcomes((await built(test, subject)).runner)).testAdds;
    expect(await adds(ON_REFERENCE)).toBe("crashed");
    expect(await adds({ kind: "own", mended: [] })).toBe("failed");
    expect(await adds({ kind: "own", mended: ["add"] })).toBe("passed");
  });

  it("are not held to a time limit of their own, and one that loops takes no other with it", async () => {
    const test = `${JUNIT_4} {
      @Test(timeout = 1) public void waits() { java.util.concurrent.locks.LockSupport.parkNanos(50_000_000); }
      @Test public void loops() { while (new Counter() != null) { } }
    }`;
    expect(await outcomes((await built(test, ON_REFERENCE)).runner)).toEqual({ waits: "passed", loops: "crashed" });
  });

  it("assert something when they expect an exception, and not when they only swallow one", async () => {
    const test = `${JUNIT_4} {
      Counter none;
      @Test(expected = RuntimeException.class) public void declares() { none.total(); }
      @Test public void catches() { try { none.total(); fail(); } catch (RuntimeException expected) { } }
      @Test public void swallows() { try { none.total(); } catch (RuntimeException ignored) { } }
    }`;
    const { units = [] } = (await (await built(test, ON_REFERENCE)).runner?.runAll("lab.CounterTest")) ?? {};
    expect(Object.fromEntries(units.map(({ name, assertions }) => [name, assertions]))).toEqual({
      "CounterTest.declares": 1,
      "CounterTest.catches": 1,
      "CounterTest.swallows": 0,
    });
  });

  const ADDS = `{ Counter counter = new Counter(); counter.add(2); ${EQUALS}; }`;
  const RUNNERS = `import org.junit.runner.*; import org.junit.runners.*; import org.junit.experimental.runners.*;
    import org.junit.experimental.theories.*; import org.junit.Test; import static org.junit.Assert.*;`;

  it("run once each, on whichever of JUnit 4's runners they name", async () => {
    const test = `${RUNNERS} @RunWith(Enclosed.class) public class CounterTest {
      public static class Plain { @Test public void adds() ${ADDS} }
      @RunWith(Parameterized.class) public static class Rows {
        @Parameterized.Parameters public static Object[] rows() { return new Object[] {1}; }
        @Parameterized.Parameter public int unused;
        @Test public void adds() ${ADDS}
      }
      @RunWith(Theories.class) public static class Laws {
        @DataPoint public static int one = 1;
        @Theory public void adds(int unused) ${ADDS}
      }
    }`;
    const { runner } = await built(test, ON_REFERENCE);
    const { units } = await runner.runOnce("lab.CounterTest", "", []);
    expect(units.map(({ outcome }) => outcome)).toEqual(["passed", "passed", "passed"]);
    expect(await outcomes(runner, "zero")).toEqual({
      "Plain.adds": "failed",
      "Rows.adds[0]": "failed",
      "Laws.adds": "failed",
    });
  });

  it("run in a static class, under an annotation of their own, and under JUnit 5's runner for JUnit 4", async () => {
    const test = `import java.lang.annotation.*; import org.junit.platform.runner.JUnitPlatform;
      ${JUNIT_5.replace("class", "@org.junit.runner.RunWith(JUnitPlatform.class) public class")} {
      @Retention(RetentionPolicy.RUNTIME) @Test @interface Quick {}
      @Quick void own() ${ADDS}
      static class Apart { @Test void adds() ${ADDS} }
    }`;
    expect(await outcomes((await built(test, ON_REFERENCE)).runner)).toEqual({ own: "passed", "Apart.adds": "passed" });
  });

  it.each([
    ["an annotation", "", "@AutoClose java.io.StringReader reader;"],
    ["an element", "", "@RepeatedTest(value = 2, failureThreshold = 1) void twice() {}"],
    ["a repeated source", "", "@ValueSource(ints = 1) @ValueSource(ints = 2) void rows(int row) {}"],
    ["an import", "import org.junit.jupiter.api.NotYetWritten;", ""],
  ])("are not taken for broken over %s of a newer JUnit", async (_, imports, member) => {
    const test = `${imports} import org.junit.jupiter.params.provider.*;\n${JUNIT_5} {\n${member}\n@Test void adds() ${ADDS}\n}`;
    const { build } = await built(test, { kind: "own", mended: [] });
    if (build.repairs.length === 0) expect(build.partlyUnsupported).toBeUndefined();
    else expect(build.partlyUnsupported).toMatch(/^line \d of test.CounterTest.java needs a newer JUnit/);
  });

  it("are broken by a slip in one of JUnit's names", async () => {
    const { build } = await built(suite(JUNIT_5, "@Test", "assertEqual(2, counter.total())"), ON_REFERENCE);
    expect([build.repairs.length, build.partlyUnsupported]).toEqual([1, undefined]);
  });

  it("are the grader's error on a JUnit that is too old", () => {
    expect(() => requireRecentJUnit(["/usr/share/java/junit4.jar"])).toThrow(/need JUnit 5.9 or later/);
  });

  it("go to a person if an annotation is from a library that is not installed", async () => {
    const test = `import junitparams.Parameters;\n${JUNIT_4} {\n@Test @Parameters("2") public void adds(int n) ${ADDS}\n}`;
    const { build } = await built(test, ON_REFERENCE);
    expect(build).toEqual({ kind: "unsupported", reason: "they use junitparams, which is not installed" });
  });

  it("go to a person if they need a library that is not installed", async () => {
    const test = suite(`import org.mockery.Mocks;\n${JUNIT_4}`, "@Test", "Mocks.verify(counter)");
    const { build } = await built(test, ON_REFERENCE);
    expect(build).toEqual({ kind: "unsupported", reason: "they use org.mockery, which is not installed" });
  });
});
