// Counts the basic blocks that a call runs, in code that is compiled with -fsanitize-coverage=trace-pc.
#ifndef FAIRMARK_STEPS_H
#define FAIRMARK_STEPS_H

namespace fairmark {

constexpr long kStepBudget = 20000000;

// Called when the budget is used up. It must not return.
extern void (*on_too_many_steps)();

// Counts from 0. The adapter is compiled in the same way, so this is called again for each argument that it reads.
void start_steps();

// Gives the count, which then stays as it is.
long stop_steps();

}  // namespace fairmark

#endif
