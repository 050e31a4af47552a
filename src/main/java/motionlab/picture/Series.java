package motionlab.picture;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import motionlab.math.Tolerance;
import org.jspecify.annotations.Nullable;

/**
 * One curve of a chart. A y of NaN is a gap. Where the x axis is time, the xs ascend.
 *
 * @param label its name on the chart; empty for none
 * @param floor where not null, the area between it and ys is filled
 */
public record Series(
    String id,
    String label,
    double[] xs,
    double[] ys,
    Colour colour,
    Dash dash,
    Marker marker,
    Role role,
    double @Nullable [] floor) {
  /**
   * How much a series stands out. Only MAIN ones are pinned. A GHOST is a pin; a GUIDE is a broad
   * band to aim for.
   */
  public enum Role {
    MAIN,
    DETAIL,
    GHOST,
    GUIDE
  }

  /** A solid line with no dots. */
  public static Series of(String id, String label, double[] xs, double[] ys, Colour colour) {
    return new Series(id, label, xs, ys, colour, Dash.SOLID, Marker.NONE, Role.MAIN, null);
  }

  /** A function, evaluated at evenly spaced xs that include both ends. */
  public static Series sampled(
      String id,
      String label,
      double fromX,
      double toX,
      int intervals,
      DoubleUnaryOperator function,
      Colour colour) {
    double[] xs =
        IntStream.rangeClosed(0, intervals)
            .mapToDouble(i -> fromX + (toX - fromX) * i / intervals)
            .toArray();
    return of(id, label, xs, Arrays.stream(xs).map(function).toArray(), colour);
  }

  /**
   * Without the swings that follow its last point on the axis, which would only be bars across the
   * chart.
   */
  public Series untilItFliesOff(Axis y) {
    int last = ys.length - 1;
    while (last >= 0 && !(ys[last] >= y.min() && ys[last] <= y.max())) {
      last--;
    }
    if (last < 0 || last + 2 >= ys.length) {
      return this;
    }
    double[] kept = ys.clone();
    Arrays.fill(kept, last + 2, kept.length, Double.NaN);
    return new Series(id, label, xs, kept, colour, dash, marker, role, floor);
  }

  public Series styled(Dash newDash, Marker newMarker) {
    return new Series(id, label, xs, ys, colour, newDash, newMarker, role, floor);
  }

  public Series labelled(String newLabel) {
    return new Series(id, newLabel, xs, ys, colour, dash, marker, role, floor);
  }

  public Series coloured(Colour newColour) {
    return new Series(id, label, xs, ys, newColour, dash, marker, role, floor);
  }

  public Series as(Role newRole) {
    return new Series(id, label, xs, ys, colour, dash, marker, newRole, floor);
  }

  public Series filledDownTo(double[] newFloor) {
    return new Series(id, label, xs, ys, colour, dash, marker, role, newFloor);
  }

  /** The last point at or before x, or the first point. */
  public int indexAt(double x) {
    int found = Arrays.binarySearch(xs, x + Tolerance.ROUNDING);
    return Math.max(0, found >= 0 ? found : -found - 2);
  }

  /** What a point stands for: its y, or the thickness of a filled band. */
  public double value(int index) {
    return floor == null ? ys[index] : ys[index] - floor[index];
  }

  /** The value at x along the straight lines between points, level beyond the ends. */
  public double valueAt(double x) {
    int i = indexAt(x);
    if (i + 1 == xs.length || x <= xs[i] + Tolerance.ROUNDING) {
      return value(i);
    }
    return value(i) + (value(i + 1) - value(i)) * (x - xs[i]) / (xs[i + 1] - xs[i]);
  }
}
