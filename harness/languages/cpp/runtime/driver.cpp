// Answers the requests that harness/languages/driver.ts describes. Each script runs in a child process of its own.
#include <cxxabi.h>
#include <unistd.h>

#include <map>
#include <typeinfo>

#include "adapter.h"
#include "snapshot.h"
#include "stubs.h"
#include "visits.h"
#include "wire.h"

namespace fairmark {
namespace {

using Create = void* (*)();
using Call = Returned (*)(void*, const Arguments&);

constexpr std::size_t kFirstArgument = 5;
constexpr std::size_t kMostPrinted = 4096;

// Entries register themselves during static initialisation, so the tables are made on first use.
std::map<std::string, Create>& creators() {
  static std::map<std::string, Create> table;
  return table;
}

std::map<std::string, Call>& calls() {
  static std::map<std::string, Call> table;
  return table;
}

struct Object {
  std::string type;
  void* address;
};

class Printed : public std::streambuf {
 public:
  std::string text;

 protected:
  int overflow(int letter) override {
    if (text.size() < kMostPrinted) text += static_cast<char>(letter);
    return 0;
  }
};

std::vector<Object> objects;
bool ran_off_the_end = false;

// The call cannot go on, so every request until "end" gets the same answer.
[[noreturn]] void give_up(const std::string& members) {
  stop_watching();
  do {
    answer(members);
  } while (read_request()[0] != "end");
  _exit(0);
}

void report_runaway() { give_up("\"runaway\":" + std::to_string(kReadBudget)); }

void report_stub(Absence absence, const char* name) {
  give_up((absence == Absence::not_compiled ? "\"notCompiled\":" : "\"missing\":") + json(name));
}

std::string thrown(const std::string& what) {
  const char* type = abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), nullptr, nullptr, nullptr);
  return "\"deliberate\":true,\"threw\":" + json(type + (what.empty() ? "" : ": " + what));
}

template <class Work>
std::string watched(bool record, Work work) {
  Printed printed;
  std::streambuf* const screen = std::cout.rdbuf(&printed);
  std::string members;
  start_watching(record, report_runaway);
  try {
    members = work();
  } catch (const std::exception& error) {
    members = thrown(error.what());
  } catch (...) {
    members = thrown("");
  }
  std::string touched;
  for (const long number : stop_watching()) touched += (touched.empty() ? "" : ",") + std::to_string(number);
  std::cout.rdbuf(screen);
  return members + ",\"printed\":" + json(printed.text) + ",\"touched\":[" + touched + "]";
}

std::string create(const Request& request) {
  const std::string type = request[1] + "<" + request[2] + ">";
  const auto found = creators().find(type + ".new");
  if (found == creators().end()) return "\"missing\":\"\"";
  return watched(false, [&] {
    objects.push_back(Object{type, found->second()});
    return "\"value\":null";
  });
}

std::string call(const Request& request) {
  const Object& object = objects.at(std::stoul(request[1]));
  const auto found = calls().find(object.type + "." + request[2]);
  if (found == calls().end()) return "\"missing\":\"\"";
  Arguments arguments;
  for (std::size_t at = kFirstArgument; at < request.size(); at++) arguments.push_back(request[at].substr(1));
  return watched(request[0] == "count", [&] {
    ran_off_the_end = false;
    const Returned result = found->second(object.address, arguments);
    return "\"value\":" + (ran_off_the_end ? "{\"opaque\":\"nothing (it ends without a return)\"}" : result.json);
  });
}

void run_script(const Request&) {
  answer("");
  for (Request request = read_request(); request[0] != "end"; request = read_request()) {
    if (request[0] == "new") {
      answer(create(request));
    } else if (request[0] == "snapshot") {
      answer("\"graph\":" + snapshot(objects.at(std::stoul(request[1])).address));
    } else {
      answer(call(request));
    }
  }
}

}  // namespace

Entry::Entry(const char* key, Create create) { creators()[key] = create; }
Entry::Entry(const char* key, Call call) { calls()[key] = call; }

Returned returned(const std::string& value) { return Returned{json(value)}; }
Returned returned(const char* value) { return Returned{json(value)}; }
Returned returned(bool value) { return Returned{value ? "true" : "false"}; }
Returned returned(long long value) { return Returned{std::to_string(value)}; }
Returned returned_other() { return Returned{"{\"opaque\":\"a value of another type\"}"}; }

NoValue::operator bool() const {
  ran_off_the_end = true;
  return false;
}

// What is chained behind a stream that was never returned goes nowhere.
NoValue::operator std::ostream&() const {
  static std::ostream nowhere(nullptr);
  return nowhere;
}

}  // namespace fairmark

// The linker starts here, so a main that the student's header brings with it never runs.
extern "C" int __wrap_main() {
  fairmark::on_stub = fairmark::report_stub;
  for (;;) {
    const fairmark::Request begin = fairmark::read_request();
    fairmark::answer(fairmark::in_child(fairmark::run_script, begin));
  }
}
