import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertSame;
import static org.junit.Assert.assertTrue;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import org.junit.Test;

/** Tests of Bead and Necklace. */
public class NecklaceTest {
    private final Necklace necklace = new Necklace();

    private static Color color(int rank) {
        return Palette.getColors()[rank - 1];
    }

    private static Bead bead(int rank) {
        return new Bead(color(rank), 20);
    }

    private void addAtEnd(int... ranks) {
        for (int rank : ranks) {
            necklace.addLastBead(bead(rank));
        }
    }

    private List<Integer> ranks() {
        List<Integer> ranks = new ArrayList<>();
        for (int index = 0; index < necklace.size(); index++) {
            ranks.add(Palette.getColorRank(necklace.getBead(index).getColor()));
        }
        return ranks;
    }

    @Test
    public void beadsCompareByColourAndThenLargerFirst() {
        assertTrue(bead(2).compareTo(new Bead(color(10), 40)) < 0);
        assertTrue(bead(2).compareTo(new Bead(color(2), 40)) > 0);
        assertEquals(0, bead(2).compareTo(bead(2)));
    }

    @Test
    public void addingAtAnEndTakesNoNoticeOfTheOrder() {
        necklace.addFirstBead(bead(5));
        necklace.addLastBead(bead(1));
        necklace.addFirstBead(bead(9));
        assertEquals(List.of(9, 5, 1), ranks());
    }

    @Test
    public void getBeadGivesNullOutsideTheNecklace() {
        addAtEnd(1, 2);
        assertNull(necklace.getBead(-1));
        assertNull(necklace.getBead(2));
    }

    @Test
    public void addBeadKeepsTheOrder() {
        for (int rank : List.of(5, 1, 9, 7, 5)) {
            necklace.addBead(bead(rank));
        }
        assertEquals(List.of(1, 5, 5, 7, 9), ranks());
    }

    @Test
    public void removeBeadReturnsOneBeadAndKeepsTheRest() {
        addAtEnd(1, 2, 2, 3);
        assertSame(necklace.getBead(1), necklace.removeBead(color(2)));
        assertNull(necklace.removeBead(color(8)));
        assertEquals(List.of(1, 2, 3), ranks());
    }

    @Test
    public void addLastBeadFindsTheEndAfterARemoval() {
        addAtEnd(1, 2);
        necklace.removeBead(color(2));
        addAtEnd(3);
        assertEquals(List.of(1, 3), ranks());
    }
}
