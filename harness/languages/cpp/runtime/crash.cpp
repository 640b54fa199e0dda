#include "crash.h"

#include <link.h>
#include <signal.h>
#include <sys/mman.h>
#include <unwind.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <map>

namespace fairmark {
namespace {

constexpr int kMostFrames = 96;
constexpr std::size_t kHandlerStackBytes = 1 << 16;

struct Stack {
  int depth;
  _Unwind_Ptr frames[kMostFrames];
};

Stack* shared = nullptr;

_Unwind_Reason_Code note_frame(_Unwind_Context* context, void*) {
  int is_interrupted = 0;
  const _Unwind_Ptr address = _Unwind_GetIPInfo(context, &is_interrupted);
  // A return address may already belong to the next line.
  shared->frames[shared->depth++] = is_interrupted ? address : address - 1;
  return shared->depth < kMostFrames ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void note_stack(int signal) {
  _Unwind_Backtrace(note_frame, nullptr);
  raise(signal);
}

// The first object is the program itself.
int note_load_address(dl_phdr_info* object, std::size_t, void* address) {
  *static_cast<_Unwind_Ptr*>(address) = object->dlpi_addr;
  return 1;
}

std::string output_of(const std::string& command) {
  std::string text;
  std::FILE* const pipe = popen(command.c_str(), "r");
  if (pipe == nullptr) return text;
  for (int letter; (letter = std::fgetc(pipe)) != EOF;) text += static_cast<char>(letter);
  pclose(pipe);
  return text;
}

}  // namespace

void watch_for_crash() {
  if (shared == nullptr) {
    shared = static_cast<Stack*>(mmap(nullptr, sizeof(Stack), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0));
    // The handler needs a stack of its own, since endless recursion has used up the other.
    static char spare[kHandlerStackBytes];
    const stack_t handler_stack{spare, 0, sizeof spare};
    sigaltstack(&handler_stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = note_stack;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) sigaction(signal, &action, nullptr);
  }
  shared->depth = 0;
}

std::string crash_stack() {
  _Unwind_Ptr* first = shared->frames;
  _Unwind_Ptr* const last = first + std::min(shared->depth, kMostFrames);
  if (first >= last || std::getenv("FAIRMARK_CRASH_LINES") == nullptr) return "";
  // Where a recursion runs out of stack is chance. The calls that it repeats are not.
  if (last - first == kMostFrames) std::sort(first += kMostFrames / 2, last);

  _Unwind_Ptr load_address = 0;
  dl_iterate_phdr(note_load_address, &load_address);
  std::string command = "exec addr2line -e \"$FAIRMARK_CRASH_LINES\" 2>/dev/null";
  for (; first != last; first++) {
    char digits[20];
    std::snprintf(digits, sizeof digits, " %llx", static_cast<unsigned long long>(*first - load_address));
    command += digits;
  }
  // Shrinking meets one crash many times.
  static std::map<std::string, std::string> known;
  if (known.count(command) == 0) known[command] = output_of(command);
  return known[command];
}

}  // namespace fairmark
