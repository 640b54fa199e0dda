#define CATCH_CONFIG_MAIN
#include "catch.hpp"

#include <sstream>

#include "List.h"

struct Odds {
    List<int> odds;

    Odds() {
        for (int n = 1; n <= 5; n += 2)
            odds.append(n);
    }

    bool holds(unsigned count, const char* text) {
        std::stringstream seen;
        odds.writeTo(seen, ',');
        return odds.getSize() == count && seen.str() == text;
    }
};

TEST_CASE_METHOD(Odds, "insertAfter finds the key") {
    CHECK(odds.insertAfter(1, 2));
    CHECK(holds(4, ",1,2,3,5"));
    CHECK(odds.insertAfter(3, 4));
    CHECK(holds(5, ",1,2,3,4,5"));
    CHECK(odds.insertAfter(5, 6));
    CHECK(holds(6, ",1,2,3,4,5,6"));
}

TEST_CASE_METHOD(Odds, "insertAfter misses the key") {
    CHECK_FALSE(odds.insertAfter(8, 9));
    CHECK(holds(3, ",1,3,5"));
}

TEST_CASE_METHOD(Odds, "insertBefore finds the key") {
    CHECK(odds.insertBefore(5, 4));
    CHECK(holds(4, ",1,3,4,5"));
    CHECK(odds.insertBefore(3, 2));
    CHECK(holds(5, ",1,2,3,4,5"));
    CHECK(odds.insertBefore(1, 0));
    CHECK(holds(6, ",0,1,2,3,4,5"));
}

TEST_CASE_METHOD(Odds, "insertBefore misses the key") {
    CHECK_FALSE(odds.insertBefore(8, 7));
    CHECK(holds(3, ",1,3,5"));
}

TEST_CASE_METHOD(Odds, "output") {
    std::stringstream seen;
    seen << odds << '.';
    CHECK(seen.str() == "=1=3=5.");
}
