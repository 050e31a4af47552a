package motionlab.math;

/** The simplest polynomials that go from 0 to 1 and are level at both ends. */
public final class Smoothstep {
  private Smoothstep() {}

  /** 3u² − 2u³. Its speed is 0 at both ends, but its acceleration jumps there. */
  public static double smoothstep(double u) {
    return u * u * (3 - 2 * u);
  }

  /** 6u⁵ − 15u⁴ + 10u³. Its acceleration is 0 at both ends too. */
  public static double smootherstep(double u) {
    return u * u * u * (u * (6 * u - 15) + 10);
  }
}
