import java.awt.Color;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Scanner;
import java.util.function.Consumer;

/** Adds and removes beads on command, and draws the necklace after each change. */
public final class Tester {
    private static final String HELP = String.join("\n",
            "add [COLOUR SIZE]    add a bead in order; a random one if you give no numbers",
            "first [COLOUR SIZE]  add a bead at the front",
            "last [COLOUR SIZE]   add a bead at the end",
            "remove COLOUR        take off a bead of that colour",
            "quit",
            "A size is from 1 to 99. The colours are:",
            NecklaceFrame.drawPalette());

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
        return switch (words[0]) {
            case "add" -> add(necklace, words, necklace::addBead);
            case "first" -> add(necklace, words, necklace::addFirstBead);
            case "last" -> add(necklace, words, necklace::addLastBead);
            case "remove" -> remove(necklace, words);
            default -> HELP;
        };
    }

    /** Adds the bead that a command describes, or a random one if it has no numbers, and returns what to show. */
    private static String add(Necklace necklace, String[] words, Consumer<Bead> adder) {
        if (words.length == 1) {
            adder.accept(new Bead());
        } else if (words.length != 3) {
            return "Give a colour and a size, or neither.";
        } else if (colorFrom(words[1]) == null) {
            return noSuchColour(words[1]);
        } else if (numberFrom(words[2]) == 0) {
            return "There is no size " + words[2] + ". A size is from 1 to 99.";
        } else {
            adder.accept(new Bead(colorFrom(words[1]), numberFrom(words[2])));
        }
        return NecklaceFrame.drawNecklace(necklace);
    }

    /** Takes off a bead of the colour that a command names, and returns what to show. */
    private static String remove(Necklace necklace, String[] words) {
        if (words.length != 2) {
            return "Give one colour to remove.";
        }
        Color color = colorFrom(words[1]);
        if (color == null) {
            return noSuchColour(words[1]);
        }
        boolean removed = necklace.removeBead(color) != null;
        return removed ? NecklaceFrame.drawNecklace(necklace) : "No bead has that colour.";
    }

    /** Says that a word names no colour. */
    private static String noSuchColour(String word) {
        return "There is no colour " + word + ". A colour is from 1 to " + Palette.getColors().length + ".";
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
