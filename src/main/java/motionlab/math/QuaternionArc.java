package motionlab.math;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/**
 * The way between two rotations. Unit quaternions are points on a sphere in four dimensions, and
 * the shortest turn follows an arc of a great circle on it.
 *
 * @param omegaRadians the angle of that arc, which is half the angle that the object turns by
 */
public record QuaternionArc(Quaterniondc from, Quaterniondc to, double omegaRadians) {
  /** On a shorter arc, slerp would divide by almost 0, and nlerp is just as good. */
  private static final double TINY_RADIANS = 1e-6;

  /** A weighted sum of the two ends: its weights, its length, and the sum scaled to length 1. */
  public record Blend(double fromWeight, double toWeight, double length, Quaterniondc rotation) {}

  /** The quaternions q and −q are the same rotation. The nearer one gives the shorter arc. */
  public static QuaternionArc shorter(Quaterniondc from, Quaterniondc to) {
    Quaterniond near = sum(from, 0, to, dot(from, to) < 0 ? -1 : 1);
    // This is acos(from · near), in a form that keeps its digits when the two are close.
    double omega = 2 * Math.atan2(length(sum(from, 1, near, -1)), length(sum(from, 1, near, 1)));
    return new QuaternionArc(from, near, omega);
  }

  /** The angle of the one turn that takes the object from the start to the end. */
  public double turnDegrees() {
    return Math.toDegrees(2 * omegaRadians);
  }

  /** Even steps along the chord, pushed out onto the arc. It is fastest in the middle. */
  public Blend nlerp(double u) {
    return blend(1 - u, u);
  }

  /** Even steps along the arc itself, so the object turns at a constant speed. */
  public Blend slerp(double u) {
    if (omegaRadians < TINY_RADIANS) {
      return nlerp(u);
    }
    double sine = Math.sin(omegaRadians);
    return blend(Math.sin((1 - u) * omegaRadians) / sine, Math.sin(u * omegaRadians) / sine);
  }

  private Blend blend(double fromWeight, double toWeight) {
    double length = length(sum(from, fromWeight, to, toWeight));
    return new Blend(
        fromWeight, toWeight, length, sum(from, fromWeight / length, to, toWeight / length));
  }

  private static Quaterniond sum(Quaterniondc a, double ofA, Quaterniondc b, double ofB) {
    return new Quaterniond(
        ofA * a.x() + ofB * b.x(),
        ofA * a.y() + ofB * b.y(),
        ofA * a.z() + ofB * b.z(),
        ofA * a.w() + ofB * b.w());
  }

  private static double dot(Quaterniondc a, Quaterniondc b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z() + a.w() * b.w();
  }

  private static double length(Quaterniondc q) {
    return Math.sqrt(dot(q, q));
  }
}
