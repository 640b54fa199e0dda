package beads;

import java.awt.Color;
import java.util.NoSuchElementException;

/**
 * A ring of clasps, linked both ways. The first clasp holds no bead.
 *
 * @author Ada Example
 * @author Abe Specimen
 */
public class Necklace {
    private static class Clasp {
        Bead bead;
        Clasp left = this;
        Clasp right = this;
    }

    private final Clasp knot = new Clasp();
    private int beads;

    int size() {
        return beads;
    }

    void addFirstBead(Bead bead) {
        putLeftOf(knot.right, bead);
    }

    void addLastBead(Bead bead) {
        putLeftOf(knot, bead);
    }

    Bead getBead(int index) {
        if (index < 0 || index >= beads) {
            throw new IndexOutOfBoundsException(index);
        }
        return stepRight(knot.right, index).bead;
    }

    void addBead(Bead bead) {
        Clasp clasp = knot.right;
        while (clasp != knot && clasp.bead.compareTo(bead) < 0) {
            clasp = clasp.right;
        }
        putLeftOf(clasp, bead);
    }

    Bead removeBead(Color color) {
        // From the back, so the smallest bead of the colour goes.
        for (Clasp clasp = knot.left; clasp != knot; clasp = clasp.left) {
            if (clasp.bead.getColor() == color) {
                clasp.left.right = clasp.right;
                clasp.right.left = clasp.left;
                beads--;
                return clasp.bead;
            }
        }
        throw new NoSuchElementException("no bead of that colour");
    }

    private Clasp stepRight(Clasp from, int steps) {
        return steps == 0 ? from : stepRight(from.right, steps - 1);
    }

    private void putLeftOf(Clasp neighbour, Bead bead) {
        Clasp clasp = new Clasp();
        clasp.bead = bead;
        clasp.left = neighbour.left;
        clasp.right = neighbour;
        neighbour.left.right = clasp;
        neighbour.left = clasp;
        beads++;
    }
}
