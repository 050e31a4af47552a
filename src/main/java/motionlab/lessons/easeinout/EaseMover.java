package motionlab.lessons.easeinout;

import java.util.List;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.TimedMover;
import motionlab.math.EasedMove;
import motionlab.math.TimedMove.Countdown;
import motionlab.math.TimedMove.Move;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** The two eased methods, and their arithmetic. */
final class EaseMover extends TimedMover {
  EaseMover(Method method, Settings settings, double from, double target) {
    super(method, settings, from, target);
  }

  @Override
  public Mover headingFor(double newTarget) {
    return new EaseMover(method, settings, position(), newTarget);
  }

  @Override
  protected Countdown classic(Countdown last, double dtSeconds) {
    return inFloats
        ? EasedMove.classicInFloats(last, from, target, duration, dtSeconds)
        : EasedMove.classic(last, from, target, duration, dtSeconds);
  }

  @Override
  protected Move corrected(Move last, double dtSeconds) {
    return EasedMove.corrected(last, target, duration, dtSeconds);
  }

  @Override
  protected Working classicFormula(Countdown before, Countdown after, double dtSeconds) {
    return method.working(
        dtSeconds == 0
            ? "v ← v ± {2}·dt;   x ← x + v·dt"
            : "v ← {0} {1} {2}·{3} = {4};   x ← {5} + {4}·{3} = {6}",
        Decimal.rounded(before.velocity(), 1),
        brakes(before, after) ? "−" : "+",
        Decimal.rounded(EasedMove.acceleration(from, target, duration), 1),
        dtSeconds,
        Decimal.rounded(after.velocity(), 1),
        method.briefTerm(before.position()),
        method.briefTerm(after.position()));
  }

  private boolean brakes(Countdown before, Countdown after) {
    return (after.velocity() - before.velocity()) * (target - from) < 0;
  }

  @Override
  protected Working correctedWorking(Terms terms, double elapsedSeconds, double progress) {
    return method.working(
        "u = min(1, {0} / {1}) = {2};   {3} = {4};   x = {5} + ({6} − {5})·{4} = {7}",
        elapsedSeconds,
        terms.time(),
        progress,
        progress < 0.5 ? "2u²" : "1 − 2(1 − u)²",
        EasedMove.covered(progress),
        terms.from(),
        terms.target(),
        terms.result());
  }

  @Override
  protected List<Working> classicWorkings(
      Terms terms, Countdown before, Countdown after, double dtSeconds) {
    double acceleration = EasedMove.acceleration(from, target, duration);
    boolean brakes = brakes(before, after);
    return List.of(
        remainingWorking(
            after, EaseInOutLesson.TEXT.get(brakes ? "working.brakes" : "working.speeds-up")),
        method.working(
            "a = ({0} − {1}) / ({2}²/4) = {3};   v = {4} {5} {3}·{6} = {7}",
            terms.target(),
            terms.from(),
            terms.time(),
            acceleration,
            before.velocity(),
            brakes ? "−" : "+",
            dtSeconds,
            after.velocity()),
        method.working(
            "x = {0} + {1}·{2} = {3}",
            before.position(), after.velocity(), dtSeconds, terms.result()));
  }
}
