package motionlab.math;

/** The functions with which game engines move one number towards another, quirks included. */
public final class EngineMoves {
  private EngineMoves() {}

  public static double clamp(double value, double low, double high) {
    return value < low ? low : Math.min(value, high);
  }

  /** It is a at u = 0 and b at u = 1, and goes on beyond both. */
  public static double lerp(double a, double b, double u) {
    return a + (b - a) * u;
  }

  /** Takes a step towards b, or lands on it if that is nearer. */
  public static double moveTowards(double a, double b, double step) {
    return Math.abs(b - a) <= step ? b : a + Math.signum(b - a) * step;
  }

  /** Godot's lerp_angle: the short way round, in radians. */
  public static double lerpRadians(double a, double b, double u) {
    double turn = 2 * Math.PI;
    double difference = (b - a) % turn;
    return a + ((2 * difference) % turn - difference) * u;
  }

  /** Unreal's FInterpTo: a lerp by speed·dt, which snaps once the gap's square is small enough. */
  public static double interpTo(double x, double target, double dt, double speed, double snap) {
    double gap = target - x;
    return speed <= 0 || gap * gap < snap ? target : x + gap * clamp(speed * dt, 0, 1);
  }

  /** Unreal's FInterpConstantTo. */
  public static double interpConstantTo(double x, double target, double dt, double speed) {
    double gap = target - x;
    return gap * gap < 1e-8 ? target : x + clamp(gap, -speed * dt, speed * dt);
  }

  /**
   * Unity's SmoothDamp: a critically damped spring, with a polynomial in place of the exponential.
   * It stops on the target rather than pass it.
   */
  public static Spring.State smoothDamp(
      Spring.State last, double target, double smoothTime, double maxSpeed, double dt) {
    double time = Math.max(1e-4, smoothTime);
    double omega = 2 / time;
    double u = omega * dt;
    double fade = 1 / (1 + u + 0.48 * u * u + 0.235 * u * u * u);
    double offset = clamp(last.position() - target, -maxSpeed * time, maxSpeed * time);
    double carried = (last.velocity() + omega * offset) * dt;
    double position = last.position() - offset + (offset + carried) * fade;
    return (target > last.position()) == (position > target)
        ? new Spring.State(target, 0)
        : new Spring.State(position, (last.velocity() - omega * carried) * fade);
  }
}
