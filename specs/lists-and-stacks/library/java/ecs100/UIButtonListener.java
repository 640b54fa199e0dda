package ecs100;

/** Hears that a button was pressed. */
@FunctionalInterface
public interface UIButtonListener {
    void buttonPerformed();
}
