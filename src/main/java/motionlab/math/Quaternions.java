package motionlab.math;

/**
 * The way between two rotations. Unit quaternions are points on a sphere in four dimensions, and
 * the shortest turn follows an arc of a great circle on it.
 */
public final class Quaternions {
  /** On a shorter arc, slerp would divide by almost 0, and nlerp is just as good. */
  private static final double TINY_RADIANS = 0.000001;

  /** A turn about an axis: x, y, z are the axis times sin(turn / 2), and w is cos(turn / 2). */
  public record Quaternion(double x, double y, double z, double w) {}

  private Quaternions() {}

  /** The axis has length 1. A positive turn is anticlockwise, seen from its tip. */
  static Quaternion aboutAxis(double x, double y, double z, double turnDegrees) {
    double halfTurn = turnDegrees * Angles.RADIANS_PER_DEGREE / 2.0;
    double sine = Math.sin(halfTurn);
    return new Quaternion(x * sine, y * sine, z * sine, Math.cos(halfTurn));
  }

  /** The turn a, and then the turn b about the axes as a left them. */
  static Quaternion product(Quaternion a, Quaternion b) {
    return new Quaternion(
        a.w() * b.x() + a.x() * b.w() + a.y() * b.z() - a.z() * b.y(),
        a.w() * b.y() - a.x() * b.z() + a.y() * b.w() + a.z() * b.x(),
        a.w() * b.z() + a.x() * b.y() - a.y() * b.x() + a.z() * b.w(),
        a.w() * b.w() - a.x() * b.x() - a.y() * b.y() - a.z() * b.z());
  }

  /**
   * With forward along −Z, yaw swings the nose right, pitch lifts it and roll dips the right wing.
   */
  public static Quaternion fromEuler(double yaw, double pitch, double roll) {
    Quaternion swung = aboutAxis(0.0, 1.0, 0.0, -yaw);
    Quaternion lifted = product(swung, aboutAxis(1.0, 0.0, 0.0, pitch));
    return product(lifted, aboutAxis(0.0, 0.0, 1.0, -roll));
  }

  public static Quaternion weightedSum(Quaternion a, double ofA, Quaternion b, double ofB) {
    return new Quaternion(
        ofA * a.x() + ofB * b.x(),
        ofA * a.y() + ofB * b.y(),
        ofA * a.z() + ofB * b.z(),
        ofA * a.w() + ofB * b.w());
  }

  static double dotProduct(Quaternion a, Quaternion b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z() + a.w() * b.w();
  }

  public static double magnitude(Quaternion q) {
    return Math.sqrt(dotProduct(q, q));
  }

  /** The quaternions b and −b are the same rotation. The nearer to a gives the shorter arc. */
  public static Quaternion nearer(Quaternion a, Quaternion b) {
    return weightedSum(a, 0.0, b, dotProduct(a, b) < 0.0 ? -1.0 : 1.0);
  }

  /** This is acos(a · b), in a form that keeps its digits when the two are close. */
  public static double arcRadians(Quaternion a, Quaternion b) {
    double apart = magnitude(weightedSum(a, 1.0, nearer(a, b), -1.0));
    return 2.0 * Math.atan2(apart, magnitude(weightedSum(a, 1.0, nearer(a, b), 1.0)));
  }

  /** An object turns by twice the arc between its quaternions. */
  public static double degreesBetween(Quaternion a, Quaternion b) {
    return 2.0 * arcRadians(a, b) / Angles.RADIANS_PER_DEGREE;
  }

  /** Even steps along the chord, pushed out onto the arc. It is fastest in the middle. */
  public static Quaternion nlerp(Quaternion a, Quaternion b, double u) {
    double size = magnitude(weightedSum(a, 1.0 - u, nearer(a, b), u));
    return weightedSum(a, (1.0 - u) / size, nearer(a, b), u / size);
  }

  /** How much slerp takes of an end, when it has come the part u of the way towards it. */
  public static double slerpWeight(double omega, double u) {
    return omega < TINY_RADIANS ? u : Math.sin(u * omega) / Math.sin(omega);
  }

  /** Even steps along the arc itself, so the object turns at a constant speed. */
  public static Quaternion slerp(Quaternion a, Quaternion b, double u) {
    double omega = arcRadians(a, b);
    return weightedSum(a, slerpWeight(omega, 1.0 - u), nearer(a, b), slerpWeight(omega, u));
  }
}
