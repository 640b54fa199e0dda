import java.awt.Color;

/** What matching needs to know of one shred's picture. */
public class Features {
    private static final double GREATEST_DIFFERENCE = 3 * 255;
    /** How many rows a sloping line may move as it crosses a cut. */
    private static final int SLACK = 2;
    /** Ink that has only moved counts for this much of ink that is missing. */
    private static final double MOVED_WEIGHT = 0.25;

    /** The strongest ink in each row, and in each column, from 0 to 1. */
    final double[] rowInk;
    final double[] columnInk;
    final boolean isGrey;
    private final Color[] leftEdge;
    private final Color[] rightEdge;

    /** Measures a picture, given by row and then column. */
    public Features(Color[][] picture) {
        rowInk = new double[picture.length];
        columnInk = new double[picture[0].length];
        leftEdge = new Color[picture.length];
        rightEdge = new Color[picture.length];
        boolean hasColour = false;
        for (int y = 0; y < rowInk.length; y++) {
            leftEdge[y] = picture[y][0];
            rightEdge[y] = picture[y][columnInk.length - 1];
            for (int x = 0; x < columnInk.length; x++) {
                Color pixel = picture[y][x];
                double ink = difference(pixel, Color.white);
                rowInk[y] = Math.max(rowInk[y], ink);
                columnInk[x] = Math.max(columnInk[x], ink);
                hasColour |= pixel.getRed() != pixel.getGreen() || pixel.getGreen() != pixel.getBlue();
            }
        }
        isGrey = !hasColour;
    }

    /** How badly the edges meet when the other shred lies on this one's right. A perfect join is 0. */
    public double edgeMismatch(Features next) {
        return unmatched(rightEdge, next.leftEdge) + unmatched(next.leftEdge, rightEdge);
    }

    /** How much of one edge finds nothing like itself across the cut. */
    private static double unmatched(Color[] edge, Color[] facing) {
        double sum = 0;
        for (int y = 0; y < edge.length; y++) {
            double nearest = 1;
            for (int near = Math.max(y - SLACK, 0); near <= Math.min(y + SLACK, facing.length - 1); near++) {
                nearest = Math.min(nearest, difference(edge[y], facing[near]));
            }
            sum += nearest + MOVED_WEIGHT * difference(edge[y], facing[y]);
        }
        return sum;
    }

    /** From 0 for equal colours to 1 for black and white. */
    private static double difference(Color one, Color other) {
        int red = Math.abs(one.getRed() - other.getRed());
        int green = Math.abs(one.getGreen() - other.getGreen());
        int blue = Math.abs(one.getBlue() - other.getBlue());
        return (red + green + blue) / GREATEST_DIFFERENCE;
    }
}
