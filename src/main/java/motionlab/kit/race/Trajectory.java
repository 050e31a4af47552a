package motionlab.kit.race;

import java.util.List;
import java.util.function.ToDoubleFunction;
import motionlab.lesson.Clock;
import motionlab.math.Tolerance;
import motionlab.settings.Event;
import motionlab.text.Decimal;

/** Where one number is at the end of each frame of a clock. It is NaN once it has diverged. */
public record Trajectory(Clock clock, double[] positions) {
  /** A miss smaller than this is a double's rounding, and counts as arriving. */
  private static final double SMALLEST_MISS = 1e-6;

  /** Steps a method. A target applies from the first frame to start at or after its time. */
  public static Trajectory of(
      Mover atStart, Clock clock, List<Event> targets, ToDoubleFunction<Event> component) {
    Mover mover = atStart;
    double[] positions = new double[clock.lastFrame() + 1];
    positions[0] = mover.position();
    int next = 0;
    for (int frame = 1; frame < positions.length; frame++) {
      while (next < targets.size()
          && targets.get(next).seconds() <= clock.time(frame - 1) + Tolerance.ROUNDING) {
        mover = mover.headingFor(component.applyAsDouble(targets.get(next++)));
      }
      mover.advance(clock.dt(frame));
      positions[frame] = mover.position();
    }
    return new Trajectory(clock, positions);
  }

  public static Trajectory of(Mover atStart, Clock clock) {
    return of(atStart, clock, List.of(), Event::x);
  }

  public double at(double seconds) {
    return positions[clock.frameAt(seconds)];
  }

  public double end() {
    return positions[positions.length - 1];
  }

  /** The first frame from which it stays where it ends. */
  public int stopFrame() {
    int frame = positions.length - 1;
    while (frame > 0 && positions[frame - 1] == end()) {
      frame--;
    }
    return frame;
  }

  /** Whether it comes to a stop somewhere other than the target. */
  public boolean misses(double target) {
    return stopFrame() < positions.length - 1 && Math.abs(end() - target) > SMALLEST_MISS;
  }

  /** Where it ends, with enough decimals to tell that from the target. */
  public String endText(double target) {
    double digitsOfMiss = Math.ceil(-Math.log10(Math.abs(end() - target)));
    return Decimal.rounded(end(), misses(target) ? (int) Math.max(2, digitsOfMiss) : 2);
  }

  /** The change a second during each frame. Frame 0 has nothing before it, so it is NaN. */
  public Trajectory changePerSecond() {
    return new Trajectory(
        clock,
        clock.perFrame(
            frame ->
                frame == 0
                    ? Double.NaN
                    : (positions[frame] - positions[frame - 1]) / clock.dt(frame)));
  }
}
