package motionlab.math;

import java.util.Arrays;

/** The moments at which something is struck, from first to last. */
public final class Hits {

  private final double[] seconds;

  public Hits(double... seconds) {
    this.seconds = Arrays.stream(seconds).sorted().toArray();
  }

  public int count() {
    return seconds.length;
  }

  public double secondsOf(int hit) {
    return seconds[hit];
  }

  /** The latest hit at or before a time, or −1 if none has come yet. */
  public int latestAt(double now) {
    int low = 0;
    int high = seconds.length;
    while (low < high) {
      int middle = (low + high) / 2;
      if (seconds[middle] <= now + Tolerance.ROUNDING) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low - 1;
  }

  public double secondsSince(int hit, double now) {
    return Math.max(0, now - seconds[hit]);
  }
}
