import ecs100.UI;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A square cut from a document. Its picture is a numbered file in the document's folder. */
public class Shred {
    public static final double SIZE = 40;

    final BufferedImage picture;
    private final int id;

    /** The shred in the file dir/id.png. */
    public Shred(Path dir, int id) {
        this.id = id;
        try {
            picture = ImageIO.read(dir.resolve(id + ".png").toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A white square, for padding. */
    public Shred() {
        id = 0;
        picture = new BufferedImage(40, 40, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < 40 * 40; at++) {
            picture.setRGB(at % 40, at / 40, 0xffffff);
        }
    }

    /** Draws it from this corner. */
    public void draw(double left, double top) {
        UI.drawImage(picture, left, top, SIZE, SIZE);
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
