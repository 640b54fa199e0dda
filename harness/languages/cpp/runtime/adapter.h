// What a generated adapter needs in order to offer a student's code to driver.cpp. This header is precompiled.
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

#include "forms.h"
#include "hooks.h"

namespace fairmark {

// A course may declare `int` where the handout says true or false, so the declared type decides how a value is read.
// `call(), As<Declared>()` writes the value if there is one, and compiles if there is none.
template <class Declared>
struct As {};

template <class Declared, class Actual>
auto convert(const Actual& value, int) -> decltype(void(static_cast<Declared>(value))) {
  fairmark::write(static_cast<Declared>(value));
}

template <class Declared, class Actual>
void convert(const Actual&, long) {
  fairmark_write_head("xa value of another type", -1);
}

template <class Actual, class Declared>
void operator,(const Actual& value, As<Declared>) {
  convert<Declared>(value, 0);
}

// `As<void>` is for a value with parts, which is written in the form that it has.
template <class Actual>
void operator,(const Actual& value, As<void>) {
  fairmark::write(value);
}

// The address of the object that the next argument names.
void* read_object();
// Gives a result its number. It is of the same class as the object that was called.
void write_object(const void* address, const char* class_name);

// Holds a result for the rest of the script, be it a value or a reference.
template <class Result>
struct Kept {
  Result value;
};

template <class Class>
void write_kept(Class*, const typename std::remove_const<Class>::type& result, const char* class_name) {
  write_object(&result, class_name);
}

// A pointer of any kind.
template <class Class, class Result>
auto write_kept(Class*, const Result& result, const char* class_name) -> decltype(void(static_cast<const Class*>(&*result))) {
  if (result) write_object(static_cast<const Class*>(&*result), class_name);
  else fairmark_write_head("n", -1);
}

template <class Class, class Result>
If<std::is_arithmetic<Result>::value> write_kept(Class*, const Result& result, const char*) {
  fairmark::write(result);
}

// Put at the end of an operation that can run off it, where C++ would return whatever a register held.
struct NoValue {
  operator bool() const;
  operator std::ostream&() const;
};

}  // namespace fairmark

#endif
