// A singly linked list that also knows its last node and its size.

#ifndef LIST_H
#define LIST_H

#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>

template <class Item>
class List {
public:
    List();
    List(const List& original);
    ~List();
    List& operator=(const List& original);

    unsigned getSize() const;
    Item getFirst() const;
    Item getLast() const;
    int getIndexOf(const Item& target) const;
    bool operator==(const List& other) const;
    bool operator!=(const List& other) const;

    void append(const Item& item);
    void prepend(const Item& item);
    void insert(const Item& item, int index);
    bool insertAfter(const Item& target, const Item& item);
    bool insertBefore(const Item& target, const Item& item);
    Item remove(int index);

    void readFrom(std::istream& in);
    void readFrom(const std::string& fileName);
    void writeTo(std::ostream& out, char separator = ' ') const;
    void writeTo(const std::string& fileName, char separator = ' ') const;
    void print(std::ostream& out = std::cout) const;

private:
    struct Node {
        // Makes an unlinked node that holds a default item.
        Node() : myItem(), myNext(nullptr) {}

        // Makes a node that holds item and leads to next.
        Node(const Item& item, Node* next) : myItem(item), myNext(next) {}

        Item myItem;
        Node* myNext;
    };

    void appendAll(const List& other);
    void clear();
    Node* nodeAt(unsigned index) const;

    unsigned mySize;
    Node* myFirst;
    Node* myLast;

    // A tester class of this name may inspect the nodes.
    friend class ListTester;
};

// Makes an empty list.
template <class Item>
List<Item>::List() : mySize(0), myFirst(nullptr), myLast(nullptr) {}

// Makes a copy that shares no nodes with the original.
template <class Item>
List<Item>::List(const List& original) : mySize(0), myFirst(nullptr), myLast(nullptr) {
    appendAll(original);
}

// Frees the nodes and leaves the list empty, because some tests call the destructor by hand.
template <class Item>
List<Item>::~List() {
    clear();
}

// Replaces the items with copies of the original's.
template <class Item>
List<Item>& List<Item>::operator=(const List& original) {
    if (this != &original) {
        clear();
        appendAll(original);
    }
    return *this;
}

// Returns the number of items.
template <class Item>
unsigned List<Item>::getSize() const {
    return mySize;
}

// Returns the first item. Throws underflow_error if the list is empty.
template <class Item>
Item List<Item>::getFirst() const {
    if (myFirst == nullptr) {
        throw std::underflow_error("an empty list has no first item");
    }
    return myFirst->myItem;
}

// Returns the last item. Throws underflow_error if the list is empty.
template <class Item>
Item List<Item>::getLast() const {
    if (myLast == nullptr) {
        throw std::underflow_error("an empty list has no last item");
    }
    return myLast->myItem;
}

// Returns the position of the first item equal to target, or -1 if there is none.
template <class Item>
int List<Item>::getIndexOf(const Item& target) const {
    int index = 0;
    for (const Node* node = myFirst; node != nullptr; node = node->myNext) {
        if (node->myItem == target) {
            return index;
        }
        ++index;
    }
    return -1;
}

// Two lists are equal when they hold equal items in the same order.
template <class Item>
bool List<Item>::operator==(const List& other) const {
    if (mySize != other.mySize) {
        return false;
    }
    const Node* mine = myFirst;
    const Node* theirs = other.myFirst;
    while (mine != nullptr && theirs != nullptr && mine->myItem == theirs->myItem) {
        mine = mine->myNext;
        theirs = theirs->myNext;
    }
    return mine == nullptr && theirs == nullptr;
}

// The opposite of ==.
template <class Item>
bool List<Item>::operator!=(const List& other) const {
    return !(*this == other);
}

// Adds item at the end.
template <class Item>
void List<Item>::append(const Item& item) {
    Node* added = new Node(item, nullptr);
    if (myLast == nullptr) {
        myFirst = added;
    } else {
        myLast->myNext = added;
    }
    myLast = added;
    ++mySize;
}

// Adds item at the front.
template <class Item>
void List<Item>::prepend(const Item& item) {
    myFirst = new Node(item, myFirst);
    if (myLast == nullptr) {
        myLast = myFirst;
    }
    ++mySize;
}

