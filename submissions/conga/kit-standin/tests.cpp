#define CATCH_CONFIG_MAIN
#include "catch.hpp"

#include <sstream>

#include "List.h"

using namespace std;

TEST_CASE("test insertAfter") {
    List<double>* prices = nullptr;
    prices->append(1.5);
    prices->append(2.5);
    REQUIRE(prices->insertAfter(1.5, 1.75));
    REQUIRE(prices->insertAfter(1.75, 2.25));
    REQUIRE(prices->insertAfter(2.5, 2.75));
    REQUIRE_FALSE(prices->insertAfter(9.5, 9.75));
    REQUIRE(5 == prices->getSize());
    stringstream ss;
    prices->writeTo(ss, '$');
    REQUIRE("$1.5$1.75$2.25$2.5$2.75" == ss.str());
    delete prices;
}

TEST_CASE("test insertBefore") {
    List<double>* prices = nullptr;
    prices->append(1.5);
    prices->append(2.5);
    REQUIRE(prices->insertBefore(2.5, 2.25));
    REQUIRE(prices->insertBefore(2.25, 1.75));
    REQUIRE(prices->insertBefore(1.5, 1.25));
    REQUIRE_FALSE(prices->insertBefore(9.5, 9.25));
    REQUIRE(5 == prices->getSize());
    stringstream ss;
    prices->writeTo(ss, '$');
    REQUIRE("$1.25$1.5$1.75$2.25$2.5" == ss.str());
    delete prices;
}

TEST_CASE("test <<") {
    List<double> prices;
    prices.prepend(3.5);
    prices.prepend(2.5);
    prices.prepend(1.5);
    stringstream ss;
    ss << prices;
    REQUIRE("=1.5=2.5=3.5" == ss.str());
}
