package motionlab.picture;

/** Something that a chart points out. A NaN x makes it a level line, and a NaN y an upright one. */
public record Mark(double x, double y, String text, Ink ink) {
  /** A ring around a point, with a callout. */
  public static Mark point(double x, double y, String text, Ink ink) {
    return new Mark(x, y, text, ink);
  }

  public static Mark level(double y, String text, Ink ink) {
    return new Mark(Double.NaN, y, text, ink);
  }

  public static Mark upright(double x, String text, Ink ink) {
    return new Mark(x, Double.NaN, text, ink);
  }

  public boolean isPoint() {
    return !Double.isNaN(x) && !Double.isNaN(y);
  }
}
