// An AVL tree.
#ifndef SEARCH_TREE_H
#define SEARCH_TREE_H

#include <algorithm>
#include <memory>
#include <vector>

class SearchTree {
 public:
  bool insert(int key) {
    if (contains(key)) return false;
    add(root, key);
    return true;
  }

  bool contains(int key) const {
    const Node* node = root.get();
    while (node != nullptr && node->key != key) node = node->children[key > node->key].get();
    return node != nullptr;
  }

  bool remove(int key) {
    if (!contains(key)) return false;
    drop(root, key);
    return true;
  }

  std::vector<int> inOrder() const {
    std::vector<int> keys;
    collect(root, keys);
    return keys;
  }

 private:
  struct Node;
  using Link = std::unique_ptr<Node>;
  struct Node {
    int key;
    int height;
    Link children[2];
  };

  Link root;

  static int height(const Link& node) { return node ? node->height : 0; }

  static void measure(Link& node) { node->height = 1 + std::max(height(node->children[0]), height(node->children[1])); }

  static void lift(Link& node, int side) {
    Link child = std::move(node->children[side]);
    node->children[side] = std::move(child->children[1 - side]);
    measure(node);
    child->children[1 - side] = std::move(node);
    node = std::move(child);
    measure(node);
  }

  static void balance(Link& node) {
    measure(node);
    const int side = height(node->children[1]) > height(node->children[0]);
    Link& child = node->children[side];
    if (height(child) <= height(node->children[1 - side]) + 1) return;
    if (height(child->children[1 - side]) > height(child->children[side])) lift(child, 1 - side);
    lift(node, side);
  }

  static void add(Link& node, int key) {
    if (node) {
      add(node->children[key > node->key], key);
      balance(node);
    } else {
      node.reset(new Node{key, 1, {}});
    }
  }

  static void drop(Link& node, int key) {
    const int side = key >= node->key;
    if (key == node->key) {
      if (!node->children[0] || !node->children[1]) {
        node = std::move(node->children[node->children[0] ? 0 : 1]);
        return;
      }
      const Node* successor = node->children[1].get();
      while (successor->children[0]) successor = successor->children[0].get();
      node->key = key = successor->key;
    }
    drop(node->children[side], key);
    balance(node);
  }

  static void collect(const Link& node, std::vector<int>& keys) {
    if (!node) return;
    collect(node->children[0], keys);
    keys.push_back(node->key);
    collect(node->children[1], keys);
  }
};

#endif
