import { expect, test } from "vitest";
import { openingIncludes } from "./opening-includes.ts";

const guarded = (name, text) => `#ifndef ${name}\n#define ${name}\n${text}\n#endif\n`;

function includesOf(main, headers = {}) {
  const sources = Object.entries({ "main.cpp": main, ...headers }).map(([path, text]) => ({ path, text }));
  return openingIncludes(sources[0], sources);
}

test("follows the student's own headers, past comments and guards", () => {
  const headers = {
    "Line.h": guarded("LINE_H", '#include <string>\n#include "List.h"'),
    "List.h": "/* A list. */\n#pragma once\n#include <iostream> // for <<\nclass List {};",
  };
  expect(includesOf('// Starts it.\n#include "Line.h"\n', headers)).toEqual(["iostream", "string"]);
});

test.each([
  ["in a comment", "/*\n#include <iostream>\n*/"],
  ["in a comment that a backslash carries on", "// see C:\\\n#include <iostream>\n"],
  ["under a condition", "#ifdef DEBUG\n#include <iostream>\n#endif"],
  ["after code that may need it", "void f() { std::cout << 1; }\n#include <iostream>"],
  ["after a macro that may change it", "#define private public\n#include <iostream>"],
  ["after a header of the student's", '#include "Code.h"\n#include <iostream>'],
  ["behind a copied guard", '#include "Outer.h"'],
  ["in a header that includes itself", '#include "Loop.h"'],
])("does not count an include %s", (_, main) => {
  const headers = {
    "Code.h": "int x;",
    "Outer.h": guarded("LIST_H", '#include "Inner.h"'),
    "Inner.h": guarded("LIST_H", "#include <iostream>"),
    "Loop.h": '#include "Loop.h"\n#include <iostream>',
  };
  expect(includesOf(main, headers)).toEqual([]);
});
