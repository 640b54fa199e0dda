package ecs100;

import fairmark.Guard;
import fairmark.Window;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.HeadlessException;
import java.awt.Image;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JFrame;

/**
 * A stand-in for the course's window, with the same signatures and no display. The package has no public class that the
 * real one lacks, since it could clash with one that a student imports from elsewhere.
 */
public class UI {
    private static final UIPen PEN = new UIPen();
    private static final UIControls CONTROLS = new UIControls();
    private static final UIKeyboard KEYBOARD = new UIKeyboard();
    private static int canvasWidth = 800;
    private static int canvasHeight = 600;

    // The window

    public static void initialise() {}
    public static void setDivider(double fraction) {}
    public static void setImmediateRepaint(boolean isImmediate) {}
    public static void repaintGraphics() {}
    public static void repaintAllGraphics() {}
    public static int getCanvasWidth() { return canvasWidth; }
    public static int getCanvasHeight() { return canvasHeight; }
    public static String version() { return "headless"; }
    public static void quit() { Guard.exit(0); }
    public static void sleep(double ms) { Window.emit(Map.of("kind", "pause", "ms", (int) ms)); }
    public static JFrame getFrame() { throw new HeadlessException(); }
    public static Graphics2D getGraphics() { throw new HeadlessException(); }

    public static void setWindowSize(int width, int height) {
        canvasWidth = width;
        canvasHeight = height;
        Window.emit(Map.of("kind", "size", "width", width, "height", height));
    }

    public static void clearPanes() {
        clearText();
        clearGraphics();
    }

    // Buttons, keys and the mouse

    public static JButton addButton(String label, UIButtonListener listener) {
        return CONTROLS.addButton(label, listener);
    }
    public static void addTextField(String label, UITextFieldListener listener) {
        CONTROLS.addTextField(label, listener);
    }
    public static void addSlider(String label, double min, double max, UISliderListener listener) {
        addSlider(label, min, max, (min + max) / 2, listener);
    }
    public static void addSlider(String label, double min, double max, double initial, UISliderListener listener) {
        CONTROLS.addSlider(label, min, max, initial, listener);
    }
    public static void setKeyListener(UIKeyListener listener) { CONTROLS.setKeyListener(listener); }
    public static void setMouseListener(UIMouseListener listener) { CONTROLS.setMouseListener("mouse", listener); }
    public static void setMouseMotionListener(UIMouseListener listener) {
        CONTROLS.setMouseListener("motion", listener);
    }

    // The pen

    public static void clearGraphics() { Window.emit(Map.of("kind", "clear")); }
    public static void setColor(Color colour) { PEN.setColour(colour); }
    public static void setForeGround(Color colour) { PEN.setColour(colour); }
    public static void setLineWidth(double width) { PEN.setLineWidth(width); }
    public static void resetLineWidth() { PEN.setLineWidth(UIPen.USUAL_LINE_WIDTH); }
    public static void setFontSize(double size) { PEN.setFontSize(size); }
    public static void resetFontSize() { PEN.setFontSize(UIPen.USUAL_FONT_SIZE); }

    // Shapes

    public static void drawRect(double x, double y, double width, double height) {
        PEN.box("rect", "outline", x, y, width, height);
    }
    public static void fillRect(double x, double y, double width, double height) {
        PEN.box("rect", "fill", x, y, width, height);
    }
    public static void eraseRect(double x, double y, double width, double height) {
        PEN.box("rect", "erase", x, y, width, height);
    }
    public static void invertRect(double x, double y, double width, double height) {
        PEN.box("rect", "invert", x, y, width, height);
    }

    public static void drawOval(double x, double y, double width, double height) {
        PEN.box("oval", "outline", x, y, width, height);
    }
    public static void fillOval(double x, double y, double width, double height) {
        PEN.box("oval", "fill", x, y, width, height);
    }
    public static void eraseOval(double x, double y, double width, double height) {
        PEN.box("oval", "erase", x, y, width, height);
    }
    public static void invertOval(double x, double y, double width, double height) {
        PEN.box("oval", "invert", x, y, width, height);
    }

    public static void drawArc(double x, double y, double width, double height, double start, double extent) {
        PEN.arc("outline", x, y, width, height, start, extent);
    }
    public static void fillArc(double x, double y, double width, double height, double start, double extent) {
        PEN.arc("fill", x, y, width, height, start, extent);
    }
    public static void eraseArc(double x, double y, double width, double height, double start, double extent) {
        PEN.arc("erase", x, y, width, height, start, extent);
    }
    public static void invertArc(double x, double y, double width, double height, double start, double extent) {
        PEN.arc("invert", x, y, width, height, start, extent);
    }

