/* List.h: my linked list from the earlier labs, with the Conga operations added. */

#ifndef LIST_H_
#define LIST_H_

#include <iostream>
#include <stdexcept>
using namespace std;

template<class Item>
class List {
public:
	/* Starts with no nodes. */
	List() {
		myFirst = myLast = NULL;
		mySize = 0;
	}

	/* Each node deletes the one after it. */
	virtual ~List() {
		delete myFirst;
		myFirst = myLast = NULL;
		mySize = 0;
	}

	/* How many items I hold. */
	unsigned getSize() const {
		return mySize;
	}

	/* My first item. */
	Item getFirst() const {
		if (mySize < 1)
			throw underflow_error("getFirst");
		return myFirst->myItem;
	}

	/* My last item. */
	Item getLast() const {
		if (mySize < 1)
			throw underflow_error("getLast");
		return myLast->myItem;
	}

	/* Adds it to my end. */
	void append(Item it) {
		spliceAfter(myLast, it);
	}

	/* Adds it to my front. */
	void prepend(Item it) {
		spliceAfter(NULL, it);
	}

	/* Where it first appears, or -1. */
	int indexOf(Item it) const {
		Node *walk = myFirst;
		for (int steps = 0; walk; steps++, walk = walk->myNext)
			if (walk->myItem == it)
				return steps;
		return -1;
	}

	/* Adds it after other. Returns false if I do not hold other. */
	bool insertAfter(Item other, Item it) {
		for (Node *walk = myFirst; walk; walk = walk->myNext)
			if (walk->myItem == other) {
				spliceAfter(walk, it);
				return true;
			}
		return false;
	}

	/* Adds it before other. Returns false if I do not hold other. */
	bool insertBefore(Item other, Item it) {
		Node *lagging = NULL;
		for (Node *walk = myFirst; walk; lagging = walk, walk = walk->myNext)
			if (walk->myItem == other) {
				spliceAfter(lagging, it);
				return true;
			}
		return false;
	}

	/* Prints = and the item, for each of my items. */
	friend ostream &operator<<(ostream &out, const List &list) {
		for (Node *walk = list.myFirst; walk; walk = walk->myNext)
			out << '=' << walk->myItem;
		return out;
	}

private:
	struct Node {
		Item myItem;
		Node *myNext;
		Node(Item it, Node *next) : myItem(it), myNext(next) {}
		~Node() { delete myNext; }
	};

	/* Links a new node in after spot, or at my front if spot is NULL. */
	void spliceAfter(Node *spot, Item it) {
		Node *&slot = spot ? spot->myNext : myFirst;
		slot = new Node(it, slot);
		if (spot == myLast)
			myLast = slot;
		mySize++;
	}

	Node *myFirst;
	Node *myLast;
	unsigned mySize;

	friend class ListTester;
};

#endif
