package motionlab.lessons.easeinout;

import java.util.List;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Racer;
import motionlab.kit.race.TimedMover;
import motionlab.kit.race.TimedRace;
import motionlab.math.Countdown;
import motionlab.math.EasedMove;
import motionlab.picture.Working;

/** The arithmetic of the two eased methods. */
final class EaseMover extends TimedMover<EasedMove.Frame, EasedMove.Ease> {
  private final EasedMove move;

  EaseMover(Racer racer, EasedMove move) {
    super(racer, move);
    this.move = move;
  }

  @Override
  public Mover headingFor(double goal) {
    return new EaseMover(racer, new EasedMove(position(), goal, move.seconds(), move.math()));
  }

  @Override
  protected Working correctedWorking(Terms terms, EasedMove.Ease ease, double elapsedSeconds) {
    String parabola = ease.progress() < 0.5 ? "2u²" : "1 − 2(1 − u)²";
    return racer.working(
        "u = min(1, {0} / {1}) = {2};   {3} = {4};   x = {5} + ({6} − {5})·{4} = {7}",
        elapsedSeconds,
        terms.time(),
        ease.progress(),
        parabola,
        ease.covered(),
        terms.from(),
        terms.goal(),
        terms.result());
  }

  @Override
  protected List<Working> classicWorkings(
      Terms terms, EasedMove.Frame before, EasedMove.Frame frame, double dtSeconds) {
    if (before.countdown().isOver()) {
      return List.of(
          racer.working(EaseInOutLesson.TEXT.get("working.over"), terms.result(), terms.goal()));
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
            terms.goal(),
            terms.from(),
            terms.time(),
            frame.acceleration(),
            before.velocity(),
            braking ? "−" : "+",
            dtSeconds,
            frame.velocity()),
        racer.working(
            "x = {0} + {1}·{2} = {3}",
            before.position(), frame.velocity(), dtSeconds, terms.result()));
  }
}
