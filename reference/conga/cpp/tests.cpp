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

// Checks the order, the size and both ends. It avoids <<, so that a fault there fails only its own tests.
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

TEST_CASE("insertAfter adds behind the target") {
    Names list = listOf({"Ann", "Bob", "Cat"});
    SECTION("at the front") {
        REQUIRE(list.insertAfter("Ann", "Don"));
        requireItems(list, {"Ann", "Don", "Bob", "Cat"});
    }
    SECTION("in the middle") {
        REQUIRE(list.insertAfter("Bob", "Don"));
        requireItems(list, {"Ann", "Bob", "Don", "Cat"});
    }
    SECTION("at the end, where append then carries on") {
        REQUIRE(list.insertAfter("Cat", "Don"));
        requireItems(list, {"Ann", "Bob", "Cat", "Don"});
        list.append("Eve");
        requireItems(list, {"Ann", "Bob", "Cat", "Don", "Eve"});
    }
}

TEST_CASE("insertAfter works on a list of one") {
    Names list = listOf({"Ann"});
    REQUIRE(list.insertAfter("Ann", "Don"));
    requireItems(list, {"Ann", "Don"});
}

TEST_CASE("insertAfter uses only the first of equal targets") {
    Names list = listOf({"Ann", "Bob", "Cat", "Bob"});
    REQUIRE(list.insertAfter("Bob", "Don"));
    requireItems(list, {"Ann", "Bob", "Don", "Cat", "Bob"});
}

TEST_CASE("insertAfter changes nothing when the target is absent") {
    Names list = listOf({"Ann", "Bob", "Cat"});
    REQUIRE_FALSE(list.insertAfter("Zed", "Don"));
    requireItems(list, {"Ann", "Bob", "Cat"});
}

TEST_CASE("insertAfter leaves an empty list empty") {
    Names list;
    REQUIRE_FALSE(list.insertAfter("Ann", "Don"));
    requireItems(list, {});
}

TEST_CASE("insertBefore adds ahead of the target") {
    Names list = listOf({"Ann", "Bob", "Cat"});
    SECTION("at the front") {
        REQUIRE(list.insertBefore("Ann", "Don"));
        requireItems(list, {"Don", "Ann", "Bob", "Cat"});
    }
    SECTION("in the middle") {
        REQUIRE(list.insertBefore("Bob", "Don"));
        requireItems(list, {"Ann", "Don", "Bob", "Cat"});
    }
    SECTION("at the end, where append then carries on") {
        REQUIRE(list.insertBefore("Cat", "Don"));
        requireItems(list, {"Ann", "Bob", "Don", "Cat"});
        list.append("Eve");
        requireItems(list, {"Ann", "Bob", "Don", "Cat", "Eve"});
    }
}

TEST_CASE("insertBefore works on a list of one") {
    Names list = listOf({"Ann"});
    REQUIRE(list.insertBefore("Ann", "Don"));
    requireItems(list, {"Don", "Ann"});
}

TEST_CASE("insertBefore uses only the first of equal targets") {
    Names list = listOf({"Ann", "Bob", "Cat", "Bob"});
    REQUIRE(list.insertBefore("Bob", "Don"));
    requireItems(list, {"Ann", "Don", "Bob", "Cat", "Bob"});
}

TEST_CASE("insertBefore changes nothing when the target is absent") {
    Names list = listOf({"Ann", "Bob", "Cat"});
    REQUIRE_FALSE(list.insertBefore("Zed", "Don"));
    requireItems(list, {"Ann", "Bob", "Cat"});
}

TEST_CASE("insertBefore leaves an empty list empty") {
    Names list;
    REQUIRE_FALSE(list.insertBefore("Ann", "Don"));
    requireItems(list, {});
}

TEST_CASE("operator<< writes = before each item") {
    std::ostringstream out;
    SECTION("several items") {
        out << listOf({"Ann", "Bob", "Cat"});
        REQUIRE(out.str() == "=Ann=Bob=Cat");
    }
    SECTION("one item") {
        out << listOf({"Ann"});
        REQUIRE(out.str() == "=Ann");
    }
    SECTION("no items") {
        out << Names();
        REQUIRE(out.str() == "");
    }
    SECTION("numbers") {
        List<int> numbers;
        numbers.append(10);
        numbers.append(-2);
        out << numbers;
        REQUIRE(out.str() == "=10=-2");
    }
}

TEST_CASE("operator<< chains, and leaves the list as it was") {
    const Names list = listOf({"Ann", "Bob"});
    std::ostringstream out;
    out << "[" << list << "|" << list << "]";
    REQUIRE(out.str() == "[=Ann=Bob|=Ann=Bob]");
}
