package motionlab.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import motionlab.math.Tolerance;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Series;

/**
 * Series that lie on one another, and so are drawn and named once.
 *
 * @param members the one with the most points first
 */
record CurveGroup(List<Series> members) {
  private static final int PROBES = 200;

  /** Lines closer than this, in points, look like one. */
  private static final double NEAR_POINTS = 1.5;

  static List<CurveGroup> of(Plot plot) {
    List<List<Series>> groups = new ArrayList<>();
    for (Series series : plot.chart().series()) {
      groups.stream()
          .filter(group -> group.stream().anyMatch(other -> coincide(series, other, plot)))
          .findFirst()
          .ifPresentOrElse(
              group -> group.add(series), () -> groups.add(new ArrayList<>(List.of(series))));
    }
    return groups.stream()
        .map(
            group ->
                new CurveGroup(
                    group.stream()
                        .sorted(Comparator.comparingInt(series -> -series.xs().length))
                        .toList()))
        .toList();
  }

  Series lead() {
    return members.get(0);
  }

  Dash dash() {
    return members.stream().allMatch(series -> series.dash() == lead().dash())
        ? lead().dash()
        : Dash.SOLID;
  }

  /** A second colour that lies on the curve. It is drawn as dashes over the first. */
  Optional<Colour> secondColour() {
    return members.stream()
        .map(Series::colour)
        .filter(colour -> !colour.equals(lead().colour()))
        .findFirst();
  }

  private static boolean coincide(Series one, Series other, Plot plot) {
    if (!plot.chart().overTime() || !isPlainLine(one) || !isPlainLine(other)) {
      return false;
    }
    double near = NEAR_POINTS * plot.chart().y().length() / plot.area().height();
    boolean oneOnOther = liesOn(one, other, near);
    boolean otherOnOne = liesOn(other, one, near);
    // Samples lie on the wave that they alias, too. Only a shared name says that they are one
    // curve.
    boolean sameName = !one.label().isEmpty() && one.label().equals(other.label());
    return sameName ? (oneOnOther || otherOnOne) : (oneOnOther && otherOnOne);
  }

  /** Whether two members are the same but for rounding, and not merely too near to tell apart. */
  static boolean areEqual(Series denser, Series sparser) {
    return liesOn(sparser, denser, Tolerance.ROUNDING);
  }

  private static boolean liesOn(Series points, Series line, double near) {
    int last = points.xs().length - 1;
    int probes = Math.min(PROBES, last);
    return IntStream.rangeClosed(0, probes)
        .map(probe -> (int) ((long) probe * last / probes))
        .allMatch(
            i -> {
              double y = line.valueAt(points.xs()[i]);
              return Double.isNaN(points.ys()[i])
                  ? Double.isNaN(y)
                  : Math.abs(y - points.ys()[i]) < near;
            });
  }

  private static boolean isPlainLine(Series series) {
    return series.role() == Series.Role.MAIN
        && series.dash() != Dash.NONE
        && series.floor() == null
        && series.xs().length > 1;
  }
}
