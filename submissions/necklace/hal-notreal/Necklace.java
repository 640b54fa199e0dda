import java.awt.Color;

public class Necklace {
    private Bead head;
    private int size;

    public int size() { return size; }

    public void addFirstBead(Bead bead) {}

    public Bead getBead(int index) { return null; }

    public void addLastBead(Bead bead) {}

    public void addBead(Bead bead) {}

    public Bead removeBead(Color color) { return null; }
}
