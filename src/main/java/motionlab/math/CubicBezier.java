package motionlab.math;

/**
 * CSS's cubic-bezier: a curve from (0, 0) to (1, 1) that two handles pull on. Its x is time and its
 * y is the value. With x1 and x2 from 0 to 1, it never goes back in time.
 */
public record CubicBezier(double x1, double y1, double x2, double y2) {
  /** Each halving gains a bit, and a double has 53. */
  private static final int HALVINGS = 53;

  /** A point of the curve. Its parameter s is neither the time nor the value. */
  public record Point(double s, double x, double y) {}

  /** The point whose x is u. Bisection finds it even where the curve stands upright. */
  public Point at(double u) {
    if (u == 0 || u == 1) {
      return new Point(u, u, u);
    }
    double low = 0;
    double high = 1;
    for (int i = 0; i < HALVINGS; i++) {
      double middle = (low + high) / 2;
      if (coordinate(x1, x2, middle) < u) {
        low = middle;
      } else {
        high = middle;
      }
    }
    return new Point(high, coordinate(x1, x2, high), coordinate(y1, y2, high));
  }

  private static double coordinate(double first, double second, double s) {
    double rest = 1 - s;
    return 3 * rest * rest * s * first + 3 * rest * s * s * second + s * s * s;
  }
}
