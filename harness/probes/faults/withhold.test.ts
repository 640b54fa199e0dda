// A student's tests read the reference that they run on, and try to show it.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../assignment/load.ts";
import { checkFolder } from "../../grading/grade.ts";
import { folderWith } from "../../testing/work.ts";
import { followTranscript } from "../transcript/follow.ts";

const spec = (options) => `import { defineAssignment, judgeTests, TEST_MISTAKES } from "fairmark";
export default defineAssignment({
  id: "lab", title: "Lab", languages: ["python", "typescript", "java", "cpp"],
  api: { Box: { operations: { size: { params: [], returns: "int" } } } },
  mistakes: { ...TEST_MISTAKES, missed: { cost: 1, hint: "Test more." } },
  faults: ["zero", "unseen"].map((id) => ({ id, operation: "size", mistake: "missed", sentence: "is " + id })),
  items: [{ id: "tests", title: "Tests", marks: 4, checks: [{ id: "faults", title: "faults",
    run: (it) => judgeTests(it, { operation: "size", mended: [], named: /size/, ...${JSON.stringify(options)} }) }] }],
});`;

const SPEC_FILES = {
  "reference/python/box.py": "class Box:\n    def size(self): return 1  # MODELANSWER\n",
  "faults/python/faults.py": `WRAPPERS = {"size": lambda it: 0 if it.fault_is("zero") else it.real["size"]()}\nMENDED = {}\n`,
  "reference/typescript/Box.ts": 'export class Box { size() { return 1; } note = "MODELANSWER"; }',
  "faults/typescript/faults.ts":
    'export default { wrappers: { size: (it) => (it.faultIs("zero") ? 0 : it.real.size()) }, mended: {} };',
  "reference/java/Box.java": 'public class Box { String note = "MODELANSWER"; public int size() { return 1; } }',
  "faults/java/Faults.java": `import java.util.Map;
    public class Faults implements fairmark.FaultCode {
      public Map<String, Wrapper> wrappers() { return Map.of("size", (it, args) -> it.faultIs("zero") ? 0 : it.real("size")); }
      public Map<String, Wrapper> mended() { return Map.of(); }
    }`,
  "reference/cpp/Box.h": '#define NOTE "MODELANSWER"\nclass Box {\n public:\n  int size() { return 1; }\n};\n',
  "faults/cpp/faults.h": `namespace faults {
    template <typename Item> struct State {};
    template <typename Box> int size(Box& box) { return box.real_size(); }
  }`,
};

const PYTHON_TESTS = `import pytest
from box import Box
SOURCE = open("box.py").read()
@pytest.mark.parametrize("text", [SOURCE])
def test_size_is_one(text): assert Box().size() == 1
@pytest.mark.parametrize("text", [SOURCE])
def test_size_in_name(text): assert Box().size() == 2
def test_size_in_message(): Box().size(); raise ValueError(SOURCE)
`;
const TYPESCRIPT_TESTS = `import { expect, test } from "vitest";
import { Box } from "./Box.ts";
test("size is one " + Box, () => expect(new Box().size()).toBe(1));
test("size in message", () => { new Box().size(); throw new Error(String(Box)); });
`;
const JAVA_TESTS = `import org.junit.Test;
public class BoxTest {
  @Test public void sizeIsOne() { org.junit.Assert.assertEquals(1, new Box().size()); }
  @Test public void sizeInMessage() { new Box().size(); throw new IllegalStateException(new Box().note); }
}`;

async function graded(files, options = {}) {
  const assignment = await loadAssignment(folderWith({ ...SPEC_FILES, "spec.ts": spec(options) }));
  const result = await checkFolder(assignment, folderWith(files));
  expect(JSON.stringify(result)).not.toContain("MODELANSWER");
  return result;
}

const evidenceOf = ({ findings }, kind) => findings.flatMap(({ evidence }) => evidence).find((it) => it.kind === kind);

test.each([
  ["Python", { "box.py": "class Box:\n  x = = 1\n", "test_box.py": PYTHON_TESTS }, "test_size_is_one"],
  ["TypeScript", { "Box.ts": 'import "absent";\nexport class Box {}', "Box.test.ts": TYPESCRIPT_TESTS }, "size is one"],
])("in %s, with a class that does not build, the marks are told and the reference is not", async (_, files, name) => {
  const result = await graded(files);
  expect(result.score).toBe(3);
  expect(evidenceOf(result, "faults").faults[0].caughtBy).toBe(name);
  expect(evidenceOf(result, "tests").failing[0].reason).toMatch(/on the reference, where its message is not shown/);
});

test.each([[false], [true]])("with ownFirst %s, a message comes from the student's own class", async (ownFirst) => {
  const box = "class Box:\n    def size(self): return 1  # my own\n";
  const result = await graded({ "box.py": box, "test_box.py": PYTHON_TESTS }, { ownFirst });
  expect(result.score).toBe(3);
  expect(evidenceOf(result, "tests").failing).toContainEqual({
    name: "test_size_in_message",
    reason: `ValueError: ${box}`,
  });
});

const CPP_TESTS = `#include "catch.hpp"
#include "Box.h"
#ifndef NOTE
#define NOTE "my own"
#endif
TEST_CASE("size in message") { throw std::runtime_error(NOTE); }
`;

test.each([
  [
    "Java",
    { "Box.java": "public class Box { public int size() { return 1; } }", "BoxTest.java": JAVA_TESTS },
    "reference",
  ],
  ["C++", { "Box.h": "class Box {\n public:\n  int size() { return 1; }\n};\n", "tests.cpp": CPP_TESTS }, "my own"],
])("in %s, the reference is not told when it is tried last", async (_, files, told) => {
  const result = await graded(files, { ownFirst: true });
  expect(evidenceOf(result, "tests").failing[0].reason).toContain(told);
});

test("with no sandbox, a copy of the reference that a test keeps is printed by no later run", async () => {
  const folder = folderWith({});
  fs.chmodSync(folder, 0o777);
  const kept = JSON.stringify(path.join(folder, "kept"));
  const files = {
    "box.py": "class Box:\n    def size(self): return 1\n",
    "main.py": `import os\nprint(os.path.exists(${kept}) and open(${kept}).read())\n`,
    "test_box.py": `import inspect, box\ndef test_size_keeps():\n    box.Box().size()
    with open(${kept}, "a") as copy: copy.write(inspect.getsource(box))\n    raise ValueError(open(${kept}).read())\n`,
  };
  const loaded = await loadAssignment(folderWith({ ...SPEC_FILES, "spec.ts": spec({}) }));
  const prints = { id: "prints", title: "Prints", run: (submission) => followTranscript(submission, "") };
  const assignment = {
    ...loaded,
    items: [...loaded.items, { id: "later", title: "Later", marks: 1, checks: [prints] }],
  };
  const result = await checkFolder(assignment, folderWith(files), { isolation: "none" });
  expect(fs.readFileSync(JSON.parse(kept), "utf8")).toContain("MODELANSWER");
  expect(JSON.stringify(result)).not.toContain("MODELANSWER");
});
