package ecs100;

/** Hears of a slider's new value. */
@FunctionalInterface
public interface UISliderListener {
    void sliderPerformed(double value);
}
