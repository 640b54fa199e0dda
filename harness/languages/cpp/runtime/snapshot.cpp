#include "snapshot.h"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <set>
#include <vector>

#include "heap.h"
#include "wire.h"

namespace fairmark {
namespace {

using Word = std::uintptr_t;

constexpr std::size_t kMostObjects = 2000;
constexpr std::size_t kMostBytesPerObject = 4096;
constexpr std::size_t kLongestInlineString = 15;

Word word_at(const char* address, std::size_t available) {
  Word word = 0;
  std::memcpy(&word, address, std::min(available, sizeof word));
  return word;
}

// A short std::string is a pointer to its own buffer, two words on, and then its length.
bool is_short_string(const char* address, std::size_t available) {
  if (available < sizeof(std::string)) return false;
  const bool points_at_itself = word_at(address, available) == reinterpret_cast<Word>(address + 2 * sizeof(Word));
  return points_at_itself && word_at(address + sizeof(Word), sizeof(Word)) <= kLongestInlineString;
}

class Walk {
 public:
  explicit Walk(long root) { reach(root); }

  std::string objects() {
    std::string text;
    for (std::size_t next = 0; next < queue_.size() && next < kMostObjects; next++) {
      text += (next == 0 ? "" : ",") + object(queue_[next]);
    }
    return text;
  }

 private:
  void reach(long number) {
    if (seen_.insert(number).second) queue_.push_back(number);
  }

  std::string field(Word word) {
    if (word == 0) return "null";
    const long target = block_at(reinterpret_cast<const void*>(word));
    if (target == kNoBlock) return std::to_string(word);
    if (!block(target).live) return "{\"dangling\":true}";
    reach(target);
    return "{\"ref\":" + std::to_string(target) + "}";
  }

  std::string object(long number) {
    const Block& found = block(number);
    const std::size_t size = std::min(found.size, kMostBytesPerObject);
    std::string fields;
    for (std::size_t offset = 0; offset < size;) {
      const char* address = found.start + offset;
      fields += (offset == 0 ? "\"@" : ",\"@") + std::to_string(offset) + "\":";
      if (is_short_string(address, size - offset)) {
        fields += json(*reinterpret_cast<const std::string*>(address));
        offset += sizeof(std::string);
      } else {
        fields += field(word_at(address, size - offset));
        offset += sizeof(Word);
      }
    }
    return "{\"id\":" + std::to_string(number) + ",\"type\":\"" + std::to_string(found.size) +
           " bytes\",\"collection\":false,\"fields\":{" + fields + "}}";
  }

  std::vector<long> queue_;
  std::set<long> seen_;
};

}  // namespace

std::string snapshot(const void* root) {
  const long number = block_at(root);
  return "{\"root\":" + std::to_string(number) + ",\"objects\":[" + Walk(number).objects() + "]}";
}

}  // namespace fairmark
