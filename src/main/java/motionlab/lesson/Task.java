package motionlab.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import motionlab.picture.Chart;
import motionlab.picture.Series;
import motionlab.settings.NumberParameter;
import motionlab.settings.Parameter;
import motionlab.settings.Settings;

/** One exercise. It is marked by its result, so any valid answer passes. */
public sealed interface Task {
  String prompt();

  Settings start();

  String chartId();

  /** Change what is free until the run does what the target shows. */
  sealed interface Match extends Task {
    Series target();

    List<? extends Parameter<?>> free();

    /** One way to do it. */
    Settings solution();

    /** How far a run is from the target, in the chart's unit. */
    double error(Run attempt);

    /** The largest error that passes. */
    double tolerance();

    List<Hint> hints();

    /** The first hint that fits a failed attempt. */
    default Optional<String> hintFor(Settings attempt) {
      return hints().stream().filter(hint -> hint.fits().test(attempt)).map(Hint::text).findFirst();
    }
  }

  /**
   * Move the free sliders until a series of the chart lies on the target.
   *
   * @param solution one way to do it, on the sliders' steps
   * @param tolerance the largest gap that passes, in the chart's unit
   */
  record Tune(
      String prompt,
      Settings start,
      String chartId,
      String seriesId,
      Series target,
      List<NumberParameter> free,
      Settings solution,
      double tolerance,
      List<Hint> hints)
      implements Match {
    @Override
    public double error(Run attempt) {
      return error(attempt.chart(chartId, 0));
    }

    /**
     * The largest gap between the series and the target's points; infinite where the series has
     * none.
     */
    public double error(Chart chart) {
      Series attempt = chart.series(seriesId);
      double worst = 0;
      for (int i = 0; i < target.xs().length; i++) {
        double gap = Math.abs(attempt.valueAt(target.xs()[i]) - target.value(i));
        worst = Math.max(worst, Double.isNaN(gap) ? Double.POSITIVE_INFINITY : gap);
      }
      return worst;
    }
  }

  /** Change the code until it does what the target shows, however it is written. */
  record Rewrite(
      String prompt,
      Settings start,
      String chartId,
      Series target,
      List<Parameter<?>> free,
      Settings solution,
      ToDoubleFunction<Run> measure,
      double tolerance,
      List<Hint> hints)
      implements Match {
    @Override
    public double error(Run attempt) {
      return measure.applyAsDouble(attempt);
    }
  }

  /** What to say about a common mistake with the sliders or the code. */
  record Hint(Predicate<Settings> fits, String text) {}

  /**
   * Work out some numbers while the results are hidden. Solving it shows them at that time.
   *
   * @param hint how to begin, without the answer
   * @param workedAnswer the whole solution with this task's numbers, shown to those who have
   *     another seed
   */
  record Answer(
      String prompt,
      Settings start,
      String chartId,
      double atSeconds,
      List<Blank> blanks,
      String hint,
      String workedAnswer)
      implements Task {}

  /** A number to fill in. The unit is empty for a pure number. */
  record Blank(String label, String unit, double value, double tolerance, List<Mistake> mistakes) {

    public boolean accepts(double answer) {
      return Math.abs(answer - value) <= tolerance;
    }

    public Optional<String> hintFor(double answer) {
      return mistakes.stream()
          .filter(mistake -> Math.abs(answer - mistake.value()) <= tolerance)
          .map(Mistake::hint)
          .findFirst();
    }
  }

  /** The number that a common mistake leads to, and what to say about it. */
  record Mistake(double value, String hint) {}
}
