package motionlab.exercise;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import motionlab.picture.Chart;
import motionlab.picture.Series;
import motionlab.settings.Settings;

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
