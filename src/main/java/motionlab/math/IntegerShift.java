package motionlab.math;

/** Easing towards a goal in whole numbers, with a shift in place of a division. */
public final class IntegerShift {
  private IntegerShift() {}

  /** One classic frame: the sum before the shift, the bits that fell off, and what is left. */
  public record Truncation(long sum, long lostBits, long position) {}

  /**
   * The classic: a weighted average, divided by 2^shift. The shift always rounds down, so from
   * below, x stops for good once it is less than 2^shift from the goal.
   */
  public static Truncation classic(long x, long goal, int shift) {
    long mask = (1L << shift) - 1;
    long sum = x * mask + goal;
    return new Truncation(sum, sum & mask, sum >> shift);
  }

  /** One corrected frame: the gap to the goal, the part of it that was taken, and the result. */
  public record Stride(long gap, long step, long position) {}

  /**
   * The cure: round the step up, so that it is at least 1 until the gap is 0. It arrives from
   * either side, but still takes one step a frame, however long the frame is.
   */
  public static Stride corrected(long x, long goal, int shift) {
    long gap = Math.abs(goal - x);
    long step = (gap + (1L << shift) - 1) >> shift;
    return new Stride(gap, step, x + Long.signum(goal - x) * step);
  }
}
