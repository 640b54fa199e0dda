package ecs100;

import fairmark.Window;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.Map;
import javax.swing.JButton;

/** Reports each control that is added, and connects it to its listener. */
final class UIControls {
    private int added;

    JButton addButton(String label, UIButtonListener listener) {
        Button button = new Button(nextId(), label);
        Window.listen(button.id, arguments -> {
            if (listener != null) {
                listener.buttonPerformed();
            }
            for (ActionListener other : button.getActionListeners()) {
                other.actionPerformed(new ActionEvent(button, ActionEvent.ACTION_PERFORMED, button.getText()));
            }
        });
        return button;
    }

    void addTextField(String label, UITextFieldListener listener) {
        String id = nextId();
        Window.listen(id, arguments -> listener.textFieldPerformed(arguments.get(0)));
        Window.emit(Map.of("kind", "control", "control", "field", "id", id, "label", String.valueOf(label)));
    }

    void addSlider(String label, double min, double max, double initial, UISliderListener listener) {
        String id = nextId();
        Window.listen(id, arguments -> listener.sliderPerformed(Double.parseDouble(arguments.get(0))));
        Window.emit(Map.of("kind", "control", "control", "slider", "id", id, "label", String.valueOf(label),
            "min", (int) min, "max", (int) max, "value", (int) initial));
    }

    void setKeyListener(UIKeyListener listener) {
        Window.listen("keys", arguments -> {
            if (listener != null) {
                listener.keyPerformed(arguments.get(0).intern());
            }
        });
        Window.emit(Map.of("kind", "listen", "to", "keys"));
    }

    /** The real library passes literals, so a student's {@code action == "released"} holds there and must hold here. */
    void setMouseListener(String kind, UIMouseListener listener) {
        Window.listen("mouse", arguments -> {
            if (listener != null) {
                String action = arguments.get(0).intern();
                listener.mousePerformed(action, Integer.parseInt(arguments.get(1)), Integer.parseInt(arguments.get(2)));
            }
        });
        Window.emit(Map.of("kind", "listen", "to", kind));
    }

    private String nextId() {
        return "control " + ++added;
    }

    /** A program may keep its button, and later change the label or disable it. */
    private static final class Button extends JButton {
        private static final long serialVersionUID = 1;

        final String id;

        Button(String id, String label) {
            this.id = id;
            setText(String.valueOf(label));
        }

        /** Nothing is painted, and loading a look and feel would take longer than the rest of a check. */
        @Override
        public void updateUI() {}

        @Override
        public void setText(String label) {
            super.setText(label);
            report();
        }

        @Override
        public void setEnabled(boolean isEnabled) {
            super.setEnabled(isEnabled);
            report();
        }

        private void report() {
            Window.emit(Map.of("kind", "control", "control", "button", "id", id, "label", String.valueOf(getText()),
                "enabled", isEnabled()));
        }
    }
}
