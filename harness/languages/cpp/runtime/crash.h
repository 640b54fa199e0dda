// Finds the lines at which a child process crashed.
#ifndef FAIRMARK_CRASH_H
#define FAIRMARK_CRASH_H

#include <string>

namespace fairmark {

// Call it before each fork. A child that crashes then leaves its stack in memory that both processes share.
void watch_for_crash();

// The last child's stack, innermost first: a file, a colon and a line's number on each line. Empty if it did not crash.
std::string crash_stack();

}  // namespace fairmark

#endif
