// What a generated adapter needs in order to offer a student's class to driver.cpp. This header is precompiled.
#ifndef FAIRMARK_ADAPTER_H
#define FAIRMARK_ADAPTER_H

#include <cassert>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "hooks.h"

namespace fairmark {

using Arguments = std::vector<std::string>;

// What a call returned, as JSON. `(call(), Returned())` keeps the value if there is one, and compiles if there is none.
struct Returned {
  std::string json = "{\"opaque\":\"nothing\"}";
};

Returned returned(const std::string& value);
Returned returned(const char* value);
Returned returned(bool value);
Returned returned(long long value);
Returned returned_other();

// A course may declare `int` where the handout says true or false, so the declared type decides how a value is read.
template <class Declared>
struct As : Returned {};

template <class Declared, class Actual>
auto convert(const Actual& value, int) -> decltype(returned(static_cast<Declared>(value))) {
  return returned(static_cast<Declared>(value));
}

template <class Declared, class Actual>
Returned convert(const Actual&, long) {
  return returned_other();
}

template <class Actual, class Declared>
Returned operator,(const Actual& value, As<Declared>) {
  return convert<Declared>(value, 0);
}

struct Entry {
  Entry(const char* key, void* (*create)());
  Entry(const char* key, Returned (*call)(void* object, const Arguments& arguments));
};

// Put at the end of an operation that can run off it, where C++ would return whatever a register held.
struct NoValue {
  operator bool() const;
  operator std::ostream&() const;
};

}  // namespace fairmark

#endif