    public static void drawPolygon(double[] xs, double[] ys, int count) { PEN.polygon("outline", xs, ys, count); }
    public static void fillPolygon(double[] xs, double[] ys, int count) { PEN.polygon("fill", xs, ys, count); }
    public static void erasePolygon(double[] xs, double[] ys, int count) { PEN.polygon("erase", xs, ys, count); }
    public static void invertPolygon(double[] xs, double[] ys, int count) { PEN.polygon("invert", xs, ys, count); }

    public static void drawLine(double x1, double y1, double x2, double y2) { PEN.line("outline", x1, y1, x2, y2); }
    public static void eraseLine(double x1, double y1, double x2, double y2) { PEN.line("erase", x1, y1, x2, y2); }
    public static void invertLine(double x1, double y1, double x2, double y2) { PEN.line("invert", x1, y1, x2, y2); }

    public static void drawString(String text, double x, double y) { PEN.text("outline", text, x, y); }
    public static void eraseString(String text, double x, double y) { PEN.text("erase", text, x, y); }
    public static void invertString(String text, double x, double y) { PEN.text("invert", text, x, y); }

    // Pictures. A size of 0 by 0 stands for the picture's own.

    public static void drawImage(String file, double x, double y) { drawImage(file, x, y, 0, 0); }
    public static void drawImage(Image image, double x, double y) {
        drawImage(image, x, y, image.getWidth(null), image.getHeight(null));
    }
    public static void drawImage(String file, double x, double y, double width, double height) {
        PEN.image(UIPictures.describe(file), x, y, width, height);
    }
    public static void drawImage(Image image, double x, double y, double width, double height) {
        PEN.image(UIPictures.describe(image), x, y, width, height);
    }
    public static void eraseImage(String file, double x, double y) { eraseImage(UIPictures.read(file), x, y); }
    public static void eraseImage(Image image, double x, double y) {
        if (image != null) {
            eraseRect(x, y, image.getWidth(null), image.getHeight(null));
        }
    }

    // Text out

    public static void print(String value) { write(String.valueOf(value)); }
    public static void print(boolean value) { write(String.valueOf(value)); }
    public static void print(char value) { write(String.valueOf(value)); }
    public static void print(double value) { write(String.valueOf(value)); }
    public static void print(int value) { write(String.valueOf(value)); }
    public static void print(Object value) { write(String.valueOf(value)); }
    public static void print(Object[] values) { write(Arrays.toString(values)); }
    public static void print(int[] values) { write(Arrays.toString(values)); }
    public static void print(double[] values) { write(Arrays.toString(values)); }

    public static void println(String value) { write(String.valueOf(value) + "\n"); }
    public static void println(boolean value) { write(String.valueOf(value) + "\n"); }
    public static void println(char value) { write(String.valueOf(value) + "\n"); }
    public static void println(double value) { write(String.valueOf(value) + "\n"); }
    public static void println(int value) { write(String.valueOf(value) + "\n"); }
    public static void println(Object value) { write(String.valueOf(value) + "\n"); }
    public static void println(Object[] values) { write(Arrays.toString(values) + "\n"); }
    public static void println(int[] values) { write(Arrays.toString(values) + "\n"); }
    public static void println(double[] values) { write(Arrays.toString(values) + "\n"); }
    public static void println() { write("\n"); }
    public static void printf(String format, Object... args) { write(String.format(format, args)); }

    public static void printMessage(String message) { Window.print("message", String.valueOf(message)); }
    public static void clearText() { Window.emit(Map.of("kind", "clear-text")); }

    private static void write(String text) {
        Window.print("text", text);
    }

    // Text in

    public static String askString(String question) { return KEYBOARD.askLine(question); }
    public static String askToken(String question) { return KEYBOARD.askToken(question); }
    public static int askInt(String question) { return KEYBOARD.askInt(question); }
    public static double askDouble(String question) { return KEYBOARD.askDouble(question); }
    public static boolean askBoolean(String question) { return KEYBOARD.askBoolean(question); }
    public static ArrayList<Double> askNumbers(String question) { return KEYBOARD.askNumbers(question); }
    public static ArrayList<String> askStrings(String question) { return KEYBOARD.askLines(question); }

    public static String next() { return KEYBOARD.take("text"); }
    public static String nextLine() { return KEYBOARD.takeLine(); }
    public static int nextInt() { return Integer.parseInt(KEYBOARD.take("number")); }
    public static double nextDouble() { return Double.parseDouble(KEYBOARD.take("number")); }
    public static boolean nextBoolean() { return UIKeyboard.isYes(KEYBOARD.take("boolean")); }

    public static boolean hasNext() { return !KEYBOARD.peek("text").isEmpty(); }
    public static boolean hasNextLine() { return true; }
    public static boolean hasNextInt() { return KEYBOARD.peek("number").matches(UIKeyboard.WHOLE_NUMBER); }
    public static boolean hasNextDouble() { return KEYBOARD.peek("number").matches(UIKeyboard.NUMBER); }
    public static boolean hasNextBoolean() { return KEYBOARD.peek("boolean").matches(UIKeyboard.YES_OR_NO); }
}
