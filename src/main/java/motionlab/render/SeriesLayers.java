package motionlab.render;

import java.awt.BasicStroke;
import java.awt.Color;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.AbstractXYItemRenderer;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.renderer.xy.SamplingXYLineRenderer;
import org.jfree.chart.renderer.xy.XYItemRenderer;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.data.xy.DefaultIntervalXYDataset;
import org.jfree.data.xy.DefaultXYDataset;
import org.jfree.data.xy.XYDataset;

/** Turns a chart's curves into JFreeChart datasets and renderers. */
final class SeriesLayers {
  private static final double LARGEST_DOT = 3.6;

  /** Dots closer than this, in points, would only thicken their line. */
  private static final double CLOSEST_DOTS = 4;

  /** A line with more points than this for each point of width is thinned. */
  private static final double DENSEST_LINE = 3;

  private final Plot plot;
  private final XYPlot target;
  private final PaintStyle style;
  private final String litSeriesId;
  private int layers;

  SeriesLayers(Plot plot, XYPlot target, PaintStyle style, String litSeriesId) {
    this.plot = plot;
    this.target = target;
    this.style = style;
    this.litSeriesId = litSeriesId;
  }

  static double width(Series series) {
    return switch (series.role()) {
      case MAIN, GHOST -> 2.75;
      case DETAIL -> 1.4;
      case GUIDE -> 7;
    };
  }

  static boolean hasDots(CurveGroup curve, Plot plot) {
    Series series = curve.lead();
    return series.marker() != Marker.NONE
        && (series.dash() == Dash.NONE
            || (spacing(series, plot) >= CLOSEST_DOTS && curve.members().size() == 1));
  }

  private static double spacing(Series series, Plot plot) {
    return plot.area().width() / Math.max(1, series.xs().length);
  }

  void add(List<CurveGroup> curves) {
    boolean anyLit = curves.stream().anyMatch(this::isLit);
    curves.stream()
        .sorted(
            Comparator.comparing(this::isLit)
                .thenComparing(curve -> curve.lead().role(), Comparator.reverseOrder()))
        .forEach(curve -> add(curve, anyLit && !isLit(curve)));
  }

  private boolean isLit(CurveGroup curve) {
    return !litSeriesId.isEmpty()
        && curve.members().stream().anyMatch(series -> series.id().equals(litSeriesId));
  }

  private void add(CurveGroup curve, boolean dimmed) {
    Series series = curve.lead();
    Function<Colour, Color> paint = colour -> style.colour(dimmed ? colour.faded(0.25) : colour);
    double[] floor = series.floor();
    if (floor != null && style.theme() != Theme.PRINT) {
      DefaultIntervalXYDataset band = new DefaultIntervalXYDataset();
      band.addSeries(
          series.id(),
          new double[][] {series.xs(), series.xs(), series.xs(), series.ys(), floor, series.ys()});
      DeviationRenderer renderer = new DeviationRenderer(false, false);
      renderer.setSeriesFillPaint(0, paint.apply(series.colour()));
      renderer.setAlpha(0.45f);
      addLayer(band, renderer);
    }
    double width =
        width(series)
            * style.lineWeight()
            * (isLit(curve) ? 1.6 : curve.secondColour().isPresent() ? 1.3 : 1);
    if (series.dash() != Dash.NONE) {
      addLine(series, paint.apply(series.colour()), Strokes.stroke(width, curve.dash()));
    }
    curve
        .secondColour()
        .ifPresent(
            second -> addLine(series, paint.apply(second), Strokes.stroke(width, Dash.DASHED)));
    if (hasDots(curve, plot)) {
      addDots(
          series,
          paint.apply(series.colour()),
          Math.max(2.2, Math.min(LARGEST_DOT, 0.4 * spacing(series, plot))));
    }
  }

  private void addLine(Series series, Color colour, BasicStroke stroke) {
    XYLineAndShapeRenderer whole = new XYLineAndShapeRenderer(true, false);
    whole.setDrawSeriesLineAsPath(true);
    AbstractXYItemRenderer renderer =
        plot.chart().overTime() && series.xs().length > DENSEST_LINE * plot.area().width()
            ? new SamplingXYLineRenderer()
            : whole;
    renderer.setSeriesPaint(0, colour);
    renderer.setSeriesStroke(0, stroke);
    // A point far outside is pulled in, or a dashed line to it would have millions of dashes.
    Axis y = plot.chart().y();
    double margin = 50 * y.length();
    addLayer(
        dataset(
            series.xs(),
            Arrays.stream(series.ys())
                .map(value -> Math.max(y.min() - margin, Math.min(y.max() + margin, value)))
                .toArray()),
        renderer);
  }

  /** JFreeChart thins no dots, so those that would land on an earlier one are left out here. */
  private void addDots(Series series, Color colour, double radius) {
    Set<Long> taken = new HashSet<>();
    int[] kept =
        IntStream.range(0, series.xs().length)
            .filter(
                i ->
                    plot.shows(series.xs()[i], series.ys()[i])
                        && taken.add(
                            Math.round(plot.pointX(series.xs()[i]) / 1.5) * 100_000
                                + Math.round(plot.pointY(series.ys()[i]) / 1.5)))
            .toArray();
    boolean hollow = series.marker().hollow();
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
    renderer.setSeriesPaint(0, colour);
    renderer.setSeriesShape(
        0, Strokes.marker(series.marker(), 0, 0, hollow ? 1.15 * radius : radius));
    renderer.setSeriesShapesFilled(0, !hollow);
    renderer.setDrawOutlines(hollow);
    renderer.setSeriesOutlineStroke(0, Strokes.stroke(1.3, Dash.SOLID));
    addLayer(
        dataset(
            Arrays.stream(kept).mapToDouble(i -> series.xs()[i]).toArray(),
            Arrays.stream(kept).mapToDouble(i -> series.ys()[i]).toArray()),
        renderer);
  }

  private static XYDataset dataset(double[] xs, double[] ys) {
    DefaultXYDataset dataset = new DefaultXYDataset();
    dataset.addSeries("", new double[][] {xs, ys});
    return dataset;
  }

  private void addLayer(XYDataset dataset, XYItemRenderer renderer) {
    target.setDataset(layers, dataset);
    target.setRenderer(layers++, renderer, false);
  }
}
