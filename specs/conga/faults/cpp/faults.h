// The faults that test-checks.ts lists, and correct operations for a class whose own are wrong.
// They use the declared API alone, so they fit round any student's class. docs/architecture.md describes the wrapping.
// The grader's testing.h has been included already.
#ifndef CONGA_FAULTS_H
#define CONGA_FAULTS_H

#include <algorithm>
#include <cstring>
#include <new>

namespace faults {

enum class Side { before, after };

const char kReferenceSeparator[] = "=";

// The reading is the course's separator, and then the format of the text. format.ts describes both.
struct Format {
  std::string separator, before, between, after, empty;

  Format() {
    std::istringstream fields(fairmark::reading());
    for (std::string* field : {&separator, &before, &between, &after, &empty}) std::getline(fields, *field, '\x1f');
  }
};

template <class Item>
struct State {
  // What the list should hold. It is followed from the outside, since the nodes' names are not known.
  std::vector<Item> items;
  // The items that the size fault has left uncounted, and how many of those the list's own counter has lost.
  unsigned uncounted = 0;
  unsigned taken_from_counter = 0;
  // The class's own code calls its operations too. Only the outermost call is the test's.
  int depth = 0;
};

template <class List>
class Call {
 public:
  explicit Call(List& list) : list_(list), is_outermost_(list.fault_state.depth++ == 0) {}
  ~Call() { list_.fault_state.depth--; }
  bool is_outermost() const { return is_outermost_; }

