// Copies out the blocks that an object leads to. harness/languages/cpp/heap gives the bytes their types.
#ifndef FAIRMARK_SNAPSHOT_H
#define FAIRMARK_SNAPSHOT_H

#include <string>

namespace fairmark {

// A MemoryDump, as JSON. `type` is the name that the object was made under.
std::string snapshot(const void* root, const std::string& type);

}  // namespace fairmark

#endif
