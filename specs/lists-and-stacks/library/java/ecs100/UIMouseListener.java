package ecs100;

/** Hears that the mouse was "pressed", "released", "clicked", "moved" or "dragged". */
@FunctionalInterface
public interface UIMouseListener {
    void mousePerformed(String action, double x, double y);
}
