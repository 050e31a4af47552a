package motionlab.picture;

import motionlab.text.Decimal;

/** One number of the readout at the playhead, as text with its unit. */
public record Reading(String label, String value, Colour colour) {
  public static Reading of(String label, double value, String unit, Colour colour) {
    return new Reading(label, Decimal.withUnit(Decimal.fixed(value, 2), unit), colour);
  }
}
