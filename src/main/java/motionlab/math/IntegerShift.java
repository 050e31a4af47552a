package motionlab.math;

/** Easing towards a target in whole numbers, with a shift in place of a division. */
public final class IntegerShift {
  private IntegerShift() {}

  /** The old position counts 2^shift − 1 times, and the target once. */
  public static long weightedSum(long x, long target, int shift) {
    return x * ((1L << shift) - 1) + target;
  }

  /**
   * The classic: divide that sum by 2^shift. The shift always rounds down, so from below, x stops
   * for good once it is less than 2^shift from the target.
   */
  public static long classic(long x, long target, int shift) {
    return weightedSum(x, target, shift) >> shift;
  }

  /**
   * The cure: round the step up, so that it is at least 1 until the gap is 0. It arrives from
   * either side, but still takes one step a frame, however long the frame is.
   */
  public static long corrected(long x, long target, int shift) {
    long gap = Math.abs(target - x);
    long step = (gap + (1L << shift) - 1) >> shift;
    return target > x ? x + step : x - step;
  }
}
