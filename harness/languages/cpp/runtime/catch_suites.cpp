// Offers each Catch2 test case as a suite, in which each path through its sections is one test.
#define CATCH_CONFIG_RUNNER
#define CATCH_CONFIG_NO_POSIX_SIGNALS
#include "catch_any.h"
#include "testing.h"

#if CATCH_VERSION_MAJOR >= 3
#include <catch2/internal/catch_run_context.hpp>

// Version 3 comes ready built, with handlers that would report a crash as a failed assertion. These stand in for them.
Catch::FatalConditionHandler::FatalConditionHandler() = default;
Catch::FatalConditionHandler::~FatalConditionHandler() = default;
void Catch::FatalConditionHandler::engage_platform() {}
void Catch::FatalConditionHandler::disengage_platform() noexcept {}
#endif

namespace fairmark {
namespace {

#if CATCH_VERSION_MAJOR >= 3
using ListenerBase = Catch::EventListenerBase;
using Heard = void;
#else
using ListenerBase = Catch::TestEventListenerBase;
using Heard = bool;
#endif

class Listener : public ListenerBase {
 public:
  using ListenerBase::ListenerBase;

  void sectionStarting(const Catch::SectionInfo& section) override {
    if (depth_++ == 0) {
      unit_ = Unit{section.name};
      return;
    }
    unit_.name += " > " + section.name;
    enter_part(place_of(section.lineInfo), unit_.name);
  }

  Heard assertionEnded(const Catch::AssertionStats& stats) override {
    if (!stats.assertionResult.isOk() && unit_.reason.empty()) note_failure(stats.assertionResult);
    return static_cast<Heard>(true);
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

  void note_failure(const Catch::AssertionResult& result) {
    const bool threw = result.getResultType() == Catch::ResultWas::ThrewException;
    unit_.outcome = threw ? "crashed" : "failed";
    unit_.reason = place_of(result.getSourceInfo()) + ": " +
                   (threw ? "it threw " + std::string(result.getMessage())
                          : result.getExpressionInMacro() + " failed: " + result.getExpandedExpression());
  }

  Unit unit_;
  int depth_ = 0;
};

const Catch::ConfigData& settings() {
  static Catch::Session only;
  return only.configData();
}

#if CATCH_VERSION_MAJOR >= 3
const Catch::TestCaseInfo& about(const Catch::TestCaseHandle& test_case) { return test_case.getTestCaseInfo(); }

std::unique_ptr<Catch::RunContext> new_context() {
  static const Catch::Config config(settings());
  Catch::getCurrentMutableContext().setConfig(&config);
  return std::make_unique<Catch::RunContext>(&config, Catch::Detail::make_unique<Listener>(&config));
}
#else
const Catch::TestCaseInfo& about(const Catch::TestCase& test_case) { return test_case; }

std::unique_ptr<Catch::RunContext> new_context() {
  const auto config = std::make_shared<Catch::Config>(settings());
  Catch::getCurrentMutableContext().setConfig(config);
  return std::make_unique<Catch::RunContext>(config, std::make_unique<Listener>(Catch::ReporterConfig(config)));
}
#endif

const auto& test_cases() { return Catch::getRegistryHub().getTestCaseRegistry().getAllTests(); }

// Runs by identity and not through Catch's command line, where commas and brackets in a title are syntax.
void run_test_case(const std::string& name) {
  const auto context = new_context();
  for (const auto& test_case : test_cases()) {
    if (about(test_case).name == name) context->runTest(test_case);
  }
}

}  // namespace

void add_framework_suites() {
  for (const auto& test_case : test_cases()) {
    if (!about(test_case).isHidden()) add_suite(about(test_case).name, run_test_case);
  }
}

}  // namespace fairmark
