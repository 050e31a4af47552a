package motionlab.exercise;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import motionlab.lesson.Lesson;
import motionlab.picture.Chart;
import motionlab.picture.Series;
import motionlab.settings.Settings;
import motionlab.slide.Pin;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.BadInput;
import motionlab.text.Decimal;

/**
 * One guided step: a setup, a prediction to make while the result is hidden, and the explanation.
 *
 * @param comparison settings whose curves are pinned beside the step's own
 * @param question Markdown
 * @param explanation Markdown
 * @param claims comparisons of model figures that a choice rests on, for a test to check
 */
public record Step(
    String title,
    Settings settings,
    Optional<Settings> comparison,
    String chartId,
    double atSeconds,
    String question,
    Prediction prediction,
    String explanation,
    List<String> claims) {
  public Slide slide(Lesson lesson) {
    return Slide.fresh(lesson)
        .with(settings)
        .charting(chartId)
        .at(atSeconds)
        .withPins(comparison.map(other -> new Pin(other, atSeconds)).stream().toList());
  }

  public Restrictions restrictions() {
    return Restrictions.predicting(prediction instanceof Sketch);
  }

  /** Everything shows, and the student's sketch stays beside it. */
  public static Restrictions revealing(List<Series> sketches) {
    return Restrictions.NONE.overlaid(
        sketches.stream()
            .map(sketch -> sketch.labelled(Verdict.TEXT.get("steps.your-sketch")))
            .toList());
  }

  /**
   * Marks whichever of the three the step asked for. Throws {@link BadInput} for typed text that is
   * no number.
   *
   * @param option the index of the chosen option, or −1
   */
  public Verdict mark(
      Lesson lesson, int option, String typed, List<Series> sketches, Locale locale) {
    if (prediction instanceof Choice choice) {
      return verdict(
          option >= 0, option == choice.rightIndex(), choice.options().get(choice.rightIndex()));
    }
    if (prediction instanceof Guess guess) {
      boolean right =
          !typed.isBlank()
              && Math.abs(Verdict.parse(typed, guess.unit(), guess.value(), locale) - guess.value())
                  <= guess.tolerance();
      return verdict(
          !typed.isBlank(), right, Decimal.withUnit(Decimal.exact(guess.value()), guess.unit()));
    }
    if (sketches.isEmpty()) {
      return Verdict.NONE;
    }
    boolean close =
        ((Sketch) prediction).resembles(sketches.get(0), SlideRun.of(slide(lesson)).chart());
    return new Verdict(Verdict.TEXT.get(close ? "steps.sketch-close" : "steps.sketch-far"), close);
  }

  private static Verdict verdict(boolean tried, boolean right, String answer) {
    return new Verdict(
        Verdict.TEXT.get(right ? "steps.right" : tried ? "steps.wrong" : "steps.skipped", answer),
        right || !tried);
  }

  /** How the student predicts. */
  public sealed interface Prediction {}

  /** Pick one option. */
  public record Choice(List<String> options, int rightIndex) implements Prediction {}

  /** Type a number. The unit is empty for a pure one. */
  public record Guess(double value, double tolerance, String unit) implements Prediction {}

  /** Draw a series of the chart. */
  public record Sketch(String seriesId) implements Prediction {
    private static final double CLOSE_FRACTION_OF_AXIS = 0.08;

    /** Whether the drawing covers half the chart and stays near the curve, on average. */
    public boolean resembles(Series drawing, Chart chart) {
      double[] xs = drawing.xs();
      if (xs.length < 2 || xs[xs.length - 1] - xs[0] < chart.x().length() / 2) {
        return false;
      }
      Series curve = chart.series(seriesId);
      double gap =
          IntStream.range(0, xs.length)
              .mapToDouble(i -> Math.abs(drawing.ys()[i] - curve.valueAt(xs[i])))
              .filter(Double::isFinite)
              .average()
              .orElse(Double.POSITIVE_INFINITY);
      return gap <= CLOSE_FRACTION_OF_AXIS * chart.y().length();
    }
  }
}
