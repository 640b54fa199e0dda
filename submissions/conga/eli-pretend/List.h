// List.h - linked list template

#pragma once

#include <cstddef>
#include <ostream>
#include <stdexcept>
#include <string>

template <typename Item> class List {
  friend class ListTester;

  struct Node {
    Item myItem;
    Node* myNext;
  };

  unsigned mySize = 0;
  Node* myFirst = nullptr;
  Node* myLast = nullptr;

public:
  ~List();
  unsigned getSize() const { return mySize; }
  const Item& getFirst() const { return occupied(myFirst).myItem; }
  const Item& getLast() const { return occupied(myLast).myItem; }
  void append(const Item& data);
  bool insertAfter(const Item& person, const Item& data);
  bool insertBefore(const Item& person, const Item& data);
  void display(std::ostream& screen, const std::string& glue) const;

private:
  static const Node& occupied(const Node* end);
};

// gives back all the nodes
template <typename Item> List<Item>::~List() {
  for (Node* doomed; (doomed = myFirst); delete doomed) {
    myFirst = doomed->myNext;
  }
}

// the node at one end, as long as there is one
template <typename Item> const typename List<Item>::Node& List<Item>::occupied(const Node* end) {
  return end ? *end : throw std::underflow_error("nobody here");
}

// data becomes the last item
template <typename Item> void List<Item>::append(const Item& data) {
  Node* oldLast = myLast;
  myLast = new Node{data, nullptr};
  (oldLast ? oldLast->myNext : myFirst) = myLast;
  mySize += 1;
}

// data goes after person; false means that person is not in the list
template <typename Item> bool List<Item>::insertAfter(const Item& person, const Item& data) {
  Node* at = myFirst;
  for (; at and at->myItem != person; at = at->myNext) {
  }
  if (not at) {
    return false;
  } else if (at->myNext) {
    at->myNext = new Node{data, at->myNext};
    mySize += 1;
  } else {
    append(data);
  }
  return true;
}

// data goes before person; false means that person is not in the list
template <typename Item> bool List<Item>::insertBefore(const Item& person, const Item& data) {
  for (Node** hook = &myFirst; *hook; hook = &(*hook)->myNext) {
    Node* at = *hook;
    if (at->myItem == person) {
      mySize += 1;
      *hook = new Node{data, at};
      return true;
    }
  }
  return false;
}

// shows glue and then the item, for every item
template <typename Item> void List<Item>::display(std::ostream& screen, const std::string& glue) const {
  const Node* at = myFirst;
  while (at) {
    screen << glue;
    screen << at->myItem;
    at = at->myNext;
  }
}

// shows the list with = for arms
template <typename Item> std::ostream& operator<<(std::ostream& screen, const List<Item>& people) {
  people.display(screen, "=");
  return screen;
}
