// ListTester.cpp - unit tests

#include "ListTester.h"

#include <assert.h>
#include <stdio.h>

#include <sstream>

#include "List.h"

const std::string METALS[] = {"tin", "zinc", "iron"};

// puts the three metals in a list
static void load(List<std::string>& metals) {
  for (const auto& metal : METALS) {
    metals.append(metal);
  }
}

// calls all the tests
void ListTester::runTests() {
  testInsertAfter();
  testInsertBefore();
  testOperator();
  puts("list ok");
}

// the list should grow each time
void ListTester::testInsertAfter() {
  List<std::string> metals;
  load(metals);
  for (unsigned k = 0; k != 3; ++k) {
    bool ok = metals.insertAfter(METALS[k], "gold");
    assert(ok && metals.mySize == 4 + k);
  }
  puts("insertAfter ok");
}

// the list should grow each time
void ListTester::testInsertBefore() {
  List<std::string> metals;
  load(metals);
  for (unsigned k = 0; k != 3; ++k) {
    bool ok = metals.insertBefore(METALS[k], "lead");
    assert(ok && metals.mySize == 4 + k);
  }
  puts("insertBefore ok");
}

// what is written should read back the same
void ListTester::testOperator() {
  List<std::string> metals;
  load(metals);
  std::stringstream pipe;
  pipe << metals;
  const std::string written = pipe.str();
  assert(written == "=tin=zinc=iron");
  puts("<< ok");
}
