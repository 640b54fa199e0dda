// Reads and writes a value of whatever type the student chose. Types are known by what they can do, so that this
// header need not include the ones that declare them. Of the overloads that fit, the highest Rank wins.
#ifndef FAIRMARK_FORMS_H
#define FAIRMARK_FORMS_H

#include <iterator>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>

#include "values.h"

namespace fairmark {

template <int N>
struct Rank : Rank<N - 1> {};
template <>
struct Rank<0> {};

template <bool Condition>
using If = typename std::enable_if<Condition>::type;

// An adapter declares `each_field(Rank<number of fields>, record, visit)` for each of the spec's records.
using AnyRecord = Rank<64>;

template <class T>
void read(T& value) { read_as(Rank<8>(), value); }

template <class T>
void write(const T& value) { write_as(Rank<8>(), value); }

template <class T, class Visit, std::size_t... At>
void each_part(T& tuple, Visit visit, std::index_sequence<At...>) {
  const int in_order[] = {0, (visit(std::get<At>(tuple)), 0)...};
  (void)in_order;
}

struct Ignore {
  template <class T>
  void operator()(const char*, T&) const {}
};

inline void read_as(Rank<8>, char& value) { value = fairmark_read_text(nullptr)[0]; }

template <class T>
If<std::is_arithmetic<T>::value> read_as(Rank<7>, T& value) {
  const long double number = fairmark_read_number();
  // A negative number wraps round in an unsigned type, as it would in a call.
  value = std::is_unsigned<T>::value && number < 0 ? static_cast<T>(static_cast<long long>(number)) : static_cast<T>(number);
}

template <class T, class = typename T::traits_type>
void read_as(Rank<6>, T& value) {
  long length;
  const char* text = fairmark_read_text(&length);
  value = T(text, length);
}

template <class T>
auto read_as(Rank<5>, T& value) -> decltype(void(value.has_value())) {
  if (!fairmark_read_none()) fairmark::read(value.emplace());
}

template <class T, std::size_t Size = std::tuple_size<T>::value>
void read_as(Rank<4>, T& value) {
  fairmark_read_count();
  each_part(value, [](auto& part) { fairmark::read(part); }, std::make_index_sequence<Size>());
}

template <class T, class Mapped = typename T::mapped_type>
void read_as(Rank<3>, T& value) {
  for (long left = fairmark_read_count(); left > 0; left--) {
    typename T::key_type key{};
    fairmark::read(key);
    fairmark::read(value[key]);
  }
}

template <class T>
auto read_as(Rank<2>, T& value) -> decltype(void(value.end())) {
  for (long left = fairmark_read_count(); left > 0; left--) {
    typename T::value_type item{};
    fairmark::read(item);
    value.insert(value.end(), item);
  }
}

template <class T>
auto read_as(Rank<1>, T& value) -> decltype(each_field(AnyRecord(), value, Ignore())) {
  fairmark_read_count();
  each_field(AnyRecord(), value, [](const char*, auto& field) {
    fairmark_read_text(nullptr);
    fairmark::read(field);
  });
}

inline void write_as(Rank<8>, const char* value) { fairmark_write_text(value, -1); }

template <class T>
If<std::is_arithmetic<T>::value> write_as(Rank<7>, const T& value) {
  const char letter = static_cast<char>(value);
  if (std::is_same<T, bool>::value) fairmark_write_head("b", value ? 1 : 0);
  else if (std::is_same<T, char>::value) fairmark_write_text(&letter, 1);
  else if (std::is_floating_point<T>::value) fairmark_write_float(value);
  else if (std::is_signed<T>::value) fairmark_write_whole(value);
  else fairmark_write_unsigned(value);
}

template <class T, class = typename T::traits_type>
void write_as(Rank<6>, const T& value) { fairmark_write_text(value.empty() ? "" : value.data(), value.size()); }

// An optional, or a pointer of any kind.
template <class T>
auto write_as(Rank<5>, const T& value) -> decltype(void(*value), void(!value)) {
  if (value) fairmark::write(*value);
  else fairmark_write_head("n", -1);
}

template <class T, class = typename T::mapped_type>
void write_as(Rank<4>, const T& value) {
  fairmark_write_head("d", value.size());
  for (const auto& entry : value) {
    fairmark::write(entry.first);
    fairmark::write(entry.second);
  }
}

template <class T>
auto write_as(Rank<3>, const T& value) -> decltype(void(value.end())) {
  fairmark_write_head("l", std::distance(value.begin(), value.end()));
  for (const typename T::value_type& item : value) fairmark::write(item);
}

template <class T, std::size_t Size = std::tuple_size<T>::value>
void write_as(Rank<2>, const T& value) {
  fairmark_write_head("t", Size);
  each_part(value, [](const auto& part) { fairmark::write(part); }, std::make_index_sequence<Size>());
}

template <class T>
auto write_as(Rank<1>, const T& value) -> decltype(each_field(AnyRecord(), value, Ignore())) {
  long count = 0;
  each_field(AnyRecord(), value, [&](const char*, const auto&) { count++; });
  fairmark_write_head("r", count);
  each_field(AnyRecord(), value, [](const char* name, const auto& field) {
    fairmark_write_text(name, -1);
    fairmark::write(field);
  });
}

template <class T>
void write_as(Rank<0>, const T&) { fairmark_write_head("xa value of another type", -1); }

// Converts to a pointer to anything, whatever is const in the parameter that takes it.
struct Pointer {
  void* address;
  template <class T>
  operator T*() const { return static_cast<T*>(address); }
};

}  // namespace fairmark

#endif
