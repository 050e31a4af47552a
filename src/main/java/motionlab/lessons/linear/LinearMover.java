package motionlab.lessons.linear;

import java.util.List;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.TimedMover;
import motionlab.kit.race.TimedRace;
import motionlab.math.LinearMove;
import motionlab.math.TimedMove.Countdown;
import motionlab.math.TimedMove.Move;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** The two linear methods, and their arithmetic. */
final class LinearMover extends TimedMover {
  LinearMover(Method method, Settings settings, double from, double target) {
    super(method, settings, from, target);
  }

  @Override
  public Mover headingFor(double newTarget) {
    return new LinearMover(method, settings, position(), newTarget);
  }

  @Override
  protected Countdown classic(Countdown last, double dtSeconds) {
    return inFloats
        ? LinearMove.classicInFloats(last, from, target, duration, dtSeconds)
        : LinearMove.classic(last, from, target, duration, dtSeconds);
  }

  @Override
  protected Move corrected(Move last, double dtSeconds) {
    return LinearMove.corrected(last, target, duration, dtSeconds);
  }

  @Override
  protected Working classicFormula(Countdown before, Countdown after, double dtSeconds) {
    return method.working(
        dtSeconds == 0
            ? "x ← x + v·dt,   v = ({4} − {5}) / {6}"
            : "x ← x + v·dt = {0} + {1}·{2} = {3}",
        method.briefTerm(before.position()),
        Decimal.rounded(after.velocity(), 2),
        dtSeconds,
        method.briefTerm(after.position()),
        RaceLesson.TO.term(target),
        RaceLesson.FROM.term(from),
        TimedRace.TIME.term(duration));
  }

  @Override
  protected Working correctedWorking(Terms terms, double elapsedSeconds, double progress) {
    return method.working(
        "u = min(1, {0} / {1}) = {2};   x = {3} + ({4} − {3})·{2} = {5}",
        elapsedSeconds, terms.time(), progress, terms.from(), terms.target(), terms.result());
  }

  @Override
  protected List<Working> classicWorkings(
      Terms terms, Countdown before, Countdown after, double dtSeconds) {
    return List.of(
        method.working(
            "v = ({0} − {1}) / {2} = {3};   x = {4} + {3}·{5} = {6}",
            terms.target(),
            terms.from(),
            terms.time(),
            after.velocity(),
            before.position(),
            dtSeconds,
            terms.result()),
        remainingWorking(after, LinearLesson.TEXT.get("working.more")));
  }
}
