// main.cpp - tests first, then the Conga

#include "CongaLine.h"
#include "ListTester.h"

int main() {
  ListTester().runTests();
  CongaLine("Ann", "Bob").run();
  return 0;
}
