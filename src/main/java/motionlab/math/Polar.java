package motionlab.math;

/**
 * A point of the plane, given by its distance from the centre and its direction.
 *
 * @param thetaDegrees anticlockwise from the X axis, with Y up
 */
public record Polar(double r, double thetaDegrees) {
  public static Polar of(double x, double y) {
    return new Polar(radiusOf(x, y), directionOf(x, y));
  }

  public static double radiusOf(double x, double y) {
    return Math.sqrt(x * x + y * y);
  }

  /** In degrees, from 0 up to 360. The centre has no direction, and gets 0. */
  public static double directionOf(double x, double y) {
    if (x == 0.0 && y == 0.0) {
      return 0.0;
    }
    // Unlike atan(y / x), atan2 tells opposite directions apart. It answers from −180 to 180.
    double theta = Math.atan2(y, x) / Angles.RADIANS_PER_DEGREE;
    double positive = theta < 0.0 ? theta + 360.0 : theta;
    return positive < 360.0 ? positive : 0.0;
  }

  public static double xAt(double r, double thetaDegrees) {
    return r * Math.cos(thetaDegrees * Angles.RADIANS_PER_DEGREE);
  }

  public static double yAt(double r, double thetaDegrees) {
    return r * Math.sin(thetaDegrees * Angles.RADIANS_PER_DEGREE);
  }

  /** In polar form, turning about the centre is one addition. */
  public Polar turnedBy(double degrees) {
    return new Polar(r, thetaDegrees + degrees);
  }

  public double x() {
    return xAt(r, thetaDegrees);
  }

  public double y() {
    return yAt(r, thetaDegrees);
  }
}
