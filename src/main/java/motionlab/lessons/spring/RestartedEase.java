package motionlab.lessons.spring;

import motionlab.kit.race.Mover;
import motionlab.math.EasedMove;
import motionlab.math.TimedMove.Move;

/**
 * An exact ease in and out, for comparison. It has no velocity to keep, so each new target starts
 * it from rest.
 */
final class RestartedEase implements Mover {
  private final double duration;
  private Move move;

  RestartedEase(double from, double target, double duration) {
    this.duration = duration;
    move = new Move(from, from, target, 0);
  }

  @Override
  public double position() {
    return move.position();
  }

  @Override
  public void advance(double dtSeconds) {
    move = EasedMove.corrected(move, move.target(), duration, dtSeconds);
  }

  @Override
  public Mover headingFor(double target) {
    return new RestartedEase(position(), target, duration);
  }
}
