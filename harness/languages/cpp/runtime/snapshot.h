#ifndef FAIRMARK_SNAPSHOT_H
#define FAIRMARK_SNAPSHOT_H

#include <string>

namespace fairmark {

// The heap blocks that can be reached from `root`, as the JSON of a HeapGraph. C++ keeps no names at run time, so a
// field is named by its offset and a type by its size.
std::string snapshot(const void* root);

}  // namespace fairmark

#endif
