// Answers the requests that harness/languages/test-runner.ts describes. Each run of a suite is a child process.
#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

#include "counted_assert.h"
#include "stubs.h"
#include "testing.h"
#include "wire.h"

namespace fairmark {

// Defined where a framework is linked, to add its suites.
void add_framework_suites() __attribute__((weak));

namespace {

constexpr std::size_t kFirstSkipped = 3;

std::map<std::string, void (*)(const std::string&)>& suites() {
  static std::map<std::string, void (*)(const std::string&)> table;
  return table;
}

// Tests may call the class during static initialisation, so this is made on first use.
struct Run {
  std::string fault;
  std::string reading;
  std::vector<std::string> skipped;
  std::set<const char*> called;
  long assertions = 0;
  int open_tests = 0;
};

Run& run() {
  static Run state;
  return state;
}

[[noreturn]] void fail(const std::string& reason) {
  answer("\"failing\":" + json(reason));
  _exit(1);
}

void report_stub(Absence absence, const char* name) {
  if (absence == Absence::not_compiled) answer("\"notCompiled\":" + json(name));
  fail(name + std::string(absence == Absence::not_compiled ? " does not compile" : " is not defined"));
}

// A main that runs tests often goes on to the program itself. Its first read of the keyboard is the tests' end.
struct EndOfTests {};

class NoKeyboard : public std::streambuf {
 protected:
  int underflow() override { throw EndOfTests(); }
};

void run_suite(const Request& request) {
  run() = Run();
  const std::string::size_type at = request[2].find('@');
  run().fault = request[2].substr(0, at);
  if (at != std::string::npos) run().reading = request[2].substr(at + 1);
  run().skipped.assign(request.begin() + kFirstSkipped, request.end());
  suites().at(request[1])(request[1]);
}

std::string suite_names() {
  std::string names;
  for (const auto& suite : suites()) names += (names.empty() ? "" : ",") + json(suite.first);
  return "\"suites\":[" + names + "]";
}

}  // namespace

bool fault_is(const std::string& id) { return run().fault == id; }

const std::string& reading() { return run().reading; }

void cannot_judge() { answer("\"unsure\":true"); }

void note_call(const char* operation) {
  if (run().called.insert(operation).second) answer("\"called\":" + json(operation));
}

bool is_skipped(const std::string& part) { return std::count(run().skipped.begin(), run().skipped.end(), part) > 0; }

void add_suite(const std::string& name, void (*run)(const std::string&)) { suites()[name] = run; }

void enter_part(const std::string& part, const std::string& name) {
  answer("\"enter\":" + json(part) + ",\"name\":" + json(name));
}

void finish_unit(const std::string& name, const char* outcome, long assertions, const std::string& reason) {
  answer("\"unit\":" + json(name) + ",\"outcome\":" + json(outcome) +
         ",\"assertions\":" + std::to_string(assertions + run().assertions) + ",\"reason\":" + json(reason));
  run().called.clear();
  run().assertions = 0;
}

PlainTest::PlainTest(const char* name)
    : name_(name), is_outermost_(run().open_tests++ == 0), skipped_(is_outermost_ && is_skipped(name)) {
  if (is_outermost_ && !skipped_) enter_part(name, name);
}

PlainTest::~PlainTest() {
  run().open_tests--;
  if (!is_outermost_ || skipped_) return;
  if (std::uncaught_exception()) fail("it threw an exception that nothing caught");
  finish_unit(name_, "passed", 0, "");
}

void run_plain(const std::string& name, void (*tests)()) {
  NoKeyboard keyboard;
  std::cin.rdbuf(&keyboard);
  std::cin.exceptions(std::ios::badbit);
  try {
    tests();
  } catch (const EndOfTests&) {
  } catch (...) {
    fail("it threw an exception that nothing caught");
  }
  finish_unit(name, "passed", 0, "");
}

}  // namespace fairmark

void fairmark_assert(bool holds, const char* expression, const char* file, int line) {
  fairmark::run().assertions++;
  if (!holds) fairmark::fail(std::string(file) + ":" + std::to_string(line) + ": assert(" + expression + ") failed");
}

// The linker starts here, whether or not the student's files have a main.
extern "C" int __wrap_main() {
  fairmark::on_stub = fairmark::report_stub;
  if (fairmark::add_framework_suites != nullptr) fairmark::add_framework_suites();
  for (;;) {
    const fairmark::Request request = fairmark::read_request();
    if (request[0] == "list") {
      fairmark::answer(fairmark::suite_names());
      continue;
    }
    const std::string death = fairmark::in_child(fairmark::run_suite, request);
    fairmark::answer(death.empty() ? "\"done\":true" : death);
  }
}
