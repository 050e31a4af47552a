package motionlab.picture;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;

/** A labelled range. The unit is empty for a pure number. */
public record Axis(String label, String unit, double min, double max, boolean numbered) {
  private static final double MARGIN = 0.08;

  public Axis {
    if (!(min < max) || !Double.isFinite(max - min)) {
      throw new IllegalArgumentException(label + " runs from " + min + " to " + max);
    }
  }

  public Axis(String label, String unit, double min, double max) {
    this(label, unit, min, max, true);
  }

  /** With no numbers, which could give an answer away. */
  public Axis unnumbered() {
    return new Axis(label, unit, min, max, false);
  }

  /** Holds every y of the series and the given values, with a margin. */
  public static Axis covering(String label, String unit, List<Series> series, double... values) {
    DoubleSummaryStatistics all =
        DoubleStream.concat(
                Arrays.stream(values),
                series.stream().flatMapToDouble(one -> Arrays.stream(one.ys())))
            .filter(Double::isFinite)
            .summaryStatistics();
    double low = all.getCount() == 0 ? 0 : all.getMin();
    double high = all.getCount() == 0 ? 0 : all.getMax();
    // Rounding noise on a level line is not worth an axis of its own.
    double size = Math.max(1, Math.abs(high));
    double margin = high - low < 1e-6 * size ? Math.max(1, size * MARGIN) : (high - low) * MARGIN;
    return new Axis(label, unit, low - margin, high + margin);
  }

  /** This axis, lengthened where need be to hold the series too. */
  public Axis including(List<Series> series) {
    boolean fits =
        series.stream()
            .flatMapToDouble(one -> Arrays.stream(one.ys()))
            .noneMatch(y -> y < min || y > max);
    if (fits) {
      return this;
    }
    return and(covering(label, unit, series));
  }

  public Axis between(double newMin, double newMax) {
    return new Axis(label, unit, newMin, newMax, numbered);
  }

  /** The shortest that holds both. */
  public Axis and(Axis other) {
    return between(Math.min(min, other.min), Math.max(max, other.max));
  }

  public boolean holds(double value) {
    return value >= min && value <= max;
  }

  public String title() {
    return unit.isEmpty() ? label : label + " (" + unit + ")";
  }

  public double length() {
    return max - min;
  }
}
