package ecs100;

/** Hears of a text field's new text. */
@FunctionalInterface
public interface UITextFieldListener {
    void textFieldPerformed(String text);
}
