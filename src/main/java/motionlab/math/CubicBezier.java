package motionlab.math;

/**
 * CSS's cubic-bezier: a curve from (0, 0) to (1, 1) that two handles pull on. Its x is time and its
 * y is the value. With x1 and x2 from 0 to 1, it never goes back in time.
 */
public final class CubicBezier {
  private CubicBezier() {}

  /** The curve's x or y, from those of its handles. The parameter s is neither time nor value. */
  public static double coordinate(double first, double second, double s) {
    double rest = 1.0 - s;
    return 3.0 * rest * rest * s * first + 3.0 * rest * s * s * second + s * s * s;
  }

  /** The s at which the curve's x is u. Halving finds it even where the curve stands upright. */
  public static double parameterAt(double x1, double x2, double u) {
    if (u == 0.0 || u == 1.0) {
      return u;
    }
    double low = 0.0;
    double high = 1.0;
    // Each halving gains a bit, and a double has 53.
    for (int i = 0; i < 53; i++) {
      double middle = (low + high) / 2.0;
      if (coordinate(x1, x2, middle) < u) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return high;
  }

  public static double bezier(double x1, double y1, double x2, double y2, double u) {
    return coordinate(y1, y2, parameterAt(x1, x2, u));
  }
}
