package motionlab.ui.controls;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import motionlab.render.ChartPainter;
import motionlab.settings.NumberParameter;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.ui.common.LayoutBoundary;
import motionlab.ui.common.ValueField;

/** The slider and the field of one number, kept in step. */
final class NumberInput {
  private final Slider slider = new Slider();
  final ValueField field;
  private final NumberParameter number;
  private final DoubleConsumer set;
  private double value = Double.NaN;
  private boolean dragging;
  private boolean following;

  /** The setter may throw {@link BadInput}. */
  NumberInput(NumberParameter number, String name, Label complaint, DoubleConsumer set) {
    this.number = number;
    this.set = set;
    field =
        new ValueField(
            name, text -> set.accept(number.parse(text, Locale.getDefault())), complaint);
    field.setId("field-" + number.name());
    slider.setId("slider-" + number.name());
    slider.setAccessibleText(name);
    slider.setMinWidth(0);
    slider
        .valueProperty()
        .subscribe(
            (was, now) -> {
              if (!following) {
                move(landing(now.doubleValue()));
              }
            });
    slider.addEventFilter(KeyEvent.KEY_PRESSED, event -> step(event, KeyCode.LEFT, KeyCode.RIGHT));
    List.of(slider, field)
        .forEach(
            control ->
                control.addEventFilter(
                    KeyEvent.KEY_PRESSED, event -> step(event, KeyCode.DOWN, KeyCode.UP)));
  }

  /** The slider, which moves without laying the window out. */
  Node sliderNode(String help) {
    slider.setAccessibleHelp(help);
    return LayoutBoundary.around(slider);
  }

  Node fieldNode() {
    return LayoutBoundary.around(field);
  }

  void show(double newValue, boolean nowDragging) {
    dragging = nowDragging;
    following = true;
    // The ends stay put under the user's hand.
    boolean held =
        dragging
            && newValue >= slider.getMin()
            && newValue <= slider.getMax()
            && !Double.isNaN(value);
    if (!held) {
      slider.setMin(Math.min(number.sliderMin(), newValue));
      slider.setMax(Math.max(number.sliderMax(), newValue));
    }
    slider.setValue(newValue);
    following = false;
    if (newValue != value) {
      field.show(number.format(newValue));
    }
    value = newValue;
  }

  /** Where there are more steps than pixels, a drag takes rounder ones, so that each can be hit. */
  private double landing(double dragged) {
    if (dragged == slider.getMin() || dragged == slider.getMax()) {
      return dragged;
    }
    double perPixel =
        (slider.getMax() - slider.getMin())
            / Math.max(20, slider.getWidth() - 1.2 * field.getFont().getSize());
    double step = perPixel <= number.step() ? number.step() : ChartPainter.roundStep(perPixel);
    return Math.max(
        slider.getMin(), Math.min(slider.getMax(), number.snap(Decimal.snap(dragged, step))));
  }

  private void step(KeyEvent event, KeyCode less, KeyCode more) {
    if ((event.getCode() == less || event.getCode() == more) && !event.isShortcutDown()) {
      event.consume();
      field.commit();
      double steps = (event.getCode() == more ? 1 : -1) * (event.isShiftDown() ? 10 : 1);
      move(
          Math.max(
              slider.getMin(),
              Math.min(slider.getMax(), number.snap(value + steps * number.step()))));
    }
  }

  private void move(double newValue) {
    try {
      set.accept(newValue);
    } catch (BadInput e) {
      field.complain(e.getMessage());
    }
    show(value, dragging);
  }
}
