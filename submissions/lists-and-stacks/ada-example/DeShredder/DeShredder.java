/*
 * Name: Ada Example (an invented student)
 * Username: ada-example
 */

import ecs100.*;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.*;
import java.nio.file.*;
import java.util.*;
import javax.imageio.ImageIO;

/**
 * A table on which to piece a shredded document together. From the top, its rows are the loose shreds, the working
 * strip in red, and the completed strips.
 */
public class DeShredder {
    public static final double LEFT = 20;
    public static final double TOP_ALL = 20;
    public static final double GAP = 5;
    public static final double SIZE = Shred.SIZE;
    public static final double TOP_WORKING = TOP_ALL + SIZE + GAP;
    public static final double TOP_STRIPS = TOP_WORKING + SIZE + GAP;

    private List<Shred> allShreds = new ArrayList<>();
    private List<Shred> workingStrip = new ArrayList<>();
    private List<List<Shred>> completedStrips = new ArrayList<>();

    private boolean hinting;

    // The row and the place in it at which the current drag began.
    private List<Shred> fromStrip;
    private int fromPosition = -1;

    /** Opens the window. */
    public static void main(String[] args) {
        new DeShredder().setupGUI();
    }

    /** Adds the buttons, and listens to the mouse. */
    public void setupGUI() {
        UI.addButton("Load library", this::loadLibrary);
        UI.addButton("Rotate", this::rotateList);
        UI.addButton("Shuffle", this::shuffleList);
        UI.addButton("Complete Strip", this::completeStrip);
        UI.addButton("Add white square", () -> {
            workingStrip.add(new Shred());
            display();
        });
        UI.addButton("Export", this::export);
        javax.swing.JButton[] hints = new javax.swing.JButton[1];
        hints[0] = UI.addButton("Hints: off", () -> {
            hinting = !hinting;
            hints[0].setText(hinting ? "Hints: on" : "Hints: off");
            display();
        });
        UI.addButton("Quit", UI::quit);
        UI.setMouseListener(this::doMouse);
        UI.setWindowSize(1000, 800);
        UI.setDivider(0);
    }

    /** Has the user pick a file, and loads the document in whose folder it lies. */
    public void loadLibrary() {
        String picked = UIFileChooser.open("Pick one of the document's shreds");
        if (picked == null) {
            return;
        }
        Path dir = Path.of(picked).toAbsolutePath().getParent();
        int count = 0;
        while (Files.exists(dir.resolve((count + 1) + ".png"))) {
            count++;
        }
        load(dir, count);
        display();
    }

    /** Clears the table, all three lists, and lays out the shreds numbered from 1 to count. */
    public void load(Path dir, int count) {
        allShreds = new ArrayList<>();
        workingStrip = new ArrayList<>();
        completedStrips = new ArrayList<>();
        for (int number = count; number >= 1; number--) {
            allShreds.add(new Shred(dir, number));
        }
    }

    /** Sends the first loose shred, if there is one, to the end of its row, and redisplays. */
    public void rotateList() {
        if (allShreds.size() > 1) {
            Collections.rotate(allShreds, allShreds.size() - 1);
            display();
        }
    }

    /** Mixes the loose shreds at random, and redisplays. */
    public void shuffleList() {
        Collections.shuffle(allShreds, new Random());
        display();
    }

    /** Files the working strip under the completed ones, begins an empty one, and redisplays. */
    public void completeStrip() {
        if (workingStrip.size() == 0) {
            UI.printMessage("Nothing to complete");
            return;
        }
        completedStrips.add(List.copyOf(workingStrip));
        workingStrip.clear();
        display();
    }

    /**
     * Carries out a drag: of a shred to, from or along the working strip, or of a completed strip to another's place
     * or to an empty working strip. A drop past the end of a row goes at its end, and a drag that means nothing changes
     * nothing. Give each kind of drag a method of its own.
     */
    public void doMouse(String action, double x, double y) {
        if (action.equals("pressed")) {
            fromStrip = getStrip(y);
            fromPosition = getColumn(x);
        } else if (action.equals("released")) {
            List<Shred> toStrip = getStrip(y);
            int toPosition = getColumn(x);
            if (fromStrip == null || toStrip == null) {
                return;
            }
            if (rowOf(fromStrip) >= 0) {
                dropStrip(rowOf(fromStrip), toStrip);
            } else if (rowOf(toStrip) < 0 && fromPosition < fromStrip.size()) {
                dropShred(toStrip, toPosition);
            }
            display();
        }
    }

    /** Which completed strip this very list is, or -1. */
    private int rowOf(List<Shred> strip) {
        int row = completedStrips.size() - 1;
        while (row >= 0 && completedStrips.get(row) != strip) {
            row--;
        }
        return row;
    }

