package motionlab.lessons.divide;

import java.util.List;
import motionlab.kit.race.Bits;
import motionlab.kit.race.Mover;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.Racer;
import motionlab.math.Precision;
import motionlab.math.WeightedAverage;
import motionlab.picture.Working;
import motionlab.settings.Settings;

/** Steps one of the two averaging methods, and keeps its last frame's numbers to show. */
final class DivideMover implements Mover {
  private final Racer racer;
  private final Settings settings;
  private final double from;
  private final double goal;
  private final double weight;
  private final double tunedFps;
  private final Precision precision;
  private double before;
  private double seconds;
  private WeightedAverage.Average average;
  private WeightedAverage.Decay decay;

  DivideMover(Racer racer, Settings settings, double from, double goal) {
    this.racer = racer;
    this.settings = settings;
    this.from = from;
    this.goal = goal;
    weight = settings.get(DivideLesson.WEIGHT);
    tunedFps = settings.get(DivideLesson.TUNED_FPS);
    precision = Bits.of(settings).precision();
    average = new WeightedAverage.Average(0, precision.round(from));
    decay = new WeightedAverage.Decay(0, 1, from);
  }

  @Override
  public double position() {
    return racer == Racer.CLASSIC ? average.position() : decay.position();
  }

  @Override
  public void advance(double elapsedSeconds, double dtSeconds) {
    before = position();
    seconds = elapsedSeconds;
    if (racer == Racer.CLASSIC) {
      average = WeightedAverage.classic(before, goal, weight, precision);
    } else {
      decay = WeightedAverage.corrected(from, goal, weight, tunedFps, elapsedSeconds);
    }
  }

  @Override
  public Mover headingFor(double newGoal) {
    return new DivideMover(racer, settings, position(), newGoal);
  }

  @Override
  public List<Working> workings() {
    Working.Term weightTerm = DivideLesson.WEIGHT.term(weight);
    Working.Term goalTerm = RaceLesson.TO.term(goal);
    Working.Term result = racer.term(position());
    if (racer == Racer.CLASSIC) {
      return List.of(
          racer.working(
              "x = ({0}·({1} − 1) + {2}) / {1} = {3} / {1} = {4}   {5}",
              before,
              weightTerm,
              goalTerm,
              average.sum(),
              result,
              position() == before ? DivideLesson.TEXT.get("working.done") : ""));
    }
    return List.of(
        racer.working(
            DivideLesson.TEXT.get("working.left"),
            seconds,
            DivideLesson.TUNED_FPS.term(tunedFps),
            decay.tunedFrames(),
            weightTerm,
            decay.partLeft()),
        racer.working(
            "x = {0} + ({1} − {0})·{2} = {3}",
            goalTerm, RaceLesson.FROM.term(from), decay.partLeft(), result));
  }
}
