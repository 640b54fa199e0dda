#define CATCH_CONFIG_MAIN
#include "catch.hpp"

#include <sstream>

#include "List.h"

#include <vector>

typedef std::vector<unsigned> Scores;

static void fill(List<unsigned>& list, const Scores& scores) {
    for (Scores::const_iterator it = scores.begin(); it != scores.end(); ++it) list.append(*it);
}

static Scores drain(List<unsigned>& list) {
    Scores scores(list.getSize());
    for (unsigned& score : scores) score = list.remove(0);
    return scores;
}

TEST_CASE("insertAfter at any position") {
    const unsigned position = GENERATE(0u, 1u, 2u);
    Scores scores = {60, 70, 80};
    List<unsigned> list;
    fill(list, scores);
    CHECK(list.insertAfter(scores.at(position), 100));
    scores.insert(scores.begin() + position + 1, 100);
    CHECK(list.getSize() == scores.size());
    CHECK(drain(list) == scores);
}

TEST_CASE("insertAfter with an unknown score") {
    List<unsigned> list;
    fill(list, {60, 70, 80});
    CHECK(!list.insertAfter(5, 100));
    CHECK(drain(list) == Scores({60, 70, 80}));
}

TEST_CASE("insertBefore at any position") {
    const unsigned position = GENERATE(0u, 1u, 2u);
    Scores scores = {60, 70, 80};
    List<unsigned> list;
    fill(list, scores);
    CHECK(list.insertBefore(scores.at(position), 100));
    scores.insert(scores.begin() + position, 100);
    CHECK(list.getSize() == scores.size());
    CHECK(drain(list) == scores);
}

TEST_CASE("insertBefore with an unknown score") {
    List<unsigned> list;
    fill(list, {60, 70, 80});
    CHECK(!list.insertBefore(5, 100));
    CHECK(drain(list) == Scores({60, 70, 80}));
}

TEST_CASE("operator<< with scores") {
    List<unsigned> list;
    fill(list, {60, 70, 80});
    std::ostringstream lhs;
    CHECK(&(lhs << list) == &lhs);
    CHECK(lhs.str().compare("=60=70=80") == 0);
}
