package motionlab.math;

/** The functions with which game engines move one number towards another, quirks included. */
public final class EngineMoves {
  private EngineMoves() {}

  /** It is a at u = 0 and b at u = 1, and goes on beyond both. */
  public static double lerp(double a, double b, double u) {
    return a + (b - a) * u;
  }
}
