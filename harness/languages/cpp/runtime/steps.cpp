#include "steps.h"

namespace fairmark {
namespace {

long steps = 0;
bool counting = false;

}  // namespace

void (*on_too_many_steps)() = nullptr;

void start_steps() {
  steps = 0;
  counting = true;
}

long stop_steps() {
  counting = false;
  return steps;
}

}  // namespace fairmark

extern "C" void __sanitizer_cov_trace_pc() {
  if (!fairmark::counting || ++fairmark::steps <= fairmark::kStepBudget) return;
  fairmark::stop_steps();
  fairmark::on_too_many_steps();
}
