#define CATCH_CONFIG_MAIN
#include "catch.hpp"

#include <sstream>

#include "List.h"

using Trees = List<std::string>;

struct Example {
    const char* neighbour;
    bool succeeds;
    const char* result;
};

Trees plant(const char* names) {
    std::istringstream source{names};
    Trees row;
    row.readFrom(source);
    return row;
}

TEST_CASE("insertAfter examples") {
    const Example examples[] = {
        {"ash", true, "ash yew elm oak"},
        {"elm", true, "ash elm yew oak"},
        {"oak", true, "ash elm oak yew"},
        {"fir", false, "ash elm oak"},
    };
    for (const Example& example : examples) {
        Trees row = plant("ash elm oak");
        CHECK(row.insertAfter(example.neighbour, "yew") == example.succeeds);
        CHECK((row == plant(example.result)));
        CHECK(row.getSize() == (example.succeeds ? 4u : 3u));
    }
}

TEST_CASE("insertBefore examples") {
    const Example examples[] = {
        {"ash", true, "box ash elm oak"},
        {"elm", true, "ash box elm oak"},
        {"oak", true, "ash elm box oak"},
        {"fir", false, "ash elm oak"},
    };
    for (const Example& example : examples) {
        Trees row = plant("ash elm oak");
        CHECK(row.insertBefore(example.neighbour, "box") == example.succeeds);
        CHECK((row == plant(example.result)));
        CHECK(row.getSize() == (example.succeeds ? 4u : 3u));
    }
}

TEST_CASE("output example") {
    std::ostringstream page{};
    page << plant("ash elm oak") << std::endl;
    CHECK(page.str() == "=ash=elm=oak\n");
}
