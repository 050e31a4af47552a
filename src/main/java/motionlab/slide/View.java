package motionlab.slide;

import java.util.Locale;
import java.util.Set;
import motionlab.picture.Viewpoint;
import motionlab.text.BadInput;
import motionlab.text.Decimal;
import org.jspecify.annotations.Nullable;

/**
 * How a slide's pictures are looked at.
 *
 * @param hiddenCurves the ids of the series that the user has switched off
 * @param yRange a fixed y axis, so that figures compare; null for one that fits the curves
 */
public record View(
    Viewpoint viewpoint,
    String chartId,
    Layout layout,
    Set<String> hiddenCurves,
    boolean callouts,
    @Nullable Range yRange) {
  /** Which pictures are on the stage. */
  public enum Layout {
    BOTH,
    SCENE,
    CHART
  }

  public record Range(double low, double high) {
    private static final double FURTHEST = 1e12;

    public Range {
      double size = Math.max(Math.abs(low), Math.abs(high));
      if (!(size <= FURTHEST && high - low >= 1e-6 * Math.max(1, size))) {
        throw BadInput.of("y-range");
      }
    }

    /** Reads LOW:HIGH. Blank text is no range. */
    public static @Nullable Range parse(String text, Locale locale) {
      String[] ends = Decimal.plain(text).split(":", -1);
      if (text.isBlank()) {
        return null;
      }
      if (ends.length != 2) {
        throw BadInput.of("y-range");
      }
      return new Range(Decimal.parse(ends[0], locale), Decimal.parse(ends[1], locale));
    }

    public String text() {
      return Decimal.unambiguous(Decimal.exact(low) + ":" + Decimal.exact(high));
    }
  }

  static View of(Viewpoint viewpoint, String chartId, Layout layout) {
    return new View(viewpoint, chartId, layout, Set.of(), true, null);
  }

  View seenFrom(Viewpoint from) {
    return new View(from, chartId, layout, hiddenCurves, callouts, yRange);
  }

  /** A range is in the unit of the chart that it was set for. */
  View charting(String id) {
    return new View(
        viewpoint, id, layout, hiddenCurves, callouts, id.equals(chartId) ? yRange : null);
  }

  View laidOut(Layout newLayout) {
    return new View(viewpoint, chartId, newLayout, hiddenCurves, callouts, yRange);
  }

  View hiding(Set<String> seriesIds) {
    return new View(viewpoint, chartId, layout, Set.copyOf(seriesIds), callouts, yRange);
  }

  public View framed(boolean withCallouts, @Nullable Range range) {
    return new View(viewpoint, chartId, layout, hiddenCurves, withCallouts, range);
  }
}
