#define CATCH_CONFIG_MAIN
#include "catch.hpp"

#include <sstream>

#include "List.h"

List<char> letters(const std::string& word)
{
    List<char> result;
    for (auto letter : word)
    {
        result.append(letter);
    }
    return result;
}

void expectWord(List<char>& actual, const std::string& word)
{
    REQUIRE(actual.getSize() == word.length());
    for (size_t i = 0; i < word.length(); i++)
    {
        REQUIRE(actual.getIndexOf(word[i]) == int(i));
    }
}

TEST_CASE("insertAfter on letters", "[after]")
{
    auto word = letters("pan");
    REQUIRE(!word.insertAfter('x', 'y'));
    expectWord(word, "pan");
    REQUIRE(word.insertAfter('n', 't'));
    REQUIRE(word.insertAfter('a', 'i'));
    REQUIRE(word.insertAfter('p', 'l'));
    expectWord(word, "plaint");
}

TEST_CASE("insertBefore on letters", "[before]")
{
    auto word = letters("tap");
    REQUIRE(!word.insertBefore('x', 'y'));
    expectWord(word, "tap");
    REQUIRE(word.insertBefore('p', 'm'));
    REQUIRE(word.insertBefore('a', 'r'));
    expectWord(word, "tramp");
    REQUIRE(word.insertBefore('t', 's'));
    expectWord(word, "stramp");
}

TEST_CASE("<< on letters", "[output]")
{
    std::ostringstream sink;
    sink << letters("jig");
    REQUIRE_THAT(sink.str(), Catch::Equals("=j=i=g"));
}
