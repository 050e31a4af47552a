package motionlab.math;

import java.util.ArrayList;
import java.util.List;

/** How shaken a camera is, from 0 to 1. Each hit adds to it, and it drains at a steady rate. */
public final class Trauma {

  private final Hits hits;
  private final double decaySeconds;
  private final List<Blow> blows = new ArrayList<>();

  /** One hit: the trauma that was still there, and the trauma that it left. */
  public record Blow(double before, double after) {}

  /** The trauma at one moment, and the latest hit, which it is draining from. */
  public record Level(Blow blow, double secondsSinceHit, double value) {}

  /** A full trauma of 1 takes decaySeconds to drain. */
  public Trauma(Hits hits, double strength, double decaySeconds) {
    this.hits = hits;
    this.decaySeconds = decaySeconds;
    for (int hit = 0; hit < hits.count(); hit++) {
      double before = hit == 0 ? 0 : after(hit - 1, hits.secondsOf(hit)).value();
      blows.add(new Blow(before, Math.min(1, before + strength)));
    }
  }

  public Level at(double seconds) {
    int hit = hits.latestAt(seconds);
    return hit < 0 ? new Level(new Blow(0, 0), 0, 0) : after(hit, seconds);
  }

  private Level after(int hit, double seconds) {
    Blow blow = blows.get(hit);
    double since = hits.secondsSince(hit, seconds);
    boolean drained = since >= blow.after() * decaySeconds - Tolerance.ROUNDING;
    return new Level(blow, since, drained ? 0 : blow.after() - since / decaySeconds);
  }
}