 private:
  List& list_;
  bool is_outermost_;
};

template <class List>
unsigned true_size(List& list) {
  return list.real_getSize() + list.fault_state.taken_from_counter;
}

// An assignment or a clear empties the list without our hearing of it.
template <class List>
auto& followed_items(List& list) {
  if (true_size(list) == 0) list.fault_state.items.clear();
  return list.fault_state.items;
}

template <class Items, class Item>
bool insert_into(Items& items, Side side, const Item& target, const Item& item) {
  const auto found = std::find(items.begin(), items.end(), target);
  if (found == items.end()) return false;
  items.insert(side == Side::after ? found + 1 : found, item);
  return true;
}

namespace mended {

// A test may have changed the list through a helper that is not in the API.
template <class List>
auto known_items(List& list) {
  if (followed_items(list).size() != true_size(list)) fairmark::cannot_judge();
  return followed_items(list);
}

template <class List, class Item>
bool insert(List& list, Side side, const Item& target, const Item& item) {
  auto items = known_items(list);
  if (!insert_into(items, side, target, item)) return false;
  auto state = list.fault_state;
  state.taken_from_counter = 0;
  list.~List();
  new (&list) List();
  list.fault_state = state;
  for (const Item& kept : items) list.real_append(kept);
  return true;
}

template <class List, class Item>
bool insertAfter(List& list, const Item& target, const Item& item) {
  return insert(list, Side::after, target, item);
}

template <class List, class Item>
bool insertBefore(List& list, const Item& target, const Item& item) {
  return insert(list, Side::before, target, item);
}

template <class List>
std::string output(List& list) {
  std::ostringstream text;
  for (const auto& item : known_items(list)) text << Format().separator << item;
  return text.str();
}

}  // namespace mended

// A tester class reads the counter itself, so the counter is found, as the word whose change getSize follows.
template <class List>
void forget_one(List& list) {
  list.fault_state.uncounted++;
  char* const start = reinterpret_cast<char*>(&list);
  char* const end = reinterpret_cast<char*>(&list.fault_state);
  const unsigned size = list.real_getSize();
  const unsigned fewer = size - 1;
  for (char* word = start; word + sizeof size <= end; word += sizeof size) {
    if (std::memcmp(word, &size, sizeof size) != 0) continue;
    std::memcpy(word, &fewer, sizeof size);
    if (list.real_getSize() == fewer) {
      list.fault_state.taken_from_counter++;
      return;
    }
    std::memcpy(word, &size, sizeof size);
  }
}

template <class List, class Item>
bool real_insert(List& list, Side side, const Item& target, const Item& item) {
  const bool found = side == Side::after ? list.real_insertAfter(target, item) : list.real_insertBefore(target, item);
  if (found) insert_into(list.fault_state.items, side, target, item);
  return found;
}

template <class List, class Item>
bool is_present(List& list, const Item& target) {
  const auto& items = followed_items(list);
  // Where the items are not all known, the real insert is left to find that the target is absent.
  return items.size() != true_size(list) || std::count(items.begin(), items.end(), target) > 0;
}

template <class List, class Item>
bool misplacing_insert(List& list, const std::string& operation, Side side, const Item& target, const Item& item) {
  const bool at_front = fairmark::fault_is(operation + "/front");
  const bool at_end = fairmark::fault_is(operation + "/end");
  const bool in_middle = fairmark::fault_is(operation + "/middle");
  const bool at_others = fairmark::fault_is(operation + "/other-targets");
  if (!(at_front || at_end || in_middle || at_others) || true_size(list) == 0 || !is_present(list, target)) {
    return real_insert(list, side, target, item);
  }

  const Side other = side == Side::after ? Side::before : Side::after;
  const Item first = list.real_getFirst();
  const Item last = list.real_getLast();
  // At `outer` the new item becomes an end of the list. At `inner`, the other end, it lands between two items.
  const Item& outer = side == Side::after ? last : first;
  const Item& inner = side == Side::after ? first : last;
  const bool misplaces = (at_front && target == first) || (at_end && target == last) ||
                         (in_middle && !(target == outer)) || (at_others && !(target == inner));
  if (!misplaces) return real_insert(list, side, target, item);
  // The fault in the middle keeps both ends right where it can, so that only a look at the order finds it.
  const bool keeps_ends = in_middle && target == inner && true_size(list) > 2;
  return real_insert(list, other, keeps_ends ? outer : target, item);
}

template <class List, class Item>
void append(List& list, const Item& item) {
  const Call<List> call(list);
  if (call.is_outermost()) followed_items(list);
  list.real_append(item);
  if (call.is_outermost()) list.fault_state.items.push_back(item);
}

template <class List, class Item>
void prepend(List& list, const Item& item) {
  const Call<List> call(list);
  if (call.is_outermost()) followed_items(list);
  list.real_prepend(item);
  if (call.is_outermost()) list.fault_state.items.insert(list.fault_state.items.begin(), item);
}

template <class List, class Item>
bool faulty_insert(List& list, const std::string& operation, Side side, const Item& target, const Item& item) {
  const Call<List> call(list);
  if (!call.is_outermost()) return side == Side::after ? list.real_insertAfter(target, item) : list.real_insertBefore(target, item);
  if (misplacing_insert(list, operation, side, target, item)) {
    if (fairmark::fault_is(operation + "/size")) forget_one(list);
    return !fairmark::fault_is(operation + "/present-false");
  }
  if (!fairmark::fault_is(operation + "/absent-succeeds")) return fairmark::fault_is(operation + "/absent-true");
  list.real_append(item);
  list.fault_state.items.push_back(item);
  return true;
}

template <class List, class Item>
bool insertAfter(List& list, const Item& target, const Item& item) {
  return faulty_insert(list, "insertAfter", Side::after, target, item);
}

template <class List, class Item>
bool insertBefore(List& list, const Item& target, const Item& item) {
  return faulty_insert(list, "insertBefore", Side::before, target, item);
}

template <class List>
unsigned getSize(List& list) {
  return list.fault_state.depth > 0 ? true_size(list) : true_size(list) - list.fault_state.uncounted;
}

template <class List>
auto getFirst(List& list) {
  return list.real_getFirst();
}

template <class List>
auto getLast(List& list) {
  return list.real_getLast();
}

// The items of a text that starts with `mark`, and has one before each.
inline std::vector<std::string> items_in(const std::string& text, const std::string& mark) {
  std::vector<std::string> items;
  for (std::string::size_type at = 0; at != std::string::npos;) {
    const std::string::size_type start = at + mark.size();
    at = text.find(mark, start);
    items.push_back(text.substr(start, at == std::string::npos ? at : at - start));
  }
  return items;
}

template <class List, class Real>
std::string output(List& list, Real real) {
  const Call<List> call(list);
  const std::string text = real();
  Format format;
  // The reference writes its own separator, whichever the course has chosen.
  const std::string written = text.rfind(format.separator, 0) == 0 ? format.separator : kReferenceSeparator;
  if (text.rfind(written, 0) != 0) return text.empty() ? format.empty : text;

  std::vector<std::string> items = items_in(text, written);
  if (fairmark::fault_is("output/no-first-separator")) format.before = format.before.empty() ? format.separator : "";
  if (fairmark::fault_is("output/other-separator")) format.between = format.between == "-" ? "+" : "-";
  if (fairmark::fault_is("output/drops-last") && items.size() > 1) items.pop_back();
  if (fairmark::fault_is("output/reversed")) std::reverse(items.begin(), items.end());
  std::string shown = format.before + items[0];
  for (std::size_t at = 1; at < items.size(); at++) shown += format.between + items[at];
  return shown + format.after;
}

}  // namespace faults

#endif
