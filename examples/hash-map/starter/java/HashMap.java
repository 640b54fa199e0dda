/** A hash table of your own, chained or open. */
public class HashMap {
    /** Adds the entry, or replaces the value of its key. */
    public void put(String key, int value) {
        throw new UnsupportedOperationException();
    }

    /** Returns the value of the key, if it is there, after looking at few entries. */
    public Integer get(String key) {
        throw new UnsupportedOperationException();
    }

    /** Removes the entry. Returns whether it was there. */
    public boolean remove(String key) {
        throw new UnsupportedOperationException();
    }

    /** Returns how many entries there are. */
    public int size() {
        throw new UnsupportedOperationException();
    }
}
