package ecs100;

import fairmark.Window;
import java.util.Arrays;

/** A log for the programmer. It never stops the program, since nobody is there to let it go on. */
public class Trace {
    private static boolean visible;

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

    public static void pause() {}
    public static void pause(String message) { println(message); }
    public static void setVisible() { visible = true; }
    public static void setVisible(boolean isVisible) { visible = isVisible; }
    public static void hide() { visible = false; }
    public static boolean isVisible() { return visible; }
    public static void saveTrace() {}
    public static void printTrace() {}

    private static void write(String text) {
        Window.print("console", text);
    }
}
