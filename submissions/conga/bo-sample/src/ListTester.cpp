/* ListTester.cpp defines the tests for List. */

#include "ListTester.h"
#include "List.h"
#include <cassert>
#include <sstream>

/* Runs every test. */
void ListTester::runTests() {
	cout << "Running List tests..." << endl;
	testIndexOf();
	testInsertAfter();
	testInsertBefore();
	testOutput();
	cout << "All tests passed!\n" << endl;
}

/* From the earlier lab. */
void ListTester::testIndexOf() {
	cout << "Testing indexOf()... " << flush;
	List<int> list;
	list.append(11);
	list.append(22);
	assert(list.indexOf(22) == 1);
	assert(list.indexOf(33) == -1);
	cout << "Passed!" << endl;
}

/* After the first, a middle, the last and a missing item. */
void ListTester::testInsertAfter() {
	cout << "Testing insertAfter()... " << flush;
	List<int> list;
	list.append(11);
	list.append(44);

	assert(list.insertAfter(11, 22));
	assert(list.myFirst->myNext->myItem == 22);
	assert(list.mySize == 3);
	assert(list.insertAfter(22, 33));
	assert(list.myFirst->myNext->myNext->myItem == 33);
	assert(list.mySize == 4);
	assert(list.insertAfter(44, 55));
	assert(list.myLast->myItem == 55);
	assert(list.mySize == 5);
	assert(!list.insertAfter(99, 66));
	assert(list.mySize == 5);

	int expected = 11;
	for (List<int>::Node *walk = list.myFirst; walk; walk = walk->myNext, expected += 11)
		assert(walk->myItem == expected);
	assert(expected == 66);
	cout << "Passed!" << endl;
}

/* Before the last, a middle, the first and a missing item. */
void ListTester::testInsertBefore() {
	cout << "Testing insertBefore()... " << flush;
	List<int> list;
	list.append(22);
	list.append(55);

	assert(list.insertBefore(55, 44));
	assert(list.myFirst->myNext->myItem == 44);
	assert(list.mySize == 3);
	assert(list.insertBefore(44, 33));
	assert(list.myFirst->myNext->myItem == 33);
	assert(list.mySize == 4);
	assert(list.insertBefore(22, 11));
	assert(list.myFirst->myItem == 11);
	assert(list.mySize == 5);
	assert(!list.insertBefore(99, 66));
	assert(list.mySize == 5);

	int expected = 11;
	for (List<int>::Node *walk = list.myFirst; walk; walk = walk->myNext, expected += 11)
		assert(walk->myItem == expected);
	assert(expected == 66);
	cout << "Passed!" << endl;
}

/* The exact text, with something chained on. */
void ListTester::testOutput() {
	cout << "Testing operator<<... " << flush;
	List<int> list;
	for (int item = 11; item < 44; item += 11)
		list.append(item);
	ostringstream sout;
	sout << list << "!";
	assert(sout.str() == "=11=22=33!");
	cout << "Passed!" << endl;
}
