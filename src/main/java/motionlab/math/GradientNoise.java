package motionlab.math;

/**
 * Smooth noise along a line, within ±1. It is 0 at every whole number, where it has a random slope,
 * and in between it blends the two neighbouring slopes. Each stream is an unrelated noise.
 */
public final class GradientNoise {
  private static final long PRIME = 2147483647L;

  private GradientNoise() {}

  /** A number within ±1 that is always the same for a stream and cell. Squaring scrambles it. */
  public static double slope(long stream, long cell) {
    long hash = (cell * 1103515245L + stream * 907633385L + 12345L) % PRIME;
    for (int i = 0; i < 3; i++) {
      hash = (hash * hash + 1013904223L) % PRIME;
    }
    return 2.0 * (double) hash / PRIME - 1.0;
  }

  /** Neither the stream nor x may be negative. */
  public static double noise(long stream, double x) {
    long cell = (long) Math.floor(x);
    double u = x - (double) cell;
    double fromLeft = slope(stream, cell) * u;
    double fromRight = slope(stream, cell + 1) * (u - 1.0);
    // Two opposite slopes of 1 meet at a height of ½, so doubling fills ±1.
    return 2.0 * (fromLeft + Easing.smootherStep(u) * (fromRight - fromLeft));
  }
}
