import ecs100.UI;
import java.nio.file.Path;

/** A square cut from a document. Its picture is a numbered file in the document's folder. */
public class Shred {
    public static final double SIZE = 40;

    private final String filename;
    private final int id;

    /** The shred in the file dir/id.png. */
    public Shred(Path dir, int id) {
        this.filename = dir.resolve(id + ".png").toString();
        this.id = id;
    }

    /** Draws it from this corner. */
    public void draw(double left, double top) {
        UI.drawImage(filename, left, top, SIZE, SIZE);
    }

    /** Draws it from this corner, and outlines it in the pen's colour. */
    public void drawWithBorder(double left, double top) {
        draw(left, top);
        UI.drawRect(left, top, SIZE, SIZE);
    }

    @Override
    public String toString() {
        return "ID:" + id;
    }
}
