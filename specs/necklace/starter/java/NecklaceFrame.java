import java.awt.Color;
import java.util.StringJoiner;

/** Draws a necklace on a colour terminal. You need not change this class. */
public final class NecklaceFrame {
    private static final int BEADS_PER_ROW = 10;
    private static final int CELL_WIDTH = 7;
    private static final String THREAD = "\u2500";
    private static final String BLOCK = "\u2588";

    private NecklaceFrame() {}

    /** Returns each colour's rank, in that colour. */
    public static String drawPalette() {
        StringJoiner ranks = new StringJoiner(" ");
        for (Color color : Palette.getColors()) {
            ranks.add(painted(String.valueOf(Palette.getColorRank(color)), color));
        }
        return ranks.toString();
    }

    /** Returns the necklace as rows of beads, with each bead's colour rank and size under it. */
    public static String drawNecklace(Necklace necklace) {
        StringJoiner lines = new StringJoiner("\n").setEmptyValue("(no beads)");
        for (int start = 0; start < necklace.size(); start += BEADS_PER_ROW) {
            StringBuilder beads = new StringBuilder();
            StringBuilder captions = new StringBuilder();
            for (int index = start; index < Math.min(start + BEADS_PER_ROW, necklace.size()); index++) {
                Bead bead = necklace.getBead(index);
                beads.append(onThread(bead));
                captions.append(caption(bead));
            }
            lines.add(beads).add(captions.toString().stripTrailing());
        }
        return lines.toString();
    }

    /** Returns a bead on its piece of thread. A larger bead is wider. */
    private static String onThread(Bead bead) {
        int width = Math.min(Math.max(Math.round(bead.getSize() / 10f), 1), CELL_WIDTH - 2);
        return THREAD + painted(BLOCK.repeat(width), bead.getColor()) + THREAD.repeat(CELL_WIDTH - 1 - width);
    }

    /** Returns what goes under a bead. */
    private static String caption(Bead bead) {
        String text = " " + Palette.getColorRank(bead.getColor()) + ":" + bead.getSize();
        return String.format("%-" + CELL_WIDTH + "s", text);
    }

    /** Returns the text in a colour. */
    private static String painted(String text, Color color) {
        return String.format("\033[38;2;%d;%d;%dm%s\033[0m", color.getRed(), color.getGreen(), color.getBlue(), text);
    }
}
