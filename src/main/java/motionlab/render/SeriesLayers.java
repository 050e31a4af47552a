package motionlab.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;

/**
 * Turns a chart's series into JFreeChart datasets and legend entries, thinned to what can be seen.
 */
record SeriesLayers(Chart chart, Rect area, PaintStyle style, String litSeriesId) {
  private static final double LARGEST_DOT = 3.6;
  private static final int PROBES = 24;

  /** Dots closer than this, in points, would only thicken their line. */
  private static final double CLOSEST_DOTS = 1.5;

  void addTo(XYPlot plot) {
    LegendItemCollection legend = new LegendItemCollection();
    chart.series().stream()
        .filter(series -> !series.label().isEmpty())
        .map(this::legendItem)
        .forEach(legend::add);
    plot.setFixedLegendItems(legend);
    List<Series> backToFront = new ArrayList<>(chart.series());
    backToFront.sort(
        Comparator.comparing(this::isLit).thenComparing(Series::role, Comparator.reverseOrder()));
    int layer = 0;
    for (Series series : backToFront) {
      int[] outline = outline(series);
      double[] floor = series.floor();
      if (floor != null) {
        DefaultIntervalXYDataset band = new DefaultIntervalXYDataset();
        double[] xs = pick(series.xs(), outline);
        double[] ys = pick(series.ys(), outline);
        band.addSeries(series.id(), new double[][] {xs, xs, xs, ys, pick(floor, outline), ys});
        DeviationRenderer renderer = new DeviationRenderer(false, false);
        renderer.setSeriesFillPaint(0, colour(series));
        renderer.setAlpha(0.45f);
        plot.setDataset(layer, band);
        plot.setRenderer(layer++, renderer);
      }
      if (series.dash() != Dash.NONE) {
        plot.setDataset(layer, dataset(series, outline));
        plot.setRenderer(layer++, lineRenderer(series));
      }
      if (hasDots(series)) {
        plot.setDataset(layer, dataset(series, separateDots(series)));
        plot.setRenderer(
            layer++,
            dotRenderer(
                series,
                Math.max(
                    series.dash() == Dash.NONE ? 2.2 : 1.8,
                    Math.min(LARGEST_DOT, 0.4 * spacing(series)))));
      }
    }
  }

  private double spacing(Series series) {
    return area.width() / Math.max(1, series.xs().length);
  }

  private boolean hasDots(Series series) {
    return series.marker() != Marker.NONE
        && (series.dash() == Dash.NONE || spacing(series) >= CLOSEST_DOTS);
  }

  private XYLineAndShapeRenderer lineRenderer(Series series) {
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
    renderer.setDrawSeriesLineAsPath(true);
    renderer.setSeriesPaint(0, colour(series));
    renderer.setSeriesStroke(0, stroke(series));
    return renderer;
  }

  private XYLineAndShapeRenderer dotRenderer(Series series, double radius) {
    boolean hollow = series.marker().hollow();
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
    renderer.setSeriesPaint(0, colour(series));
    renderer.setSeriesShape(
        0, Strokes.marker(series.marker(), 0, 0, hollow ? 1.15 * radius : radius));
    renderer.setSeriesShapesFilled(0, !hollow);
    renderer.setDrawOutlines(hollow);
    renderer.setSeriesOutlineStroke(0, Strokes.stroke(1.3, Dash.SOLID));
    return renderer;
  }

  private LegendItem legendItem(Series series) {
    boolean band = series.floor() != null;
    boolean hollow = series.marker().hollow();
    Color colour = style.colour(series.colour());
    Shape shape =
        band ? new Rectangle2D.Double(-14, 0, 28, 7) : Strokes.marker(series.marker(), 0, 0, 4);
    return new LegendItem(
        series.label(),
        null,
        null,
        null,
        band || hasDots(series),
        shape,
        band || !hollow,
        band ? style.colour(series.colour().faded(0.45)) : colour,
        hollow && !band,
        colour,
        Strokes.stroke(1.3, Dash.SOLID),
        series.dash() != Dash.NONE,
        new Line2D.Double(-14, 0, 14, 0),
        stroke(series),
        colour);
  }

