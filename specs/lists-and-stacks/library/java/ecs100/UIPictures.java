package ecs100;

import java.awt.Image;
import java.awt.image.BufferedImage;
import java.awt.image.PixelGrabber;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import javax.imageio.ImageIO;

/** Names the pictures that are drawn. A file is never opened for it, so drawing one costs next to nothing. */
final class UIPictures {
    private static final Path WORKING_FOLDER = Path.of("").toAbsolutePath();
    private static final Set<String> SENT = new HashSet<>();

    private UIPictures() {}

    static Map<String, ?> describe(String file) {
        try {
            // A path that was put together for Windows means the same file.
            Path absolute = WORKING_FOLDER.resolve(String.valueOf(file).replace('\\', '/')).normalize();
            return Map.of("file", WORKING_FOLDER.relativize(absolute).toString());
        } catch (InvalidPathException unreadable) {
            return Map.of("file", file);
        }
    }

    /** A picture in memory is named after its pixels, which are sent the first time that it is drawn. */
    static Map<String, ?> describe(Image image) {
        PixelGrabber grabber = new PixelGrabber(image, 0, 0, -1, -1, true);
        try {
            if (image == null || !grabber.grabPixels()) {
                return Map.of("file", "memory:unreadable");
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return Map.of("file", "memory:unreadable");
        }
        int[] pixels = (int[]) grabber.getPixels();
        String name = "memory:" + grabber.getWidth() + "-" + Integer.toHexString(Arrays.hashCode(pixels));
        if (!SENT.add(name)) {
            return Map.of("file", name);
        }
        return Map.of("file", name, "png", asPng(pixels, grabber.getWidth(), grabber.getHeight()));
    }

    /** Null if the file is no picture. */
    static Image read(String file) {
        try {
            return ImageIO.read(new File(file));
        } catch (IOException unreadable) {
            return null;
        }
    }

    private static String asPng(int[] pixels, int width, int height) {
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try {
            ImageIO.write(copy, "png", png);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return Base64.getEncoder().encodeToString(png.toByteArray());
    }
}
