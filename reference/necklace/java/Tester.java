import java.awt.Color;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Scanner;

/** Adds and removes beads on command, and draws the necklace after each change. */
public final class Tester {
    private static final String HELP = String.join("\n",
            "add [COLOUR SIZE]    add a bead in order; a random one if you give no numbers",
            "first [COLOUR SIZE]  add a bead at the front",
            "last [COLOUR SIZE]   add a bead at the end",
            "remove COLOUR        take off a bead of that colour",
            "quit",
            "A size is from 1 to 99. The colours are " + NecklaceFrame.drawPalette());

    private Tester() {}

    /** Reads commands until "quit" or the end of input. */
    public static void main(String[] args) {
        PrintStream out = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        Scanner in = new Scanner(System.in);
        Necklace necklace = new Necklace();
        out.print(HELP + "\n\n> ");
        while (in.hasNextLine()) {
            String[] words = in.nextLine().trim().toLowerCase(Locale.ROOT).split("\\s+");
            if (words[0].equals("quit")) {
                break;
            }
            out.print(obey(necklace, words) + "\n\n> ");
        }
    }

    /** Carries out one command, and returns what to show. */
    private static String obey(Necklace necklace, String[] words) {
        if (words[0].equals("remove")) {
            Color color = words.length == 2 ? colorFrom(words[1]) : null;
            if (color == null) {
                return HELP;
            }
            boolean removed = necklace.removeBead(color) != null;
            return removed ? NecklaceFrame.drawNecklace(necklace) : "No bead has that colour.";
        }
        Bead bead = beadFrom(words);
        if (bead == null) {
            return HELP;
        }
        switch (words[0]) {
            case "add" -> necklace.addBead(bead);
            case "first" -> necklace.addFirstBead(bead);
            case "last" -> necklace.addLastBead(bead);
            default -> {
                return HELP;
            }
        }
        return NecklaceFrame.drawNecklace(necklace);
    }

    /** Returns the bead that a command describes, a random one if it has no numbers, or null if they make no sense. */
    private static Bead beadFrom(String[] words) {
        if (words.length == 1) {
            return new Bead();
        }
        boolean isValid = words.length == 3 && colorFrom(words[1]) != null && numberFrom(words[2]) > 0;
        return isValid ? new Bead(colorFrom(words[1]), numberFrom(words[2])) : null;
    }

    /** Returns the colour with that rank, or null if there is none. */
    private static Color colorFrom(String word) {
        Color[] colors = Palette.getColors();
        int rank = numberFrom(word);
        return rank >= 1 && rank <= colors.length ? colors[rank - 1] : null;
    }

    /** Returns a number of one or two digits, or 0 for any other word. */
    private static int numberFrom(String word) {
        return word.matches("\\d{1,2}") ? Integer.parseInt(word) : 0;
    }
}
