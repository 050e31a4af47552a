package motionlab.exercise;

import java.util.Locale;
import motionlab.text.Messages;
import motionlab.text.Quantity;

/** What a student is told about an answer. The text is empty if there is nothing to say. */
public record Verdict(String text, boolean right) {
  public static final Verdict NONE = new Verdict("", true);

  static final Messages TEXT = Messages.COMMON.behind(Verdict.class);

  /**
   * A typed answer. One with no unit that is small enough to be a share may be given in percent.
   */
  static double parse(String typed, String unit, double expected, Locale locale) {
    return Quantity.parse(
        typed, unit.isEmpty() && Math.abs(expected) <= 2 ? Quantity.FRACTION : unit, locale);
  }
}
