package motionlab.math;

import org.joml.Quaterniond;

/**
 * An orientation as three turns in degrees, each about an axis that the turns before it have moved.
 * With forward along −Z, yaw swings the nose right, pitch lifts it and roll dips the right wing.
 */
public record EulerAngles(double yaw, double pitch, double roll) {
  /** Ry(−yaw)·Rx(pitch)·Rz(−roll). */
  public Quaterniond rotation() {
    return new Quaterniond()
        .rotateY(-Math.toRadians(yaw))
        .rotateX(Math.toRadians(pitch))
        .rotateZ(-Math.toRadians(roll));
  }

  /** Each angle goes its own short way. Together, they seldom make the shortest turn. */
  public EulerAngles towards(EulerAngles end, double u) {
    return new EulerAngles(
        Angles.lerp(yaw, end.yaw, u),
        Angles.lerp(pitch, end.pitch, u),
        Angles.lerp(roll, end.roll, u));
  }

  /** How far the roll axis is from the yaw axis. At 0 the two do the same thing: gimbal lock. */
  public double degreesFromLock() {
    return Math.abs(90 - Math.abs(Angles.wrap(pitch)));
  }
}
