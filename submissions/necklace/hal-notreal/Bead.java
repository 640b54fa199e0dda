import java.awt.Color;

/** One bead of a necklace. */
public class Bead {
    private final Color color;
    private final int size;

    /** Makes a bead of a random colour and size. */
    public Bead() {
        this(Palette.getRandomColor(), 10 + (int) (Math.random() * 31));
    }

    /** Makes a bead of the given colour and size. */
    public Bead(Color color, int size) {
        this.color = color;
        this.size = size;
    }

    /** Returns one of the palette's colours. */
    public Color getColor() {
        return color;
    }

    /** Returns how wide the bead is. */
    public int getSize() {
        return size;
    }
}
