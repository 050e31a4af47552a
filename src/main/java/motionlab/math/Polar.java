package motionlab.math;

/**
 * A point of the plane, given by its distance from the centre and its direction.
 *
 * @param thetaDegrees anticlockwise from the X axis, with Y up
 */
public record Polar(double r, double thetaDegrees) {
  /** Its θ is from 0 up to 360. The centre has no direction, and gets 0. */
  public static Polar of(double x, double y) {
    double r = Math.sqrt(x * x + y * y);
    // Unlike atan(y / x), atan2 tells opposite directions apart. It answers from −180 to 180.
    double theta = r == 0 ? 0 : Math.toDegrees(Math.atan2(y, x));
    return new Polar(r, theta < 0 ? (theta + 360) % 360 : theta);
  }

  /** In polar form, turning about the centre is one addition. */
  public Polar turnedBy(double degrees) {
    return new Polar(r, thetaDegrees + degrees);
  }

  public double x() {
    return r * Math.cos(Math.toRadians(thetaDegrees));
  }

  public double y() {
    return r * Math.sin(Math.toRadians(thetaDegrees));
  }
}
