import java.awt.Color;
import java.util.ArrayList;

// Bo Sample and Bea Mockup
public class Necklace {
    private ArrayList<Bead> string = new ArrayList<>();

    public int size() { return string.size(); }

    public void addFirstBead(Bead b) { string.add(0, b); }

    public Bead getBead(int i) { return string.get(i); }

    public void addLastBead(Bead b) { string.add(b); }

    public void addBead(Bead b) {
        int spot = 0;
        // skip the ones that go first
        while (spot < string.size() && b.compareTo(string.get(spot)) > 0) spot++;
        string.add(spot, b);
    }

    public Bead removeBead(Color c) {
        for (int i = 0; i < string.size(); i++) {
            if (string.get(i).getColor().equals(c)) return string.remove(i);
        }
        return null;
    }
}
