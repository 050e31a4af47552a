package motionlab.math;

/** A move that speeds up evenly for half of its time, and brakes evenly for the other half. */
public record EasedMove(double from, double goal, double seconds, Precision math)
    implements TimedMove<EasedMove.Frame, EasedMove.Ease> {
  /** Where a classic frame leaves the move. */
  public record Frame(Countdown countdown, double acceleration, double velocity, double position)
      implements Place {}

  /** Half the way in half the time: ½·a·(time/2)² = way/2, so a = way / (time²/4). */
  @Override
  public Frame start() {
    double acceleration =
        math.divide(math.subtract(goal, from), math.divide(math.multiply(seconds, seconds), 4));
    return new Frame(Countdown.of(seconds, math), acceleration, 0, math.round(from));
  }

  /**
   * The classic: step the velocity, then the position. A frame either speeds up or brakes as a
   * whole, so unless one ends exactly halfway, the two halves do not match and it misses.
   */
  @Override
  public Frame classic(Frame last, double elapsedSeconds, double dtSeconds) {
    if (last.countdown().isOver()) {
      return last;
    }
    Countdown countdown = last.countdown().afterFrame(elapsedSeconds, dtSeconds);
    double change = math.multiply(last.acceleration(), dtSeconds);
    double velocity = math.add(last.velocity(), countdown.isPastHalfway() ? -change : change);
    double position = math.add(last.position(), math.multiply(velocity, dtSeconds));
    return new Frame(countdown, last.acceleration(), velocity, position);
  }

  /**
   * The part of the time that has passed, the part of the way that is covered, and where that is.
   */
  public record Ease(double progress, double covered, double position) implements Place {}

  /** The cure: the two parabolas themselves. They meet at ½, and end at exactly 1. */
  @Override
  public Ease corrected(double elapsedSeconds) {
    double u = Math.min(1, elapsedSeconds / seconds);
    double covered = u < 0.5 ? 2 * u * u : 1 - 2 * (1 - u) * (1 - u);
    return new Ease(u, covered, from + (goal - from) * covered);
  }
}
