import java.awt.Color;

// Cy Madeup, Cat Standin
public class Necklace {
    Bead top, bottom;
    int howMany;

    public int size() {
        return howMany;
    }

    public void addFirstBead(Bead b) {
        if (howMany == 0) bottom = b;
        b.hook = top;
        top = b;
        howMany += 1;
    }

    public Bead getBead(int n) {
        if (n < 0 || n >= howMany) return null;
        Bead b = top;
        while (n-- > 0) b = b.hook;
        return b;
    }

    public void addLastBead(Bead b) {
        if (howMany == 0) {
            addFirstBead(b);
            return;
        }
        bottom.hook = b;
        bottom = b;
        howMany += 1;
    }

    public void addBead(Bead b) {
        if (howMany == 0 || b.compareTo(top) <= 0) {
            addFirstBead(b);
        } else if (b.compareTo(bottom) >= 0) {
            addLastBead(b);
        } else {
            // somewhere in between
            Bead above = top;
            while (above.hook.compareTo(b) < 0) above = above.hook;
            b.hook = above.hook;
            above.hook = b;
        }
    }

    public Bead removeBead(Color c) {
        for (Bead above = null, b = top; b != null; above = b, b = b.hook) {
            if (b.getColor() != c) continue;
            if (above == null) top = b.hook;
            else above.hook = b.hook;
            howMany -= 1;
            return b;
        }
        return null;
    }
}
