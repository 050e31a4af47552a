package motionlab.lessons.rotation;

import motionlab.math.Angles;
import motionlab.math.Quaternions;
import motionlab.math.Quaternions.Quaternion;

/** The code that the Code tab shows and copies. */
final class RotationExample {
  static final double TIME = 2.0;

  /** Yaw, pitch and roll, in degrees. */
  static final double[] FROM = {0.0, 0.0, 0.0};

  static final double[] TO = {150.0, 70.0, 90.0};

  private RotationExample() {}

  static Quaternion start() {
    return Quaternions.fromEuler(FROM[0], FROM[1], FROM[2]);
  }

  static Quaternion goal() {
    return Quaternions.fromEuler(TO[0], TO[1], TO[2]);
  }

  /** Each angle goes its own way. Together, they seldom make the shortest turn. */
  public static Quaternion byEuler(double t) {
    double u = Math.min(1.0, t / TIME);
    return Quaternions.fromEuler(
        Angles.lerpAngle(FROM[0], TO[0], u),
        Angles.lerpAngle(FROM[1], TO[1], u),
        Angles.lerpAngle(FROM[2], TO[2], u));
  }

  public static Quaternion byNlerp(double t) {
    return Quaternions.nlerp(start(), goal(), Math.min(1.0, t / TIME));
  }

  public static Quaternion bySlerp(double t) {
    return Quaternions.slerp(start(), goal(), Math.min(1.0, t / TIME));
  }

  public static double degreesFromStart(Quaternion q) {
    return Quaternions.degreesBetween(start(), q);
  }
}
