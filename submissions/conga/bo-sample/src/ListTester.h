/* ListTester.h declares the tests for List. */

#ifndef LISTTESTER_H_
#define LISTTESTER_H_

class ListTester {
public:
	void runTests();
	void testIndexOf();
	void testInsertAfter();
	void testInsertBefore();
	void testOutput();
};

#endif
