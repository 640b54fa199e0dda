/*
 * Name: Cy Invented (an invented student)
 * Username: cy-invented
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
        completedStrips.clear();
        workingStrip.clear();
        allShreds.clear();
        int next = 1;
        while (next <= count) {
            allShreds.add(new Shred(dir, next++));
        }
    }

    /** Sends the first loose shred, if there is one, to the end of its row, and redisplays. */
    public void rotateList() {
        Shred front = allShreds.remove(0);
        allShreds.add(allShreds.size(), front);
        display();
    }

    /** Mixes the loose shreds at random, and redisplays. */
    public void shuffleList() {
        /*# YOUR CODE HERE */
    }

    /** Files the working strip under the completed ones, begins an empty one, and redisplays. */
    public void completeStrip() {
        /*# YOUR CODE HERE */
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
            Shred carried = fromStrip.remove(fromPosition);
            toStrip.add(toPosition, carried);
            display();
        }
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
