package motionlab.picture;

/** Something that a chart points out. A NaN x makes it a level line, and a NaN y an upright one. */
public record Mark(double x, double y, String text, Colour colour) {
  /** A ring around a point, with a callout. */
  public static Mark point(double x, double y, String text, Colour colour) {
    return new Mark(x, y, text, colour);
  }

  public static Mark level(double y, String text, Colour colour) {
    return new Mark(Double.NaN, y, text, colour);
  }

  public static Mark upright(double x, String text, Colour colour) {
    return new Mark(x, Double.NaN, text, colour);
  }

  public boolean isPoint() {
    return !Double.isNaN(x) && !Double.isNaN(y);
  }
}
