package motionlab.math;

/** What a move that is meant to take a given time keeps from one frame to the next. */
public final class TimedMove {
  private TimedMove() {}

  /** What the classic keeps. It counts the remaining seconds down. */
  public record Countdown(double position, double velocity, double remaining) {}

  /** What the cure keeps. It counts the seconds since it set out for this target. */
  public record Move(double position, double from, double target, double elapsed) {}

  /** A move that is dt older. For a new target it sets out afresh from where it is. */
  public static Move older(Move last, double target, double dt) {
    if (target != last.target()) {
      return new Move(last.position(), last.position(), target, dt);
    }
    return new Move(last.position(), last.from(), target, last.elapsed() + dt);
  }

  /** The part of the time that has passed. It stops at 1. */
  public static double progress(Move move, double duration) {
    return Math.min(1.0, move.elapsed() / duration);
  }

  /** The move with a part of its way covered: none at 0, and all at 1. */
  public static Move covering(Move move, double part) {
    double position = move.from() + (move.target() - move.from()) * part;
    return new Move(position, move.from(), move.target(), move.elapsed());
  }
}
