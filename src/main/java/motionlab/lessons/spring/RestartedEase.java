package motionlab.lessons.spring;

import java.util.List;
import motionlab.kit.race.Mover;
import motionlab.math.EasedMove;
import motionlab.picture.Working;

/**
 * An exact ease in and out, for comparison. It has no velocity to keep, so each new goal starts it
 * from rest.
 */
final class RestartedEase implements Mover {
  private final EasedMove move;
  private double position;

  RestartedEase(EasedMove move) {
    this.move = move;
    position = move.from();
  }

  @Override
  public double position() {
    return position;
  }

  @Override
  public void advance(double elapsedSeconds, double dtSeconds) {
    position = move.corrected(elapsedSeconds).position();
  }

  @Override
  public Mover headingFor(double goal) {
    return new RestartedEase(new EasedMove(position, goal, move.seconds(), move.math()));
  }

  /** It is only drawn on a chart. */
  @Override
  public List<Working> workings() {
    return List.of();
  }
}
