#define CATCH_CONFIG_MAIN
#include "catch.hpp"

#include <initializer_list>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "List.h"

namespace {

using Names = List<std::string>;

// Builds a list of the given names.
Names listOf(std::initializer_list<std::string> names) {
    Names list;
    for (const std::string& name : names) {
        list.append(name);
    }
    return list;
}

// Checks the order, the size and both ends.
void requireItems(const Names& list, const std::vector<std::string>& names) {
    std::string expected;
    for (const std::string& name : names) {
        expected += " " + name;
    }
    std::ostringstream actual;
    list.writeTo(actual, ' ');
    REQUIRE(actual.str() == expected);
    REQUIRE(list.getSize() == names.size());
    if (!names.empty()) {
        REQUIRE(list.getFirst() == names.front());
        REQUIRE(list.getLast() == names.back());
    }
}

}  // namespace

TEST_CASE("an empty list has no items to give") {
    Names list;
    requireItems(list, {});
    REQUIRE_THROWS_AS(list.getFirst(), std::underflow_error);
    REQUIRE_THROWS_AS(list.getLast(), std::underflow_error);
    REQUIRE_THROWS_AS(list.remove(0), std::underflow_error);
}

TEST_CASE("append and prepend add at the ends") {
    Names list;
    list.prepend("Bob");
    list.append("Cat");
    list.prepend("Ann");
    requireItems(list, {"Ann", "Bob", "Cat"});
}

TEST_CASE("positions count from zero and stop at the ends") {
    Names list = listOf({"Bob", "Don"});
    list.insert("Cat", 1);
    list.insert("Ann", -5);
    list.insert("Eve", 99);
    requireItems(list, {"Ann", "Bob", "Cat", "Don", "Eve"});
    REQUIRE(list.getIndexOf("Cat") == 2);
    REQUIRE(list.getIndexOf("Zed") == -1);
    REQUIRE(list.remove(2) == "Cat");
    REQUIRE(list.remove(99) == "Eve");
    REQUIRE(list.remove(-5) == "Ann");
    requireItems(list, {"Bob", "Don"});
}

TEST_CASE("copies are equal but independent") {
    Names original = listOf({"Ann", "Bob"});
    Names copied(original);
    Names assigned = listOf({"Zed"});
    assigned = original;
    REQUIRE((copied == original));
    original.append("Cat");
    REQUIRE((copied != original));
    requireItems(assigned, {"Ann", "Bob"});
}

TEST_CASE("readFrom takes one line of a stream") {
    std::istringstream in("Ann Bob\nCat\n");
    Names list;
    list.readFrom(in);
    requireItems(list, {"Ann", "Bob"});
}
