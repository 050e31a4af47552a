package motionlab.kit.race;

import motionlab.lesson.Snippet;
import motionlab.math.Precision;
import motionlab.settings.FlagParameter;
import motionlab.settings.Settings;

/**
 * The switch between doubles and floats in a classic method, for its run and for its copied code.
 */
public record Bits(Precision precision) {
  public static final FlagParameter FLOAT32 = new FlagParameter("float32", false);

  public static Bits of(Settings settings) {
    return new Bits(settings.get(FLOAT32) ? Precision.FLOAT32 : Precision.DOUBLE);
  }

  public boolean areFloats() {
    return precision == Precision.FLOAT32;
  }

  public String type() {
    return areFloats() ? "float" : "double";
  }

  /** A line of code that declares a constant of this type. */
  public String constant(String name, double value) {
    return "static final %s %s = %s;\n"
        .formatted(type(), name, areFloats() ? (float) value + "f" : Snippet.literal(value));
  }
}
