import java.util.List;

/** A balanced binary search tree of your own nodes. */
public class SearchTree {
    /** Adds the key. Returns false if it was there already. */
    public boolean insert(int key) {
        throw new UnsupportedOperationException();
    }

    /** Returns whether the key is there, after visiting O(log n) nodes. */
    public boolean contains(int key) {
        throw new UnsupportedOperationException();
    }

    /** Removes the key. Returns whether it was there. */
    public boolean remove(int key) {
        throw new UnsupportedOperationException();
    }

    /** Returns the keys, smallest first. */
    public List<Integer> inOrder() {
        throw new UnsupportedOperationException();
    }
}
