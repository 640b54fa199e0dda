// This side of harness/terminal/announcements.ts: says that the program waits, before each read that would block.
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstdio>
#include <iostream>

namespace {

constexpr char kWaitMarker[] = "\033]7777;wait\a";

template <typename Result, typename Size>
Result read_announcing(void*, char* bytes, Size size) {
  std::fflush(stdout);  // As the C library does before it reads a terminal.
  int unread = 0;
  if (ioctl(STDIN_FILENO, FIONREAD, &unread) == 0 && unread == 0) dprintf(STDIN_FILENO, "%s", kWaitMarker);
  return static_cast<Result>(read(STDIN_FILENO, bytes, size));
}

FILE* open_keyboard() {
#ifdef __APPLE__
  FILE* keyboard = funopen(nullptr, read_announcing<int, int>, nullptr, nullptr, nullptr);
  keyboard->_file = STDIN_FILENO;
#else
  FILE* keyboard = fopencookie(nullptr, "r", {read_announcing<ssize_t, size_t>, nullptr, nullptr, nullptr});
  keyboard->_fileno = STDIN_FILENO;
#endif
  return keyboard;
}

// It keeps no buffer of its own, so that cin and scanf can be mixed.
class StdinBuffer : public std::streambuf {
  int last_ = EOF;

  int underflow() override { return std::ungetc(std::getc(stdin), stdin); }
  int uflow() override { return last_ = std::getc(stdin); }
  int pbackfail(int character) override { return std::ungetc(character == EOF ? last_ : character, stdin); }
};

struct Installer {
  std::ios_base::Init streams;

  Installer() {
    stdin = open_keyboard();
    static StdinBuffer buffer;
    std::cin.rdbuf(&buffer);
  }
};

// Ahead of the student's own globals, whose constructors may ask for input.
__attribute__((init_priority(101))) Installer installer;

}  // namespace
