package ecs100;

import fairmark.Window;
import java.io.File;

/** Asks the user for a file. Each method gives its absolute path, or null for Cancel. */
public class UIFileChooser {
    public static String open() { return open("Open"); }
    public static String open(String title) { return choose("open", title); }
    public static String save() { return save("Save"); }
    public static String save(String title) { return choose("save", title); }

    private static String choose(String kind, String title) {
        String chosen = Window.ask(kind, String.valueOf(title));
        return chosen == null ? null : new File(chosen).getAbsolutePath();
    }
}
