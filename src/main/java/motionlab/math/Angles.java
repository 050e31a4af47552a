package motionlab.math;

/** Arithmetic on a circle, in degrees, where 350 and −10 are the same angle. */
public final class Angles {
  public static final double RADIANS_PER_DEGREE = Math.PI / 180.0;

  private Angles() {}

  /** The same angle within (−180, 180]. A half turn is always +180. */
  public static double wrap(double angle) {
    return angle - 360.0 * Math.ceil((angle - 180.0) / 360.0);
  }

  /** The signed turn that gets from one angle to the other the short way round. */
  public static double shortestTurn(double from, double to) {
    return wrap(to - from);
  }

  /** From one angle at weight 0, the short way round, to the other at weight 1. */
  public static double lerpAngle(double from, double to, double weight) {
    return from + weight * shortestTurn(from, to);
  }

  /** Keeps an angle within an arc. Outside, it goes to whichever end is nearer round the circle. */
  public static double clampAngle(double angle, double low, double high) {
    double middle = (low + high) / 2.0;
    return Math.max(low, Math.min(high, middle + shortestTurn(middle, angle)));
  }
}
