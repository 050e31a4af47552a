package motionlab.lessons.swirl;

import motionlab.math.Polar;
import motionlab.math.Swirl;

/** The code that the Code tab shows and copies. */
final class SwirlExample {
  static final double ANGLE = 90.0;
  static final double SPEED = 180.0;
  static final double INNER = 1.0;
  static final double OUTER = 5.0;
  static final double REACH = 500.0;

  record Point(double x, double y) {}

  private SwirlExample() {}

  /** Where the point x, y is after t seconds. Angles are in degrees. */
  public static Point swirled(double x, double y, double t) {
    double r = Polar.radiusOf(x, y);
    double turn = (ANGLE + SPEED * t) * Swirl.weightAt(r, INNER, OUTER, REACH);
    double theta = Polar.directionOf(x, y) + turn;
    return new Point(Polar.xAt(r, theta), Polar.yAt(r, theta));
  }
}
