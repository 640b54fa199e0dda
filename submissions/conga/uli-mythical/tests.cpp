#define CATCH_CONFIG_MAIN
#include "catch.hpp"

#include <sstream>

#include "List.h"

// Empties a copy of the list into a number, so that 1, 2, 3 gives 123.
long digitsOf(List<long> digits) {
    long number = 0;
    while (digits.getSize() != 0) { number = number * 10 + digits.remove(0); }
    return number;
}

SCENARIO("insertAfter with digits") {
    GIVEN("2, 4, 6") {
        List<long> digits;
        for (long digit : {2, 4, 6}) { digits.append(digit); }
        WHEN("each digit gets a follower") {
            bool allWorked = digits.insertAfter(2, 3) && digits.insertAfter(4, 5) && digits.insertAfter(6, 7);
            REQUIRE(allWorked);
            REQUIRE(digits.getSize() == 6u);
            REQUIRE(digitsOf(digits) == 234567);
        }
        WHEN("the digit is not there") {
            bool worked = digits.insertAfter(8, 9);
            REQUIRE_FALSE(worked);
            REQUIRE(digits.getSize() == 3u);
            REQUIRE(digitsOf(digits) == 246);
        }
    }
}

SCENARIO("insertBefore with digits") {
    GIVEN("2, 4, 6") {
        List<long> digits;
        for (long digit : {2, 4, 6}) { digits.append(digit); }
        WHEN("each digit gets a leader") {
            bool allWorked = digits.insertBefore(6, 5) && digits.insertBefore(4, 3) && digits.insertBefore(2, 1);
            REQUIRE(allWorked);
            REQUIRE(digits.getSize() == 6u);
            REQUIRE(digitsOf(digits) == 123456);
        }
        WHEN("the digit is not there") {
            bool worked = digits.insertBefore(8, 7);
            REQUIRE_FALSE(worked);
            REQUIRE(digits.getSize() == 3u);
            REQUIRE(digitsOf(digits) == 246);
        }
    }
}

SCENARIO("operator<< with digits") {
    List<long> digits;
    for (long digit : {9, 1, 1}) { digits.append(digit); }
    std::stringstream outStream;
    outStream << digits;
    THEN("each has an equals sign") { REQUIRE(outStream.str() == "=9=1=1"); }
}
