import { expect, test } from "vitest";
import { gradeLab, statusesOf } from "../../testing/labs.ts";
import { neededElsewhere } from "./other-compilers.ts";

test("a program from Visual Studio earns its marks, with advice", async () => {
  const main = String.raw`#include "stdafx.h"
#include <iostream>
#include <string>
#include <Windows.h>
#include <conio.h>
#include "Parts\Box.h"
using namespace std;
void main() {
  SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);
  char name[20], copy[20], letter;
  int side;
  printf("Side and name? ");
  scanf_s("%d %s", &side, name, (unsigned)_countof(name));
  fflush(stdin);
  printf("Letter? ");
  scanf_s("%c", &letter, 1);
  strcpy_s(copy, name);
  string word = copy;
  word.erase(remove(word.begin(), word.end(), letter), word.end());
  Sleep(5000);
  cout << word << " " << sqrt(Box().area(side)) << " " << (side < numeric_limits<int>::max()) << endl;
  _getch();
  return;
}`;
  const files = {
    "main.cpp": main,
    "Parts/Box.h": "struct Box { int Box::area(int side) { return side * side; } };",
    "draft.cpp": "int unfinished( {",
  };
  const result = await gradeLab({}, [{ transcript: "Side and name? «3 Anna»\nLetter? «n»\nAa 3 1\n" }], files);
  expect([statusesOf(result), result.findings]).toEqual([["passed"], []]);
  expect(result.notes).toContainEqual(expect.stringContaining("Add #include <cmath>"));
});

test.each([
  ["#include <iostream>\nint main() { std::cout << std::setw(3) << 1; }", "blocked"],
  ["#include <windows.h>\nint main() { COORD place; }", "review"],
])("%j is %s", async (code, status) => {
  expect(statusesOf(await gradeLab({}, [{ transcript: "" }], { "main.cpp": code }))).toEqual([status]);
});

test.each([
  ["iostram", undefined],
  ["graphics.h", "<graphics.h>"],
  ["iostream.h", "<iostream.h>"],
  ["Math.h", "<Math.h>"],
])("a missing <%s> is a slip only if it is nearly a standard header", (header, needed) => {
  expect(neededElsewhere(`${header}: No such file or directory`, `#include <${header}>`, "")).toBe(needed);
});
