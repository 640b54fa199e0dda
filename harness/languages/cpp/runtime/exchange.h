// The driver's side of values.h.
#ifndef FAIRMARK_EXCHANGE_H
#define FAIRMARK_EXCHANGE_H

#include "wire.h"

namespace fairmark {

void begin_exchange(const Request& request, std::size_t first_argument);

// The members of the answer that hold what was written.
std::string end_exchange();

}  // namespace fairmark

#endif
