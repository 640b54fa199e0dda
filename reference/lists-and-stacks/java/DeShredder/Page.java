import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A white picture that grows by one strip at a time. */
public class Page {
    private static final int SIZE = (int) Shred.SIZE;

    private final int columns;
    private final List<Color[]> lines = new ArrayList<>();

    /** An empty page that is this many shreds wide. */
    public Page(int columns) {
        this.columns = columns;
    }

    /** Adds a strip's pictures at the bottom. What they leave of the width stays white, on the given side. */
    public void addStrip(List<Color[][]> pictures, boolean padOnLeft) {
        int firstColumn = padOnLeft ? columns - pictures.size() : 0;
        for (int y = 0; y < SIZE; y++) {
            Color[] line = new Color[columns * SIZE];
            Arrays.fill(line, Color.white);
            for (int index = 0; index < pictures.size(); index++) {
                System.arraycopy(pictures.get(index)[y], 0, line, (firstColumn + index) * SIZE, SIZE);
            }
            lines.add(line);
        }
    }

    /** The whole picture, by row and then column. */
    public Color[][] pixels() {
        return lines.toArray(new Color[0][]);
    }
}
