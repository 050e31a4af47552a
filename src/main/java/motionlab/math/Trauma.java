package motionlab.math;

import java.util.ArrayList;
import java.util.List;

/** How shaken a camera is, from 0 to 1. Each hit adds to it, and it drains at a steady rate. */
public final class Trauma {

  private final Hits hits;
  private final double decaySeconds;
  private final List<Rise> rises = new ArrayList<>();

  /** One hit: the trauma that was still there, and the trauma that it left. */
  public record Rise(double before, double after) {}

  /** The trauma at one moment, and the latest hit, which it is draining from. */
  public record Level(Rise rise, double secondsSinceHit, double value) {}

  /** A full trauma of 1 takes decaySeconds to drain. */
  public Trauma(Hits hits, double strength, double decaySeconds) {
    this.hits = hits;
    this.decaySeconds = decaySeconds;
    for (int hit = 0; hit < hits.count(); hit++) {
      double before = hit == 0 ? 0 : after(hit - 1, hits.secondsOf(hit)).value();
      rises.add(new Rise(before, afterHit(before, strength)));
    }
  }

  public Level at(double seconds) {
    int hit = hits.latestAt(seconds);
    return hit < 0 ? new Level(new Rise(0, 0), 0, 0) : after(hit, seconds);
  }

  private Level after(int hit, double seconds) {
    Rise rise = rises.get(hit);
    double since = hits.secondsSince(hit, seconds);
    return new Level(rise, since, drained(rise.after(), since, decaySeconds));
  }

  /** Hits add up, but never past 1. */
  public static double afterHit(double trauma, double strength) {
    return Math.min(1.0, trauma + strength);
  }

  /** What is left some seconds later. It ends at exactly 0. */
  public static double drained(double trauma, double seconds, double decaySeconds) {
    if (seconds >= trauma * decaySeconds - Tolerance.ROUNDING) {
      return 0.0;
    }
    return trauma - seconds / decaySeconds;
  }
}
