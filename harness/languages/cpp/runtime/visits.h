// Counts reads in the student's unmodified code. It is compiled with -fsanitize=thread, which calls a hook before
// each read, and linked against the hooks in visits.cpp in place of the sanitizer's own.
#ifndef FAIRMARK_VISITS_H
#define FAIRMARK_VISITS_H

#include <vector>

namespace fairmark {

// Enough for a walk of a few hundred nodes inside another, and used up by an endless one in milliseconds.
constexpr long kReadBudget = 5000000;

// `on_runaway` is called when the budget is used up, and must not return.
void start_watching(bool record, void (*on_runaway)());

// One block may hold many nodes, as an array does.
struct Read {
  long block;
  long offset;
};

// Gives the places that were read, in order, without immediate repeats.
std::vector<Read> stop_watching();

}  // namespace fairmark

#endif
