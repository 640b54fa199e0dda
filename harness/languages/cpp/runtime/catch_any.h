// The machine's Catch2, with the everyday names of the other version, so that a mark does not depend on which it is.
#ifndef FAIRMARK_CATCH_ANY_H
#define FAIRMARK_CATCH_ANY_H

#if __has_include(<catch2/catch.hpp>)
#include <catch2/catch.hpp>

namespace Catch {
using Detail::Approx;

namespace Matchers {
using Impl::MatcherBase;

inline StdString::ContainsMatcher ContainsSubstring(const std::string& part,
                                                    CaseSensitive::Choice letters = CaseSensitive::Yes) {
  return Contains(part, letters);
}
}  // namespace Matchers
}  // namespace Catch

#else
#include <catch2/catch_all.hpp>

// Version 2 brought these with it, and tests lean on that.
#include <algorithm>
#include <cassert>
#include <chrono>
#include <ctime>
#include <functional>
#include <memory>
#include <random>
#include <tuple>

using Catch::Approx;

namespace Catch {
using namespace Matchers;

// Version 3 has a template of this name for ranges, which only an exact match comes before.
namespace Matchers {
inline StringContainsMatcher Contains(const char* part, CaseSensitive letters = CaseSensitive::Yes) {
  return ContainsSubstring(part, letters);
}
inline StringContainsMatcher Contains(std::string part, CaseSensitive letters = CaseSensitive::Yes) {
  return ContainsSubstring(part, letters);
}
}  // namespace Matchers
}  // namespace Catch

#endif
#endif
