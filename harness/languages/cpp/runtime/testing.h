// What a student's tests, and the faults round the class that they test, need from test_runner.cpp.
#ifndef FAIRMARK_TESTING_H
#define FAIRMARK_TESTING_H

#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "hooks.h"

namespace fairmark {

// Whether the fault with this id is the one that is switched on.
bool fault_is(const std::string& id);

// Which of the correct behaviours that the spec allows is wanted in this run. "" is the reference's own.
const std::string& reading();

// Says that the running test cannot be given correct code, so its outcome proves nothing.
void cannot_judge();

void note_call(const char* operation);

// Whether a part of a suite brought the process down before, and is now left out.
bool is_skipped(const std::string& part);

void add_suite(const std::string& name, void (*run)(const std::string& name));
void enter_part(const std::string& part, const std::string& name);
void finish_unit(const std::string& name, const char* outcome, long assertions, const std::string& reason);

// Registers a function that runs test methods.
struct PlainSuite {
  PlainSuite(const char* name, void (*run)(const std::string&)) { add_suite(name, run); }
};

// Put at the start of each test method, so that it counts on its own.
class PlainTest {
 public:
  explicit PlainTest(const char* name);
  ~PlainTest();
  bool skipped() const { return skipped_; }

 private:
  const char* name_;
  bool is_outermost_;
  bool skipped_;
};

// Runs plain tests. Assertions outside any test method make up one more test, named `name`.
void run_plain(const std::string& name, void (*run)());

}  // namespace fairmark

extern "C" int __real_main(int count, char** arguments);

#endif
