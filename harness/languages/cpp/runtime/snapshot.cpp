#include "snapshot.h"

#include <cstdint>
#include <cstring>
#include <set>
#include <vector>

#include "heap.h"
#include "wire.h"

// The linker puts these round the program's code and its static variables.
extern "C" char __executable_start, _end;

namespace fairmark {
namespace {

// In hexadecimal, and with what is said of each block, this is within what an answer may hold.
constexpr std::size_t kMostBytes = 6'000'000;
constexpr std::size_t kBytesPerBlock = 24;

std::string number_of(const void* address) { return std::to_string(reinterpret_cast<std::uintptr_t>(address)); }

std::string hexadecimal(const Block& found) {
  std::string text(2 * found.size, '0');
  for (std::size_t at = 0; at < found.size; at++) {
    const auto byte = static_cast<unsigned char>(found.start[at]);
    text[2 * at] = "0123456789abcdef"[byte / 16];
    text[2 * at + 1] = "0123456789abcdef"[byte % 16];
  }
  return text;
}

}  // namespace

// Any word that points into a block is followed, since the types are not known here.
std::string snapshot(const void* root, const std::string& type) {
  std::vector<long> queue{block_at(root)};
  std::set<long> seen{kNoBlock, queue[0]};
  std::string blocks;
  std::size_t bytes = 0;
  for (std::size_t next = 0; next < queue.size(); next++) {
    const Block& found = block(queue[next]);
    if (!found.live) continue;
    bytes += found.size + kBytesPerBlock;
    if (bytes > kMostBytes) break;
    blocks += (blocks.empty() ? "[" : ",[") + std::to_string(queue[next]) + "," + number_of(found.start) + ",\"" +
        hexadecimal(found) + "\"]";
    for (std::size_t offset = 0; offset + sizeof(void*) <= found.size; offset += sizeof(void*)) {
      const void* word;
      std::memcpy(&word, found.start + offset, sizeof word);
      const long target = block_at(word);
      if (seen.insert(target).second) queue.push_back(target);
    }
  }
  return "{\"type\":" + json(type) + ",\"root\":" + number_of(root) + ",\"statics\":[" + number_of(&__executable_start) +
      "," + number_of(&_end) + "],\"truncated\":" + (bytes > kMostBytes ? "true" : "false") + ",\"blocks\":[" + blocks + "]}";
}

}  // namespace fairmark
