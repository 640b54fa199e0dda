import java.awt.Color;
import java.util.Arrays;
import java.util.Random;

/** The colours that a bead can have. You need not change this class. */
public final class Palette {
    private static final Color[] COLORS = new Color[20];
    private static final Random RANDOM = new Random();

    static {
        // The hues stop short of a full circle, so that the last is not red again.
        for (int index = 0; index < COLORS.length; index++) {
            COLORS[index] = Color.getHSBColor(index / (COLORS.length + 2f), 0.8f, 0.95f);
        }
    }

    private Palette() {}

    /** Returns all 20 colours, in order of rank. */
    public static Color[] getColors() {
        return COLORS.clone();
    }

    /** Returns a colour's rank, from 1 to 20, or 0 if it is not in the palette. */
    public static int getColorRank(Color color) {
        return getIndex(color) + 1;
    }

    /** Returns any one of the colours. */
    public static Color getRandomColor() {
        return COLORS[RANDOM.nextInt(COLORS.length)];
    }

    /** Another name for getColors. */
    public static Color[] getPalette() {
        return getColors();
    }

    /** Returns a colour's place in getColors, from 0, or -1 if it is not in the palette. */
    public static int getIndex(Color color) {
        return Arrays.asList(COLORS).indexOf(color);
    }
}
