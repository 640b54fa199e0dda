import { expect, test } from "vitest";
import { compilerProgram } from "./compiler.ts";
import { parseErrors } from "./diagnostics.ts";

test("g++ is the compiler unless another is named, which must be installed", () => {
  expect(compilerProgram("")).toBe("g++");
  expect(compilerProgram("c++")).toBe("c++");
  expect(() => compilerProgram("turbo-c")).toThrow('FAIRMARK_CXX names "turbo-c", which is not installed');
});

test("an error of clang++'s in a template leads back to the line that asked for it", () => {
  const output = [
    "./List.h:40:11: error: no member named 'nxt' in 'Node<int>'",
    "./main.cpp:7:8: note: in instantiation of member function 'List<int>::append' requested here",
    "./List.h:9:3: note: 'next' declared here",
    "1 error generated.",
  ];
  const trail = [
    { file: "List.h", line: 40 },
    { file: "main.cpp", line: 7 },
  ];
  expect(parseErrors(output.join("\n"))).toEqual([{ message: "no member named 'nxt' in 'Node<int>'", trail }]);
});
