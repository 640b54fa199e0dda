#ifndef FAIRMARK_STUBS_H
#define FAIRMARK_STUBS_H

namespace fairmark {

enum class Absence { not_compiled, not_defined };

// Told when a stub is reached, in place of the message that a program prints. The process ends afterwards.
extern void (*on_stub)(Absence absence, const char* name);

}  // namespace fairmark

#endif
