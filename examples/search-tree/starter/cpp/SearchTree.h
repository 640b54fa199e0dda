#ifndef SEARCH_TREE_H
#define SEARCH_TREE_H

#include <stdexcept>
#include <vector>

// A balanced binary search tree of your own nodes.
class SearchTree {
 public:
  // Adds the key. Returns false if it was there already.
  bool insert(int key) { throw std::logic_error("not written"); }

  // Returns whether the key is there, after visiting O(log n) nodes.
  bool contains(int key) { throw std::logic_error("not written"); }

  // Removes the key. Returns whether it was there.
  bool remove(int key) { throw std::logic_error("not written"); }

  // Returns the keys, smallest first.
  std::vector<int> inOrder() { throw std::logic_error("not written"); }
};

#endif
