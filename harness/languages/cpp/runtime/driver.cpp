// Answers the requests that harness/languages/driver.ts describes. Each script runs in a child process of its own.
#include <cxxabi.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <map>
#include <typeinfo>

#include "adapter.h"
#include "exchange.h"
#include "snapshot.h"
#include "steps.h"
#include "stubs.h"
#include "visits.h"
#include "wire.h"

namespace fairmark {
namespace {

// A constructor is given the place for its object's address.
using Call = void (*)(void* object);

constexpr std::size_t kMostPrinted = 4096;

// Entries register themselves during static initialisation, so the table is made on first use.
std::map<std::string, Call>& calls() {
  static std::map<std::string, Call> table;
  return table;
}

struct Object {
  std::string type;
  void* address;
};

// Takes what is printed, by cout or by printf, for as long as it lives.
class Printed : public std::streambuf {
 public:
  Printed() { stdout = fmemopen(text_, kMostPrinted, "w"); }
  ~Printed() {
    std::fclose(stdout);
    stdout = file_;
    std::cout.rdbuf(screen_);
  }
  std::string text() {
    std::fflush(stdout);
    return text_;
  }

 protected:
  int overflow(int letter) override {
    std::fputc(letter, stdout);
    return 0;
  }

 private:
  char text_[kMostPrinted + 1] = {};
  std::FILE* const file_ = stdout;
  std::streambuf* const screen_ = std::cout.rdbuf(this);
};

std::vector<Object> objects;
// The type of the object that is being called.
std::string called_type;
bool ran_off_the_end = false;

// The call cannot go on, so every request until "end" gets the same answer.
[[noreturn]] void give_up(const std::string& members) {
  stop_steps();
  stop_watching();
  do {
    answer(members);
  } while (read_request()[0] != "end");
  _exit(0);
}

void report_runaway() { give_up("\"runaway\":" + std::to_string(kReadBudget)); }

void report_looping() { give_up("\"looping\":" + std::to_string(kStepBudget)); }

void report_stub(Absence absence, const char* name) {
  give_up((absence == Absence::not_compiled ? "\"notCompiled\":" : "\"missing\":") + json(name));
}

template <class Base>
std::string name_if(const std::exception* error, const char* name) {
  return dynamic_cast<const Base*>(error) == nullptr ? "" : "," + json(name);
}

std::string thrown(const std::exception* error) {
  const std::string type = abi::__cxa_demangle(abi::__cxa_current_exception_type()->name(), nullptr, nullptr, nullptr);
  const std::string what = error == nullptr ? "" : error->what();
  const std::string types = json(type.substr(type.rfind(':') + 1)) +
      name_if<std::invalid_argument>(error, "invalid_argument") + name_if<std::out_of_range>(error, "out_of_range") +
      name_if<std::domain_error>(error, "domain_error") + name_if<std::logic_error>(error, "logic_error") +
      name_if<std::runtime_error>(error, "runtime_error") + name_if<std::exception>(error, "exception");
  return "\"deliberate\":true,\"types\":[" + types + "],\"threw\":" + json(type + (what.empty() ? "" : ": " + what));
}

// A function may have real work to do, so only CPU time limits it.
std::string run(const std::string& key, void* object, const Request& request, std::size_t first_argument) {
  const auto found = calls().find(key);
  if (found == calls().end()) return "\"missing\":\"\"";
  Printed printed;
  std::string members;
  ran_off_the_end = false;
  begin_exchange(request, first_argument);
  start_watching(request[0] == "count", request[0] == "apply" ? nullptr : report_runaway);
  start_steps();
  try {
    found->second(object);
    members = ran_off_the_end ? "\"value\":[\"xnothing (it ends without a return)\"]" : end_exchange();
  } catch (const std::exception& error) {
    members = thrown(&error);
  } catch (...) {
    members = thrown(nullptr);
  }
  stop_steps();
  std::string touched;
  for (const Read& read : stop_watching()) {
    touched += (touched.empty() ? "\"" : ",\"") + std::to_string(read.block) + "+" + std::to_string(read.offset) + "\"";
  }
  return members + ",\"printed\":" + json(printed.text()) + ",\"touched\":[" + touched + "]";
}

std::string create(const Request& request) {
  Object made{request[1] + "<" + request[2] + ">", nullptr};
  const std::string members = run(made.type + (request.size() > 3 ? ".new(…)" : ".new"), &made.address, request, 3);
  if (made.address != nullptr) objects.push_back(made);
  return members;
}

std::string call(const Request& request) {
  const Object& object = objects.at(std::stoul(request[1]));
  called_type = object.type;
  return run(object.type + "." + request[2], object.address, request, 5);
}

// The low bytes come first on every machine that the sandbox runs on.
void set(const Request& request) {
  const long long value = std::stoll(request[2]);
  char* const field = static_cast<char*>(objects.at(std::stoul(request[1])).address) + std::stoul(request[3]);
  std::memcpy(field, &value, std::min(sizeof value, std::stoul(request[4])));
}

// With no reflection, all that is known of a class is whether any call was built for it.
std::string about(const std::string& name) {
  const auto first = calls().lower_bound(name + "<");
  const bool found = first != calls().end() && first->first.compare(0, name.size() + 1, name + "<") == 0;
  return std::string("\"found\":") + (found ? "true" : "false") + ",\"name\":" + json(name);
}

void run_script(const Request&) {
  answer("");
  for (Request request = read_request(); request[0] != "end"; request = read_request()) {
    if (request[0] == "new") {
      answer(create(request));
    } else if (request[0] == "apply") {
      answer(run(request[1], nullptr, request, 2));
    } else if (request[0] == "snapshot") {
      const Object& object = objects.at(std::stoul(request[1]));
      answer("\"memory\":" + snapshot(object.address, object.type));
    } else if (request[0] == "set") {
      set(request);
      answer("");
    } else if (request[0] == "about") {
      answer(about(request[1]));
    } else if (request[0] == "steps") {
      answer("\"steps\":" + std::to_string(stop_steps()));
    } else {
      answer(call(request));
    }
  }
}

}  // namespace

void* read_object() { return objects.at(fairmark_read_count()).address; }

void write_object(const void* address, const char* class_name) {
  const std::string name = class_name;
  fairmark_write_head(("o" + std::to_string(objects.size()) + ":" + name + ":a " + name).c_str(), -1);
  objects.push_back({called_type, const_cast<void*>(address)});
}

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

void fairmark_offer(const char* key, fairmark::Call call) { fairmark::calls()[key] = call; }

// The linker starts here, so a main that the student's header brings with it never runs.
extern "C" int __wrap_main() {
  fairmark::on_stub = fairmark::report_stub;
  fairmark::on_too_many_steps = fairmark::report_looping;
  for (;;) {
    const fairmark::Request begin = fairmark::read_request();
    fairmark::answer(fairmark::in_child(fairmark::run_script, begin));
  }
}
