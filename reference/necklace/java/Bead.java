import java.awt.Color;

/** One bead of a necklace. */
public class Bead implements Comparable<Bead> {
    private final Color color;
    private final int size;
    /** The bead that hangs on this one, or null. */
    Bead next;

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

    /** Puts the lower colour rank first and, within a colour, the larger bead. */
    @Override
    public int compareTo(Bead other) {
        int byColor = Integer.compare(Palette.getColorRank(color), Palette.getColorRank(other.color));
        return byColor != 0 ? byColor : Integer.compare(other.size, size);
    }
}
