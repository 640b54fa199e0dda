import java.awt.Color;

/**
 * A chain of beads, each hanging on the one before.
 *
 * @author Ada Example and Bo Sample
 */
public class Necklace {
    private Bead head;
    private Bead tail;
    private int count;

    /** Makes an empty necklace. */
    public Necklace() {
        head = null;
        tail = null;
        count = 0;
    }

    /** Returns how many beads there are. */
    public int size() {
        return count;
    }

    /** Adds a bead at the front. */
    public void addFirstBead(Bead bead) {
        hangOn(null, bead);
    }

    /** Returns the bead at an index from 0, or null if there is none. */
    public Bead getBead(int index) {
        if (index < 0 || index >= count) {
            return null;
        }
        Bead current = head;
        for (int at = 0; at < index; at++) {
            current = current.next;
        }
        return current;
    }

    /** Adds a bead at the end. */
    public void addLastBead(Bead bead) {
        hangOn(tail, bead);
    }

    /** Adds a bead in order, behind any that are equal to it. */
    public void addBead(Bead bead) {
        Bead previous = null;
        // Stop at the first bead that belongs after the new one.
        for (Bead current = head; current != null && current.compareTo(bead) <= 0; current = current.next) {
            previous = current;
        }
        hangOn(previous, bead);
    }

    /** Takes off the first bead of a colour and returns it, or returns null if there is none. */
    public Bead removeBead(Color color) {
        Bead before = null;
        Bead found = head;
        while (found != null && !found.getColor().equals(color)) {
            before = found;
            found = found.next;
        }
        if (found == null) {
            return null;
        }

        // The rest of the necklace moves up before the bead lets go of it.
        if (before == null) {
            head = found.next;
        } else {
            before.next = found.next;
        }
        if (found == tail) {
            tail = before;
        }
        found.next = null;
        count--;
        return found;
    }

    /** Links a bead in behind another, or at the front if that is null. */
    private void hangOn(Bead previous, Bead bead) {
        if (previous == null) {
            bead.next = head;
            head = bead;
        } else {
            bead.next = previous.next;
            previous.next = bead;
        }
        if (bead.next == null) {
            tail = bead;
        }
        count++;
    }
}
