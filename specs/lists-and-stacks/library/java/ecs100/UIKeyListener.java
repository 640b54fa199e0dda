package ecs100;

/** Hears of a key: the typed character, or a name such as "Up" or "Space". */
@FunctionalInterface
public interface UIKeyListener {
    void keyPerformed(String key);
}