  private boolean isLit(Series series) {
    return !litSeriesId.isEmpty() && series.id().equals(litSeriesId);
  }

  private Color colour(Series series) {
    boolean dimmed = !isLit(series) && chart.series().stream().anyMatch(this::isLit);
    return style.colour(dimmed ? series.colour().faded(0.25) : series.colour());
  }

  private BasicStroke stroke(Series series) {
    double width =
        switch (series.role()) {
          case MAIN -> 2;
          case DETAIL -> 1.3;
          case GHOST -> 2.5;
          case GUIDE -> 7;
        };
    return Strokes.stroke(
        width * style.lineWeight() * (isLit(series) ? 1.6 : isCovered(series) ? 2.4 : 1),
        series.dash());
  }

  /**
   * Whether a later curve of another colour lies on a solid one throughout, so that it needs to be
   * wider to show.
   */
  private boolean isCovered(Series series) {
    double near = chart.y().length() / area.height();
    return chart.overTime()
        && series.dash() == Dash.SOLID
        && isPlainLine(series)
        && chart.series().stream()
            .dropWhile(other -> !other.equals(series))
            .filter(other -> isPlainLine(other) && !other.colour().equals(series.colour()))
            .anyMatch(
                other ->
                    IntStream.range(0, PROBES)
                        .map(probe -> probe * (series.xs().length - 1) / (PROBES - 1))
                        .allMatch(
                            i -> Math.abs(other.valueAt(series.xs()[i]) - series.ys()[i]) < near));
  }

  private static boolean isPlainLine(Series series) {
    return series.role() == Series.Role.MAIN
        && series.dash() != Dash.NONE
        && series.floor() == null
        && series.xs().length > 0;
  }

  private XYDataset dataset(Series series, int[] indices) {
    // A point far outside is pulled in, or a dashed line to it would have millions of dashes.
    double margin = 50 * chart.y().length();
    double[] ys =
        Arrays.stream(pick(series.ys(), indices))
            .map(y -> Math.max(chart.y().min() - margin, Math.min(chart.y().max() + margin, y)))
            .toArray();
    DefaultXYDataset dataset = new DefaultXYDataset();
    dataset.addSeries(series.id(), new double[][] {pick(series.xs(), indices), ys});
    return dataset;
  }

  /** Of each run of points within half a point of width: the ends, the lowest and the highest. */
  private int[] outline(Series series) {
    double[] xs = series.xs();
    double[] ys = series.ys();
    double column = chart.x().length() / area.width() / 2;
    IntStream.Builder kept = IntStream.builder();
    int first = 0;
    while (first < xs.length) {
      int low = first;
      int high = first;
      int next = first + 1;
      for (;
          next < xs.length
              && Math.abs(xs[next] - xs[first]) < column
              && Double.isNaN(ys[next]) == Double.isNaN(ys[first]);
          next++) {
        low = ys[next] < ys[low] ? next : low;
        high = ys[next] > ys[high] ? next : high;
      }
      int previous = -1;
      for (int index : new int[] {first, Math.min(low, high), Math.max(low, high), next - 1}) {
        if (index != previous) {
          kept.add(index);
        }
        previous = index;
      }
      first = next;
    }
    return kept.build().toArray();
  }

  /** Leaves out the dots that would land on an earlier one. */
  private int[] separateDots(Series series) {
    Plot plot = new Plot(chart, area);
    Set<Long> taken = new HashSet<>();
    return IntStream.range(0, series.xs().length)
        .filter(
            i ->
                plot.shows(series.xs()[i], series.ys()[i])
                    && taken.add(
                        Math.round(plot.pointX(series.xs()[i]) / CLOSEST_DOTS) * 100_000
                            + Math.round(plot.pointY(series.ys()[i]) / CLOSEST_DOTS)))
        .toArray();
  }

  private static double[] pick(double[] values, int[] indices) {
    return Arrays.stream(indices).mapToDouble(i -> values[i]).toArray();
  }
}
