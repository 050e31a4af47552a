package motionlab.math;

/**
 * An orientation as three turns in degrees, each about an axis that the turns before it have moved.
 */
public record EulerAngles(double yaw, double pitch, double roll) {
  /** Ry(−yaw)·Rx(pitch)·Rz(−roll). */
  public Quaternions.Quaternion rotation() {
    return Quaternions.fromEuler(yaw, pitch, roll);
  }

  /** Each angle goes its own short way. Together, they seldom make the shortest turn. */
  public EulerAngles towards(EulerAngles end, double u) {
    return new EulerAngles(
        Angles.lerpAngle(yaw, end.yaw, u),
        Angles.lerpAngle(pitch, end.pitch, u),
        Angles.lerpAngle(roll, end.roll, u));
  }

  /** A plain lerp of each angle, which goes the long way round from 170° to −170°. */
  public EulerAngles plainlyTowards(EulerAngles end, double u) {
    return new EulerAngles(
        Morph.lerp(yaw, end.yaw, u),
        Morph.lerp(pitch, end.pitch, u),
        Morph.lerp(roll, end.roll, u));
  }

  /** How far the roll axis is from the yaw axis. At 0 the two do the same thing: gimbal lock. */
  public double degreesFromLock() {
    return Math.abs(90 - Math.abs(Angles.wrap(pitch)));
  }
}
