package motionlab.lessons.linear;

import java.util.List;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Racer;
import motionlab.kit.race.TimedMover;
import motionlab.kit.race.TimedRace;
import motionlab.math.LinearMove;
import motionlab.picture.Working;

/** The arithmetic of the two linear methods. */
final class LinearMover extends TimedMover<LinearMove.Frame, LinearMove.Lerp> {
  private final LinearMove move;

  LinearMover(Racer racer, LinearMove move) {
    super(racer, move);
    this.move = move;
  }

  @Override
  public Mover headingFor(double goal) {
    return new LinearMover(racer, new LinearMove(position(), goal, move.seconds(), move.math()));
  }

  @Override
  protected Working correctedWorking(Terms terms, LinearMove.Lerp lerp, double elapsedSeconds) {
    return racer.working(
        "u = min(1, {0} / {1}) = {2};   x = {3} + ({4} − {3})·{2} = {5}",
        elapsedSeconds, terms.time(), lerp.progress(), terms.from(), terms.goal(), terms.result());
  }

  @Override
  protected List<Working> classicWorkings(
      Terms terms, LinearMove.Frame before, LinearMove.Frame frame, double dtSeconds) {
    if (before.countdown().isOver()) {
      return List.of(
          racer.working(LinearLesson.TEXT.get("working.over"), terms.result(), terms.goal()));
    }
    return List.of(
        racer.working(
            "v = ({0} − {1}) / {2} = {3};   x = {4} + {3}·{5} = {6}",
            terms.goal(),
            terms.from(),
            terms.time(),
            frame.velocity(),
            before.position(),
            dtSeconds,
            terms.result()),
        TimedRace.countdownWorking(
            LinearLesson.TEXT,
            frame.countdown(),
            frame.countdown().isOver() ? "verdict.last" : "verdict.more"));
  }
}
