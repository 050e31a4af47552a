package motionlab.lessons.linear;

import java.util.List;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.Racer;
import motionlab.kit.race.TimedRace;
import motionlab.math.LinearMove;
import motionlab.picture.Working;

/** Steps one of the two linear methods, and keeps its last frame's numbers to show. */
final class LinearMover implements Mover {
  private final Racer racer;
  private final LinearMove move;
  private LinearMove.Frame before;
  private LinearMove.Frame frame;
  private LinearMove.Lerp lerp;
  private double seconds;
  private double dt;

  LinearMover(Racer racer, LinearMove move) {
    this.racer = racer;
    this.move = move;
    frame = move.start();
    before = frame;
    lerp = move.corrected(0);
  }

  @Override
  public double position() {
    return racer == Racer.CLASSIC ? frame.position() : lerp.position();
  }

  @Override
  public void advance(double elapsedSeconds, double dtSeconds) {
    seconds = elapsedSeconds;
    dt = dtSeconds;
    if (racer == Racer.CLASSIC) {
      before = frame;
      frame = move.classic(before, elapsedSeconds, dtSeconds);
    } else {
      lerp = move.corrected(elapsedSeconds);
    }
  }

  @Override
  public Mover headingFor(double goal) {
    return new LinearMover(racer, new LinearMove(position(), goal, move.seconds(), move.math()));
  }

  @Override
  public List<Working> workings() {
    Working.Term from = RaceLesson.FROM.term(move.from());
    Working.Term goal = RaceLesson.TO.term(move.goal());
    Working.Term time = TimedRace.TIME.term(move.seconds());
    Working.Term result = racer.term(position());
    if (racer == Racer.CORRECTED) {
      return List.of(
          racer.working(
              "u = min(1, {0} / {1}) = {2};   x = {3} + ({4} − {3})·{2} = {5}",
              seconds, time, lerp.progress(), from, goal, result));
    }
    if (before.countdown().isOver()) {
      return List.of(racer.working(LinearLesson.TEXT.get("working.over"), result, goal));
    }
    return List.of(
        racer.working(
            "v = ({0} − {1}) / {2} = {3};   x = {4} + {3}·{5} = {6}",
            goal, from, time, frame.velocity(), before.position(), dt, result),
        TimedRace.countdownWorking(
            LinearLesson.TEXT,
            frame.countdown(),
            frame.countdown().isOver() ? "verdict.last" : "verdict.more"));
  }
}
