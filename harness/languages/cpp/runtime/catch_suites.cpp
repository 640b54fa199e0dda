// Offers each Catch2 test case as a suite, in which each path through its sections is one test.
#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS
#include <catch2/catch.hpp>

#include "testing.h"

namespace fairmark {
namespace {

class Listener : public Catch::TestEventListenerBase {
 public:
  using TestEventListenerBase::TestEventListenerBase;

  void sectionStarting(const Catch::SectionInfo& section) override {
    if (depth_++ == 0) {
      unit_ = Unit{section.name};
      return;
    }
    unit_.name += " > " + section.name;
    enter_part(place_of(section.lineInfo), unit_.name);
  }

  bool assertionEnded(const Catch::AssertionStats& stats) override {
    const Catch::AssertionResult& result = stats.assertionResult;
    if (result.isOk() || !unit_.reason.empty()) return true;
    const bool threw = result.getResultType() == Catch::ResultWas::ThrewException;
    unit_.outcome = threw ? "crashed" : "failed";
    unit_.reason = place_of(result.getSourceInfo()) + ": " +
                   (threw ? "it threw " + result.getMessage()
                          : result.getExpressionInMacro() + " failed: " + result.getExpandedExpression());
    return true;
  }

  // Catch tells a listener only of assertions that fail, so the count is taken from here.
  void sectionEnded(const Catch::SectionStats& stats) override {
    if (--depth_ == 0) finish_unit(unit_.name, unit_.outcome, stats.assertions.total(), unit_.reason);
  }

 private:
  struct Unit {
    std::string name;
    const char* outcome = "passed";
    std::string reason = "";
  };

  static std::string place_of(const Catch::SourceLineInfo& place) {
    return std::string(place.file) + ":" + std::to_string(place.line);
  }

  Unit unit_;
  int depth_ = 0;
};

Catch::Session& session() {
  static Catch::Session only;
  return only;
}

const std::vector<Catch::TestCase>& test_cases() {
  return Catch::getRegistryHub().getTestCaseRegistry().getAllTests();
}

// Runs by identity and not through Catch's command line, where commas and brackets in a title are syntax.
void run_test_case(const std::string& name) {
  const auto config = std::make_shared<Catch::Config>(session().configData());
  Catch::getCurrentMutableContext().setConfig(config);
  Catch::RunContext context(config, std::unique_ptr<Listener>(new Listener(Catch::ReporterConfig(config))));
  for (const Catch::TestCase& test_case : test_cases()) {
    if (test_case.name == name) context.runTest(test_case);
  }
}

}  // namespace

void add_framework_suites() {
  for (const Catch::TestCase& test_case : test_cases()) {
    if (!test_case.isHidden()) add_suite(test_case.name, run_test_case);
  }
}

}  // namespace fairmark