// Adds item at the given position. A position beyond either end means that end.
template <class Item>
void List<Item>::insert(const Item& item, int index) {
    if (index <= 0) {
        prepend(item);
    } else if (static_cast<unsigned>(index) >= mySize) {
        append(item);
    } else {
        Node* previous = nodeAt(index - 1);
        previous->myNext = new Node(item, previous->myNext);
        ++mySize;
    }
}

// Adds item just behind the first target. Returns false, and changes nothing, if target is absent.
template <class Item>
bool List<Item>::insertAfter(const Item& target, const Item& item) {
    for (Node* node = myFirst; node != nullptr; node = node->myNext) {
        if (node->myItem == target) {
            node->myNext = new Node(item, node->myNext);
            if (node == myLast) {
                myLast = node->myNext;
            }
            ++mySize;
            return true;
        }
    }
    return false;
}

// Adds item just ahead of the first target. Returns false, and changes nothing, if target is absent.
template <class Item>
bool List<Item>::insertBefore(const Item& target, const Item& item) {
    // Nodes have no backward links, so remembering the previous one saves a second walk.
    Node* previous = nullptr;
    for (Node* node = myFirst; node != nullptr; node = node->myNext) {
        if (node->myItem == target) {
            Node* added = new Node(item, node);
            if (previous == nullptr) {
                myFirst = added;
            } else {
                previous->myNext = added;
            }
            ++mySize;
            return true;
        }
        previous = node;
    }
    return false;
}

// Removes and returns the item at the given position. A position beyond either end means that end.
// Throws underflow_error if the list is empty.
template <class Item>
Item List<Item>::remove(int index) {
    if (myFirst == nullptr) {
        throw std::underflow_error("an empty list has nothing to remove");
    }
    unsigned position = index < 0 ? 0 : index;
    if (position >= mySize) {
        position = mySize - 1;
    }

    Node* previous = position == 0 ? nullptr : nodeAt(position - 1);
    Node*& link = previous == nullptr ? myFirst : previous->myNext;
    Node* removed = link;
    Item item = removed->myItem;
    link = removed->myNext;
    if (removed == myLast) {
        myLast = previous;
    }
    delete removed;
    --mySize;
    return item;
}

// Appends the items on the stream's next line, which are separated by white space.
template <class Item>
void List<Item>::readFrom(std::istream& in) {
    std::string line;
    std::getline(in, line);
    std::istringstream words(line);
    Item item;
    while (words >> item) {
        append(item);
    }
}

// Appends every item in the named file. Throws runtime_error if it cannot be opened.
template <class Item>
void List<Item>::readFrom(const std::string& fileName) {
    std::ifstream file(fileName);
    if (!file) {
        throw std::runtime_error("cannot read " + fileName);
    }
    while (file) {
        readFrom(file);
    }
}

// Writes the items to the stream, with the separator before each one.
template <class Item>
void List<Item>::writeTo(std::ostream& out, char separator) const {
    for (const Node* node = myFirst; node != nullptr; node = node->myNext) {
        out << separator << node->myItem;
    }
}

// Writes the items to the named file. Throws runtime_error if it cannot be opened.
template <class Item>
void List<Item>::writeTo(const std::string& fileName, char separator) const {
    std::ofstream file(fileName);
    if (!file) {
        throw std::runtime_error("cannot write " + fileName);
    }
    writeTo(file, separator);
}

// Shows the items on a line of their own, for debugging.
template <class Item>
void List<Item>::print(std::ostream& out) const {
    writeTo(out, ' ');
    out << '\n';
}

// Appends a copy of each of the other list's items.
template <class Item>
void List<Item>::appendAll(const List& other) {
    for (const Node* node = other.myFirst; node != nullptr; node = node->myNext) {
        append(node->myItem);
    }
}

// Frees every node. It loops, since recursion would overflow the stack on a long list.
template <class Item>
void List<Item>::clear() {
    while (myFirst != nullptr) {
        Node* next = myFirst->myNext;
        delete myFirst;
        myFirst = next;
    }
    myLast = nullptr;
    mySize = 0;
}

// Returns the node at index, which must be less than the size.
template <class Item>
typename List<Item>::Node* List<Item>::nodeAt(unsigned index) const {
    Node* node = myFirst;
    for (unsigned step = 0; step < index; ++step) {
        node = node->myNext;
    }
    return node;
}

// Writes "=" before each item, and returns the stream so that calls can be chained.
template <class Item>
std::ostream& operator<<(std::ostream& out, const List<Item>& list) {
    list.writeTo(out, '=');
    return out;
}

#endif
