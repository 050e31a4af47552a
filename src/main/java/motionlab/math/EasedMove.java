package motionlab.math;

import motionlab.math.TimedMove.Countdown;
import motionlab.math.TimedMove.Move;

/** A move that speeds up evenly for half of its time, and brakes evenly for the other half. */
public final class EasedMove {
  private EasedMove() {}

  /** Half the way in half the time: ½·a·(duration/2)² = way/2. */
  public static double acceleration(double from, double target, double duration) {
    return (target - from) / (duration * duration / 4.0);
  }

  /**
   * The classic: step the velocity, then the position. A frame either speeds up or brakes as a
   * whole, so unless one ends exactly halfway, the two halves do not match and it misses.
   */
  public static Countdown classic(
      Countdown last, double from, double target, double duration, double dt) {
    if (last.remaining() <= Tolerance.ROUNDING) {
      return last;
    }
    double remaining = last.remaining() - dt;
    double a = acceleration(from, target, duration);
    boolean brakes = remaining < duration / 2.0 - Tolerance.ROUNDING;
    double velocity = last.velocity() + (brakes ? -a : a) * dt;
    return new Countdown(last.position() + velocity * dt, velocity, remaining);
  }

  /** The classic in an engine's 32-bit floats, where rounding can start the braking early. */
  public static Countdown classicInFloats(
      Countdown last, double from, double target, double duration, double dt) {
    if (last.remaining() <= 0.0) {
      return last;
    }
    float time = (float) duration;
    float remaining = (float) last.remaining() - (float) dt;
    float a = ((float) target - (float) from) / (time * time / 4.0f);
    float velocity = (float) last.velocity() + (remaining < time / 2.0f ? -a : a) * (float) dt;
    return new Countdown((float) last.position() + velocity * (float) dt, velocity, remaining);
  }

  /** The part of the way that is covered at u: two parabolas that meet at ½, and end at 1. */
  public static double covered(double u) {
    return u < 0.5 ? 2.0 * u * u : 1.0 - 2.0 * (1.0 - u) * (1.0 - u);
  }

  /** The cure: work the position out from the time, so that it ends on the target. */
  public static Move corrected(Move last, double target, double duration, double dt) {
    Move move = TimedMove.older(last, target, dt);
    return TimedMove.covering(move, covered(TimedMove.progress(move, duration)));
  }
}
