import java.awt.Color;

public class Necklace {
    private Bead dummy = new Bead();

    public int size() {
        int total = 0;
        for (Bead x = dummy.link; x != null; x = x.link) {
            total++;
        }
        return total;
    }

    public void addFirstBead(Bead x) {
        x.link = dummy.link;
        dummy.link = x;
    }

    public Bead getBead(int place) {
        Bead x = dummy;
        for (int k = 0; k <= place && x != null; k++) {
            x = x.link;
        }
        return x == dummy ? null : x;
    }

    public void addLastBead(Bead x) {
        Bead end = dummy;
        while (end.link != null) {
            end = end.link;
        }
        end.link = x;
    }

    public void addBead(Bead x) {
        Bead spot = dummy;
        while (spot.link != null && x.compareTo(spot.link) > 0) {
            spot = spot.link;
        }
        x.link = spot.link;
        spot.link = x;
    }

    public Bead removeBead(Color wanted) {
        Bead spot = dummy;
        while (spot.link != null && spot.link.colour != wanted) {
            spot = spot.link;
        }
        Bead gone = spot.link;
        if (gone != null) {
            spot.link = gone.link;
        }
        return gone;
    }
}
