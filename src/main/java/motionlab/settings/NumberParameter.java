package motionlab.settings;

import java.util.Locale;
import motionlab.picture.Colour;
import motionlab.picture.Working;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import motionlab.text.Quantity;

/**
 * A number with a slider. A typed value between the slider's end and the limit widens the slider.
 *
 * @param step what a drag lands on and an arrow key adds
 * @param whole whether fractions are refused
 * @param colour the quantity's colour in slider, formula and chart
 */
public record NumberParameter(
    String name,
    Double initial,
    String unit,
    double sliderMin,
    double sliderMax,
    double min,
    double max,
    double step,
    boolean whole,
    Colour colour)
    implements Parameter<Double> {
  /** A pure number whose slider ends by here is a share, with room for overshoot. */
  private static final double LARGEST_FRACTION = 2;

  /** It divides a gap, where most people's code multiplies it by a share. */
  private static final String DIVISOR = "weight";

  /** Its limits are the slider's ends. The unit is empty for a pure number. */
  public static NumberParameter of(
      String name, double initial, double sliderMin, double sliderMax, double step, String unit) {
    return new NumberParameter(
        name, initial, unit, sliderMin, sliderMax, sliderMin, sliderMax, step, false, Colour.MUTED);
  }

  public static NumberParameter whole(
      String name, int initial, int sliderMin, int sliderMax, String unit) {
    return new NumberParameter(
        name,
        (double) initial,
        unit,
        sliderMin,
        sliderMax,
        sliderMin,
        sliderMax,
        1,
        true,
        Colour.MUTED);
  }

  public NumberParameter limits(double newMin, double newMax) {
    return new NumberParameter(
        name, initial, unit, sliderMin, sliderMax, newMin, newMax, step, whole, colour);
  }

  public NumberParameter startingAt(double value) {
    return new NumberParameter(
        name, value, unit, sliderMin, sliderMax, min, max, step, whole, colour);
  }

  public NumberParameter coloured(Colour newColour) {
    return new NumberParameter(
        name, initial, unit, sliderMin, sliderMax, min, max, step, whole, newColour);
  }

  /** The nearest round value within the limits: where a drag lands. */
  public double snap(double value) {
    return Math.max(min, Math.min(max, Decimal.snap(value, step)));
  }

  /** A value as a term of a frame's arithmetic that belongs to this slider. */
  public Working.Term term(double value) {
    return new Working.Term(Decimal.rounded(value, 4), colour, name);
  }

  @Override
  public Double parse(String text, Locale locale) {
    double value =
        Quantity.parse(
            text,
            unit.isEmpty() && !whole && sliderMax <= LARGEST_FRACTION ? Quantity.FRACTION : unit,
            locale);
    check(value);
    return value;
  }

  @Override
  public void check(Double value) {
    if (name.equals(DIVISOR) && value > 0 && value < min) {
      throw BadInput.of("share", Decimal.significant(value, 12), Decimal.significant(1 / value, 3));
    }
    if (!(value >= min && value <= max)) {
      throw BadInput.of("range", Decimal.significant(value, 12), range(min, max));
    }
    if (whole && value != Math.rint(value)) {
      throw BadInput.of("whole", format(value));
    }
  }

  @Override
  public String format(Double value) {
    return Decimal.exact(value);
  }

  @Override
  public String accepts() {
    String slider = range(sliderMin, sliderMax);
    return min == sliderMin && max == sliderMax
        ? slider
        : Messages.COMMON.get("accepts.typed", slider, range(min, max));
  }

  private String range(double from, double to) {
    return Decimal.withUnit(
        Messages.COMMON.get("accepts.range", Decimal.rounded(from, 4), Decimal.rounded(to, 4)),
        unit);
  }
}
