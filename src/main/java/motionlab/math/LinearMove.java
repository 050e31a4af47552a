package motionlab.math;

/** A move at constant speed that takes a given time. */
public record LinearMove(double from, double goal, double seconds, Precision math)
    implements TimedMove<LinearMove.Frame, LinearMove.Lerp> {
  /** Where a classic frame leaves the move. */
  public record Frame(Countdown countdown, double velocity, double position) implements Place {}

  @Override
  public Frame start() {
    double velocity = math.divide(math.subtract(goal, from), seconds);
    return new Frame(Countdown.of(seconds, math), velocity, math.round(from));
  }

  /**
   * The classic: add velocity·dt until the time is up. The last frame is taken whole, even if only
   * part of it was left, and so it overshoots.
   */
  @Override
  public Frame classic(Frame last, double elapsedSeconds, double dtSeconds) {
    if (last.countdown().isOver()) {
      return last;
    }
    double position = math.add(last.position(), math.multiply(last.velocity(), dtSeconds));
    return new Frame(
        last.countdown().afterFrame(elapsedSeconds, dtSeconds), last.velocity(), position);
  }

  /** The part of the time that has passed, and the position that far along the way. */
  public record Lerp(double progress, double position) implements Place {}

  /** The cure: work the position out from the time. Progress stops at 1, which is the goal. */
  @Override
  public Lerp corrected(double elapsedSeconds) {
    double progress = Math.min(1, elapsedSeconds / seconds);
    return new Lerp(progress, from + (goal - from) * progress);
  }
}
