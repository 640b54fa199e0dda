import java.util.NoSuchElementException;

/** A singly linked list that also knows its last node and its size. */
public class List<T> {
    /** One link of the chain. */
    private static class Node<T> {
        private final T item;
        private Node<T> next;

        /** Makes a node that leads to {@code next}. */
        Node(T item, Node<T> next) {
            this.item = item;
            this.next = next;
        }
    }

    private Node<T> first;
    private Node<T> last;
    private int size;

    /** Returns the number of items. */
    public int getSize() {
        return size;
    }

    /** Returns the first item. Throws if the list is empty. */
    public T getFirst() {
        if (first == null) {
            throw new NoSuchElementException("an empty list has no first item");
        }
        return first.item;
    }

    /** Returns the last item. Throws if the list is empty. */
    public T getLast() {
        if (last == null) {
            throw new NoSuchElementException("an empty list has no last item");
        }
        return last.item;
    }

    /** Adds {@code item} at the end. */
    public void append(T item) {
        Node<T> added = new Node<>(item, null);
        if (last == null) {
            first = added;
        } else {
            last.next = added;
        }
        last = added;
        size++;
    }

    /** Adds {@code item} at the front. */
    public void prepend(T item) {
        first = new Node<>(item, first);
        if (last == null) {
            last = first;
        }
        size++;
    }

    public boolean insertAfter(T target, T item) {
        throw new UnsupportedOperationException("not written yet");
    }

    public boolean insertBefore(T target, T item) {
        throw new UnsupportedOperationException("not written yet");
    }

    @Override
    public String toString() {
        throw new UnsupportedOperationException("not written yet");
    }
}
