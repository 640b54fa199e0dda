#include "values.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "exchange.h"
#include "steps.h"

namespace fairmark {
namespace {

constexpr std::size_t kMostWritten = 4000000;
constexpr long kSpareItems = 1024;
constexpr long kResultItems = 1000000;

const Request* request = nullptr;
std::size_t next_field = 0;
// The result, and then the arguments.
std::string written[2];
std::size_t sizes[2];
int part = 0;

// Arguments that do not fit the parameters may be used up too soon.
const std::string& peek() {
  static const std::string none = "n";
  return next_field < request->size() ? (*request)[next_field] : none;
}

const std::string& take() {
  const std::string& field = peek();
  next_field++;
  start_steps();
  return field;
}

void put(const std::string& field) {
  stop_steps();
  sizes[part] += field.size();
  if (sizes[part] <= kMostWritten) written[part] += (written[part].empty() ? "" : ",") + json(field);
}

std::string fields(int index, const std::string& if_empty) {
  if (sizes[index] > kMostWritten) return "[\"xa value that is too large to compare\"]";
  return "[" + (written[index].empty() ? if_empty : written[index]) + "]";
}

}  // namespace

void begin_exchange(const Request& asked, std::size_t first_argument) {
  request = &asked;
  next_field = first_argument;
  part = 0;
  for (int index : {0, 1}) {
    written[index].clear();
    sizes[index] = 0;
  }
}

std::string end_exchange() { return "\"value\":" + fields(0, "\"xnothing\"") + ",\"after\":" + fields(1, ""); }

}  // namespace fairmark

using fairmark::put;
using fairmark::take;

long double fairmark_read_number() {
  const std::string& field = take();
  return field[0] == 'f' ? std::strtod(field.c_str() + 1, nullptr) : std::strtold(field.c_str() + 1, nullptr);
}

char* fairmark_read_text(long* length) {
  const std::string& field = take();
  if (length != nullptr) *length = field.size() - 1;
  return static_cast<char*>(std::memcpy(fairmark_room(2 * field.size(), 1), field.data() + 1, field.size() - 1));
}

long fairmark_read_count() { return std::atol(take().c_str() + 1); }

int fairmark_read_none() { return fairmark::peek() == "n" && take() == "n"; }

void fairmark_write_whole(long long value) { put("i" + std::to_string(value)); }

void fairmark_write_unsigned(unsigned long long value) { put("i" + std::to_string(value)); }

void fairmark_write_float(double value) {
  char text[32];
  std::snprintf(text, sizeof text, "f%.17g", value);
  put(text);
}

void fairmark_write_text(const char* text, long length) {
  put(text == nullptr ? "n" : "s" + std::string(text, length < 0 ? std::strlen(text) : length));
}

void fairmark_write_head(const char* letter, long count) { put(letter + (count < 0 ? "" : std::to_string(count))); }

void fairmark_end_result() { fairmark::part = 1; }

void* fairmark_room(long count, unsigned long size) {
  // Under the sanitizer, a read past the end of an argument must show.
  const long spare = std::getenv("ASAN_OPTIONS") == nullptr ? fairmark::kSpareItems : 0;
  return std::calloc((count < 0 ? fairmark::kResultItems : count) + spare, size);
}
