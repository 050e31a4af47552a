package motionlab.math;

import motionlab.math.TimedMove.Countdown;
import motionlab.math.TimedMove.Move;

/** A move at constant speed that takes a given time. */
public final class LinearMove {
  private LinearMove() {}

  /**
   * The classic: add velocity·dt until the time is up. The last frame is taken whole, even if only
   * part of it was left, and so it overshoots.
   */
  public static Countdown classic(
      Countdown last, double from, double target, double duration, double dt) {
    if (last.remaining() <= Tolerance.ROUNDING) {
      return last;
    }
    double velocity = (target - from) / duration;
    return new Countdown(last.position() + velocity * dt, velocity, last.remaining() - dt);
  }

  /** The classic in an engine's 32-bit floats, where rounding can leave time for one more frame. */
  public static Countdown classicInFloats(
      Countdown last, double from, double target, double duration, double dt) {
    if (last.remaining() <= 0.0) {
      return last;
    }
    float velocity = ((float) target - (float) from) / (float) duration;
    float position = (float) last.position() + velocity * (float) dt;
    return new Countdown(position, velocity, (float) last.remaining() - (float) dt);
  }

  /** The cure: work the position out from the time, so that it ends on the target. */
  public static Move corrected(Move last, double target, double duration, double dt) {
    Move move = TimedMove.older(last, target, dt);
    return TimedMove.covering(move, TimedMove.progress(move, duration));
  }
}