    /** Swaps inside a row. Between rows, the shred goes on the end. */
    private void dropShred(List<Shred> target, int position) {
        if (target != fromStrip) {
            target.add(fromStrip.remove(fromPosition));
        } else if (position >= 0 && position < target.size()) {
            Collections.swap(target, fromPosition, position);
        }
    }

    /** Swaps two completed strips, or opens one up again. */
    private void dropStrip(int row, List<Shred> target) {
        if (rowOf(target) >= 0) {
            Collections.swap(completedStrips, row, rowOf(target));
        } else if (target == workingStrip && target.isEmpty()) {
            target.addAll(completedStrips.remove(row));
        }
    }

    /** A hint is a shred that carries on at least five of the last shred's coloured pixels. */
    private boolean isHinted(Shred shred) {
        if (!hinting || workingStrip.isEmpty()) {
            return false;
        }
        BufferedImage end = workingStrip.get(workingStrip.size() - 1).picture;
        int carried = 0;
        for (int y = 0; y < SIZE; y++) {
            int colour = end.getRGB(end.getWidth() - 1, y);
            if (colour != Color.white.getRGB() && colour == shred.picture.getRGB(0, y)) {
                carried++;
            }
        }
        return carried >= 5;
    }

    /** Saves the strips, once the user has made them all one length with white squares. */
    private void export() {
        if (completedStrips.stream().map(List::size).distinct().count() != 1) {
            UI.println("Complete some strips first, all of one length. White squares will pad a short one.");
            return;
        }
        int side = (int) SIZE;
        Color[][] document = new Color[completedStrips.size() * side][completedStrips.get(0).size() * side];
        for (int y = 0; y < document.length; y++) {
            for (int x = 0; x < document[y].length; x++) {
                Shred shred = completedStrips.get(y / side).get(x / side);
                document[y][x] = new Color(shred.picture.getRGB(x % side, y % side));
            }
        }
        saveImage(document, "document.png");
    }

    /** The place in a row that lies under x. It may be beyond either end. */
    public int getColumn(double x) {
        return (int) ((x - LEFT) / SIZE);
    }

    /** The row that lies under y, or null below the last one. */
    public List<Shred> getStrip(double y) {
        int row = (int) ((y - TOP_ALL) / (SIZE + GAP));
        if (row < 2) {
            return row == 1 ? workingStrip : allShreds;
        }
        return row - 2 < completedStrips.size() ? completedStrips.get(row - 2) : null;
    }

    /** Draws the whole table afresh. */
    public void display() {
        UI.clearGraphics();
        UI.setColor(Color.black);
        for (int column = 0; column < allShreds.size(); column++) {
            UI.setColor(isHinted(allShreds.get(column)) ? Color.magenta : Color.black);
            allShreds.get(column).drawWithBorder(LEFT + column * SIZE, TOP_ALL);
        }
        UI.setColor(Color.red);
        displayStrip(workingStrip, TOP_WORKING);
        UI.setColor(Color.black);
        for (int row = 0; row < completedStrips.size(); row++) {
            displayStrip(completedStrips.get(row), TOP_STRIPS + row * (SIZE + GAP));
        }
    }

    /** Draws a strip's shreds edge to edge, inside one outline. */
    private void displayStrip(List<Shred> strip, double top) {
        for (int column = 0; column < strip.size(); column++) {
            strip.get(column).draw(LEFT + column * SIZE, top);
        }
        UI.drawRect(LEFT - 1, top - 1, strip.size() * SIZE + 2, SIZE + 2);
    }

    /** A picture's pixels by row and then column, or null if the file cannot be read. */
    public Color[][] loadImage(String imageFileName) {
        BufferedImage picture;
        try {
            picture = imageFileName == null ? null : ImageIO.read(new File(imageFileName));
        } catch (IOException failure) {
            picture = null;
        }
        if (picture == null) {
            return null;
        }
        Color[][] colours = new Color[picture.getHeight()][picture.getWidth()];
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                colours[y][x] = new Color(picture.getRGB(x, y));
            }
        }
        return colours;
    }

    /** Saves pixels, by row and then column, as a PNG. None may be null. With a null name, nothing is saved. */
    public void saveImage(Color[][] imageArray, String imageFileName) {
        if (imageFileName == null) {
            return;
        }
        BufferedImage picture = new BufferedImage(imageArray[0].length, imageArray.length, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                picture.setRGB(x, y, imageArray[y][x].getRGB());
            }
        }
        try {
            ImageIO.write(picture, "png", new File(imageFileName));
        } catch (IOException failure) {
            UI.println("The picture was not saved: " + failure.getMessage());
        }
    }
}
