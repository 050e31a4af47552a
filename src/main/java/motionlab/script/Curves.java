package motionlab.script;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * One number in a slow run and in a fast one.
 *
 * @param ratio how many of the fast run's samples there are to each of the slow one's
 */
record Curves(double[] slow, double[] fast, int ratio) {
  private static final double FARTHEST = 1e9;

  /** A run that never changed the number has it where the other run began. */
  static Curves of(String path, Recording slow, Recording fast) {
    Recording.Channel a = slow.channels.get(path);
    Recording.Channel b = fast.channels.get(path);
    double first = a != null ? a.values()[0] : b != null ? b.values()[0] : 0;
    return new Curves(
        a != null ? a.values() : filled(slow, first),
        b != null ? b.values() : filled(fast, first),
        fast.samplesPerSecond / slow.samplesPerSecond);
  }

  private static double[] filled(Recording run, double value) {
    double[] values = new double[run.samples];
    Arrays.fill(values, value);
    return values;
  }

  static boolean diverges(double[] values) {
    return Arrays.stream(values).anyMatch(value -> !(Math.abs(value) <= FARTHEST));
  }

  static double extent(double[] values, int from) {
    double low = Double.POSITIVE_INFINITY;
    double high = Double.NEGATIVE_INFINITY;
    for (int i = from; i < values.length; i++) {
      low = Math.min(low, values[i]);
      high = Math.max(high, values[i]);
    }
    return high - low;
  }

  static long changes(double[] values) {
    return IntStream.range(1, values.length)
        .filter(i -> Math.abs(values[i] - values[i - 1]) > Comparison.ROUNDING)
        .count();
  }

  double widestGap() {
    double widest = 0;
    for (int i = 1; i < slow.length; i++) {
      widest = Math.max(widest, Math.abs(slow[i] - fast[i * ratio]));
    }
    return widest;
  }

  /**
   * A jump into place in the first frame would dwarf the motion that follows, so it is left out.
   */
  double range() {
    return Math.max(widestGap(), Math.max(extent(slow, 1), extent(fast, ratio)));
  }

  /** As a part of the range, from 0 to 1. */
  double meanGap() {
    double sum = 0;
    for (int i = 0; i < slow.length; i++) {
      sum += Math.abs(slow[i] - fast[i * ratio]);
    }
    return sum == 0 ? 0 : sum / slow.length / range();
  }

  boolean partAtOnce() {
    return IntStream.rangeClosed(1, 2)
        .anyMatch(i -> Math.abs(slow[i] - fast[i * ratio]) > Comparison.ROUNDING);
  }

  /** By about as much as it has more frames. */
  boolean fastGoesFurther() {
    return changes(slow) > 4 && extent(fast, 0) > 4 * extent(slow, 0);
  }

  boolean goesTwiceAsFar() {
    return extent(slow, 0) > 2 * extent(fast, 0);
  }

  boolean movesAtOneRateOnly() {
    double a = extent(slow, 0);
    double b = extent(fast, 0);
    return Math.min(a, b) < 1e-3 * Math.max(a, b);
  }

  /** Whether the slow run goes to and fro, so that a small slip in time is a large gap. */
  boolean swings() {
    double way = 0;
    for (int i = 1; i < slow.length; i++) {
      way += Math.abs(slow[i] - slow[i - 1]);
    }
    return way > 2.5 * extent(slow, 0);
  }

  /**
   * Whether the slow run is only ever early or late by that many of its frames, and off by no more
   * than it moves in them.
   */
  boolean onlyLags(double frames) {
    double stride = 0;
    for (int i = 2; i < slow.length; i++) {
      stride =
          Math.max(
              stride,
              Math.min(Math.abs(slow[i] - slow[i - 1]), Math.abs(slow[i - 1] - slow[i - 2])));
    }
    double slack = 1.05 * frames * stride + Comparison.SAME * range();
    // A coroutine ends a frame after its time is up, and the next function hears of it a frame
    // later.
    int reach = (int) Math.ceil((frames + 2) * ratio);
    for (int i = 1; i * ratio + reach < fast.length; i++) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (int k = Math.max(0, i * ratio - reach); k <= i * ratio + reach; k++) {
        low = Math.min(low, fast[k]);
        high = Math.max(high, fast[k]);
      }
      if (slow[i] < low - slack || slow[i] > high + slack) {
        return false;
      }
    }
    return true;
  }
}
