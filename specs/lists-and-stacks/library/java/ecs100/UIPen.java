package ecs100;

import fairmark.Window;
import java.awt.Color;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reports each shape that is drawn. As in the real library, coordinates are cut down to whole pixels. */
final class UIPen {
    static final double USUAL_LINE_WIDTH = 1;
    static final double USUAL_FONT_SIZE = 12;
    private static final int OPAQUE = 255;

    private String colour = "#000000";
    private int lineWidth = (int) USUAL_LINE_WIDTH;
    private int fontSize = (int) USUAL_FONT_SIZE;

    void setColour(Color chosen) {
        if (chosen != null) {
            // With its opacity set to full, the number always has eight digits.
            colour = "#" + Integer.toHexString(chosen.getRGB() | 0xff000000).substring(2);
            if (chosen.getAlpha() < OPAQUE) {
                colour += String.format("%02x", chosen.getAlpha());
            }
        }
    }

    void setLineWidth(double width) {
        lineWidth = (int) Math.ceil(width);
    }

    void setFontSize(double size) {
        fontSize = (int) size;
    }

    void box(String shape, String paint, double x, double y, double width, double height) {
        draw(shape, paint, boxOf(x, y, width, height), Map.of());
    }

    void arc(String paint, double x, double y, double width, double height, double start, double extent) {
        draw("arc", paint, boxOf(x, y, width, height), Map.of("start", (int) start, "extent", (int) extent));
    }

    void line(String paint, double x1, double y1, double x2, double y2) {
        draw("line", paint, Map.of(), Map.of("points", List.of(pointOf(x1, y1), pointOf(x2, y2))));
    }

    void polygon(String paint, double[] xs, double[] ys, int count) {
        List<Map<String, ?>> points = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            points.add(pointOf(xs[at], ys[at]));
        }
        draw("polygon", paint, Map.of(), Map.of("points", points));
    }

    void text(String paint, String text, double x, double y) {
        draw("text", paint, pointOf(x, y), Map.of("text", String.valueOf(text), "size", fontSize));
    }

    void image(Map<String, ?> picture, double x, double y, double width, double height) {
        Map<String, Object> event = new HashMap<>(picture);
        event.putAll(boxOf(x, y, width, height));
        event.putAll(Map.of("kind", "draw", "shape", "image"));
        Window.emit(event);
    }

    private void draw(String shape, String paint, Map<String, ?> place, Map<String, ?> details) {
        Map<String, Object> event = new HashMap<>(place);
        event.putAll(details);
        event.putAll(Map.of("kind", "draw", "shape", shape, "paint", paint, "colour", colour, "lineWidth", lineWidth));
        Window.emit(event);
    }

    private static Map<String, ?> pointOf(double x, double y) {
        return Map.of("x", (int) x, "y", (int) y);
    }

    private static Map<String, ?> boxOf(double x, double y, double width, double height) {
        return Map.of("x", (int) x, "y", (int) y, "width", (int) width, "height", (int) height);
    }
}
