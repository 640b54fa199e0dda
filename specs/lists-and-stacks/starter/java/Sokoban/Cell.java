import ecs100.UI;
import java.util.List;

/** One square of the warehouse. It does not know whether the worker stands on it. */
public class Cell {
    private static final List<String> TYPES = List.of("empty", "wall", "box", "shelf", "boxOnShelf");

    private String type;

    /** The type is also the name of the cell's picture. */
    public Cell(String type) {
        if (!TYPES.contains(type)) {
            throw new RuntimeException("A cell is one of " + TYPES + ", and not " + type);
        }
        this.type = type;
    }

    /** Whether it still waits for a box. */
    public boolean isEmptyShelf() {
        return type.equals("shelf");
    }

    /** Whether it holds a box, on a shelf or on the floor. */
    public boolean hasBox() {
        return type.equals("box") || type.equals("boxOnShelf");
    }

    /** Whether the worker or a box can go into it. */
    public boolean isFree() {
        return type.equals("empty") || isEmptyShelf();
    }

    /** Does nothing unless the cell is free. */
    public void addBox() {
        if (isFree()) {
            type = isEmptyShelf() ? "boxOnShelf" : "box";
        }
    }

    /** Does nothing unless the cell has a box. */
    public void removeBox() {
        if (hasBox()) {
            type = type.equals("box") ? "empty" : "shelf";
        }
    }

    /** Paints over whatever was drawn there before. */
    public void draw(double left, double top, double size) {
        UI.drawImage(type + ".gif", left, top, size, size);
    }
}
