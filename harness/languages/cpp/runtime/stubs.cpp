#include "stubs.h"

#include <cxxabi.h>
#include <unistd.h>

#include <cstdio>
#include <string>

#include "hooks.h"

namespace fairmark {

void (*on_stub)(Absence, const char*) = nullptr;

namespace {

constexpr int kStubStatus = 70;

[[noreturn]] void stop(Absence absence, const char* name) {
  if (on_stub != nullptr) {
    on_stub(absence, name);
  } else {
    std::printf("\n[%s %s]\n", name, absence == Absence::not_compiled ? "does not compile" : "is not defined");
    std::fflush(stdout);
  }
  _exit(kStubStatus);
}

// Cuts "Stack<int>::push(int const&)" down to "push".
std::string bare_name(const std::string& signature) {
  std::string name;
  int depth = 0;
  for (std::size_t at = 0; at < signature.size(); at++) {
    if (depth == 0 && signature.compare(at, 8, "operator") == 0) {
      return signature.substr(at, signature.find_first_of(" (", at + 9) - at);
    }
    const char letter = signature[at];
    if (depth == 0 && (letter == '(' || letter == '[')) break;
    if (letter == '<') depth++;
    if (depth == 0) name = (letter == ':' || letter == ' ') ? "" : name + letter;
    if (letter == '>') depth--;
  }
  return name;
}

}  // namespace
}  // namespace fairmark

void fairmark_not_compiled(const char* name) { fairmark::stop(fairmark::Absence::not_compiled, name); }

void fairmark_not_defined(const char* mangled_name) {
  const char* signature = abi::__cxa_demangle(mangled_name, nullptr, nullptr, nullptr);
  const std::string name = fairmark::bare_name(signature != nullptr ? signature : mangled_name);
  fairmark::stop(fairmark::Absence::not_defined, name.c_str());
}
