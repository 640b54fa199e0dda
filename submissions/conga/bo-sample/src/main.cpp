/* main.cpp tests the list and then starts the dance. */

#include "CongaLine.h"
#include "ListTester.h"

int main() {
	ListTester tester;
	tester.runTests();

	CongaLine dance("Ann", "Bob");
	dance.run();
}
