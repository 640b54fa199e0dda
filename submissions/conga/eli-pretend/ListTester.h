// ListTester.h - unit tests

#pragma once

class ListTester {
public:
  void runTests();

private:
  void testInsertAfter();
  void testInsertBefore();
  void testOperator();
};
