package motionlab.math;

/**
 * Smooth noise along a line, within ±1. It is 0 at every whole number, where it has a random slope,
 * and in between it blends the two neighbouring slopes.
 *
 * @param stream which of the unrelated noises this is; not negative
 */
public record GradientNoise(long stream) {
  private static final long PRIME = 2_147_483_647;

  /** The noise at a place that is not negative. */
  public double at(double x) {
    long cell = (long) Math.floor(x);
    double u = x - (double) cell;
    double fromLeft = random(cell) * u;
    double fromRight = random(cell + 1) * (u - 1);
    // Level at both ends, so that neither the slope nor the curvature jumps between cells.
    double blend = u * u * u * (u * (6 * u - 15) + 10);
    // Two opposite slopes of 1 meet at a height of ½, so doubling fills ±1.
    return 2 * (fromLeft + blend * (fromRight - fromLeft));
  }

  /** A number within ±1 that is always the same for a stream and cell. Squaring scrambles it. */
  public double random(long cell) {
    long hash = (cell * 1_103_515_245 + stream * 907_633_385 + 12_345) % PRIME;
    for (int round = 0; round < 3; round++) {
      hash = (hash * hash + 1_013_904_223) % PRIME;
    }
    return 2.0 * (double) hash / PRIME - 1;
  }
}
