package motionlab.math;

/** Arithmetic on a circle, in degrees, where 350 and −10 are the same angle. */
public final class Angles {
  private Angles() {}

  /** The same angle within (−180, 180]. A half turn is always +180. */
  public static double wrap(double degrees) {
    return degrees - 360 * Math.ceil((degrees - 180) / 360);
  }

  /** The signed turn that gets from one angle to the other the short way round. */
  public static double shortestTurn(double from, double to) {
    return wrap(to - from);
  }

  /** From one angle at weight 0, the short way round, to the other at weight 1. */
  public static double lerp(double from, double to, double weight) {
    return from + weight * shortestTurn(from, to);
  }

  /** Keeps an angle within an arc. Outside, it goes to whichever end is nearer round the circle. */
  public static double clamp(double degrees, double min, double max) {
    double middle = (min + max) / 2;
    return Math.max(min, Math.min(max, middle + shortestTurn(middle, degrees)));
  }
}
