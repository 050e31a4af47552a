package motionlab.lessons.easeinout;

import java.util.List;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.Racer;
import motionlab.kit.race.TimedRace;
import motionlab.math.Countdown;
import motionlab.math.EasedMove;
import motionlab.picture.Working;

/** Steps one of the two eased methods, and keeps its last frame's numbers to show. */
final class EaseMover implements Mover {
  private final Racer racer;
  private final EasedMove move;
  private EasedMove.Frame before;
  private EasedMove.Frame frame;
  private EasedMove.Ease ease;
  private double seconds;
  private double dt;

  EaseMover(Racer racer, EasedMove move) {
    this.racer = racer;
    this.move = move;
    frame = move.start();
    before = frame;
    ease = move.corrected(0);
  }

  @Override
  public double position() {
    return racer == Racer.CLASSIC ? frame.position() : ease.position();
  }

  @Override
  public void advance(double elapsedSeconds, double dtSeconds) {
    seconds = elapsedSeconds;
    dt = dtSeconds;
    if (racer == Racer.CLASSIC) {
      before = frame;
      frame = move.classic(before, elapsedSeconds, dtSeconds);
    } else {
      ease = move.corrected(elapsedSeconds);
    }
  }

  @Override
  public Mover headingFor(double goal) {
    return new EaseMover(racer, new EasedMove(position(), goal, move.seconds(), move.math()));
  }

  @Override
  public List<Working> workings() {
    Working.Term from = RaceLesson.FROM.term(move.from());
    Working.Term goal = RaceLesson.TO.term(move.goal());
    Working.Term time = TimedRace.TIME.term(move.seconds());
    Working.Term result = racer.term(position());
    if (racer == Racer.CORRECTED) {
      String parabola = ease.progress() < 0.5 ? "2u²" : "1 − 2(1 − u)²";
      return List.of(
          racer.working(
              "u = min(1, {0} / {1}) = {2};   {3} = {4};   x = {5} + ({6} − {5})·{4} = {7}",
              seconds, time, ease.progress(), parabola, ease.covered(), from, goal, result));
    }
    if (before.countdown().isOver()) {
      return List.of(racer.working(EaseInOutLesson.TEXT.get("working.over"), result, goal));
    }
    Countdown countdown = frame.countdown();
    boolean braking = countdown.isPastHalfway();
    return List.of(
        TimedRace.countdownWorking(
            EaseInOutLesson.TEXT,
            countdown,
            countdown.isOver() ? "verdict.last" : braking ? "verdict.brakes" : "verdict.speeds-up"),
        racer.working(
            "a = ({0} − {1}) / ({2}²/4) = {3};   v = {4} {5} {3}·{6} = {7}",
            goal,
            from,
            time,
            frame.acceleration(),
            before.velocity(),
            braking ? "−" : "+",
            dt,
            frame.velocity()),
        racer.working("x = {0} + {1}·{2} = {3}", before.position(), frame.velocity(), dt, result));
  }
}
