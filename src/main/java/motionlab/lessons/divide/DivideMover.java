package motionlab.lessons.divide;

import java.util.List;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.math.WeightedAverage;
import motionlab.picture.Working;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** Steps one of the two averaging methods, and keeps its last frame's numbers to show. */
final class DivideMover implements Mover {
  private final Method method;
  private final Settings settings;
  private final double target;
  private final double weight;
  private final double decayRate;
  private final boolean inFloats;
  private double before;
  private double position;
  private double dt;

  DivideMover(Method method, Settings settings, double from, double target) {
    this.method = method;
    this.settings = settings;
    this.target = target;
    weight = settings.get(DivideLesson.WEIGHT);
    decayRate = WeightedAverage.decayRate(weight, settings.get(DivideLesson.TUNED_FPS));
    inFloats = method == Method.CLASSIC && settings.get(RaceLesson.FLOAT32);
    position = inFloats ? (float) from : from;
  }

  @Override
  public double position() {
    return position;
  }

  @Override
  public void advance(double dtSeconds) {
    before = position;
    dt = dtSeconds;
    if (method == Method.CORRECTED) {
      position = WeightedAverage.corrected(before, target, decayRate, dtSeconds);
    } else if (inFloats) {
      position = WeightedAverage.classicInFloats(before, target, weight);
    } else {
      position = WeightedAverage.classic(before, target, weight);
    }
  }

  @Override
  public Mover headingFor(double newTarget) {
    return new DivideMover(method, settings, position, newTarget);
  }

  @Override
  public Working formula() {
    return method.working(
        dt == 0 ? "x ← (x·{1} + {2}) / {3}" : "x ← ({0}·{1} + {2}) / {3} = {4}",
        method.briefTerm(before),
        DivideLesson.WEIGHT.term(weight - 1),
        RaceLesson.TO.term(target),
        DivideLesson.WEIGHT.term(weight),
        method.briefTerm(position));
  }

  @Override
  public List<Working> workings() {
    Working.Term weightTerm = DivideLesson.WEIGHT.term(weight);
    Working.Term targetTerm = RaceLesson.TO.term(target);
    Working.Term result = method.term(position);
    if (method == Method.CLASSIC) {
      return List.of(
          method.working(
              "x = ({0}·({1} − 1) + {2}) / {1} = {3} / {1} = {4}   {5}",
              before,
              weightTerm,
              targetTerm,
              position * weight,
              result,
              position == before ? DivideLesson.TEXT.get("working.done") : ""));
    }
    double share = WeightedAverage.share(decayRate, dt);
    Working.Term k = Working.Term.plain(weight == 1 ? "∞" : Decimal.rounded(decayRate, 4));
    return List.of(
        method.working(
            "k = −{0}·ln(1 − 1/{1}) = {2};   1 − exp(−{2}·{3}) = {4}",
            settings.term(DivideLesson.TUNED_FPS), weightTerm, k, dt, share),
        method.working("x = {0} + ({1} − {0})·{2} = {3}", before, targetTerm, share, result));
  }
}
