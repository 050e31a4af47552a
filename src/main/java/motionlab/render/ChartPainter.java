package motionlab.render;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.math.Tolerance;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.text.Decimal;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.axis.NumberTickUnitSource;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.ui.RectangleInsets;

/** Draws a chart with JFreeChart. The window and every export format share this one drawing. */
public final class ChartPainter {
  private static final double TEXT_SIZE = 14;

  private static final double BOTTOM_ROOM = 44;
  private static final double MOST_FOR_LEGEND = 0.4;
  private static final double TOP_ROOM = 12;
  private static final double RIGHT_ROOM = 16;

  private ChartPainter() {}

  /**
   * How a chart is shown.
   *
   * @param hiddenIds the series of which only the names are drawn
   * @param litSeriesId the series to bring forward; empty for none
   * @param leastLegendHeight keeps the plot as it was in the picture before
   * @param held whether the legend must not grow either, as under the hand; what it has no room for
   *     waits
   */
  record Showing(
      Set<String> hiddenIds, String litSeriesId, double leastLegendHeight, boolean held) {}

  static Plot paint(
      Graphics2D graphics, Chart given, Rect area, PaintStyle style, Showing showing) {
    Set<String> secondRates = secondRates(given);
    Chart chart =
        given.withContent(
            given.series().stream()
                .filter(series -> !isEmptyBand(series))
                .map(
                    series ->
                        series.marker() == Marker.NONE ? series : series.untilItFliesOff(given.y()))
                .map(
                    series ->
                        secondRates.contains(series.id())
                            ? series.coloured(series.colour().towards(Colour.TEXT, 0.5))
                            : series)
                .toList(),
            given.marks());
    // A legend takes room from the plot, which may then have no place for another name.
    double legendHeight = showing.leastLegendHeight();
    double legendTextSize = 13;
    while (true) {
      double height = Math.max(1, area.height() - TOP_ROOM - BOTTOM_ROOM - legendHeight);
      NumberAxis y = axis(chart.y(), Math.min(height / 18, Math.max(5, area.height() / 50)), style);
      Prose yTitle =
          Prose.fit(chart.y().title(), TEXT_SIZE, false, new Rect(0, 0, height + 2 * TOP_ROOM, 32));
      // Worked out here and not by JFreeChart, since the names are placed before anything is drawn.
      double left = yTitle.height() + widestNumber(y) + 19;
      Plot plot =
          new Plot(
              chart.without(showing.hiddenIds()),
              new Rect(
                  area.x() + left,
                  area.y() + TOP_ROOM,
                  Math.max(1, area.width() - left - RIGHT_ROOM),
                  height));
      List<CurveGroup> curves =
          style.theme() == Theme.PRINT
              ? BlackAndWhite.restyled(CurveGroup.of(plot), secondRates)
              : CurveGroup.of(plot);
      Legend legend = new Legend(Math.max(80, area.width() - 16), legendTextSize);
      LabelPlacer placer = new LabelPlacer(plot, curves);
      Callouts callouts = new Callouts(plot, placer, legend);
      CurveNames names = new CurveNames(plot, curves, chart.series(), placer, legend);
      if (legend.height() > MOST_FOR_LEGEND * (area.height() - BOTTOM_ROOM) && legendTextSize > 7) {
        legendTextSize -= 1;
        legendHeight = showing.leastLegendHeight();
        continue;
      }
      if (legend.height() > legendHeight && !showing.held()) {
        legendHeight = legend.height();
        continue;
      }

      XYPlot drawn = grid(axis(chart.x(), Math.max(5, area.width() / 80), style), y, left, style);
      new SeriesLayers(plot, drawn, style, showing.litSeriesId()).add(curves);
      if (style.theme() == Theme.PRINT) {
        BlackAndWhite.hatchBands(graphics, plot, style);
      }
      drawn.draw(
          graphics,
          new Rectangle2D.Double(
              area.x(), plot.area().y(), left + plot.area().width(), height + BOTTOM_ROOM),
          null,
          null,
          null);
      paintTitles(graphics, plot, yTitle, area, style);
      FigurePainter.paint(graphics, names.figures(), area, style);
      FigurePainter.paint(graphics, callouts.figures(), area, style);
      Rect rows =
          new Rect(area.x() + 8, area.bottom() - legendHeight, area.width() - 16, legendHeight);
      return new Plot(
          plot.chart(),
          plot.area(),
          Stream.concat(callouts.boxes().stream(), names.names().stream().map(Plot.Name::area))
              .toList(),
          Stream.concat(names.names().stream(), legend.paint(graphics, rows, style).stream())
              .toList(),
          callouts.leaders(),
          legendHeight);
    }
  }

  /** Not left to JFreeChart, which lets a long one run out of the picture. */
  private static void paintTitles(
      Graphics2D graphics, Plot plot, Prose yTitle, Rect area, PaintStyle style) {
    Rect inner = plot.area();
    Rect below = new Rect(inner.x(), inner.bottom() + 22, inner.width(), 20);
    Prose.fit(plot.chart().x().title(), TEXT_SIZE, false, below)
        .paintCentred(graphics, style.colour(Colour.TEXT), below);
    Graphics2D turned = (Graphics2D) graphics.create();
    turned.translate(area.x() + 2 + yTitle.height() / 2, inner.centreY());
    turned.rotate(-Math.PI / 2);
    yTitle.paintCentred(turned, style.colour(Colour.TEXT), new Rect(0, 0, 0, 0));
    turned.dispose();
  }

  /**
   * The main lines that an earlier one of another name has the colour of. They get another shade.
   */
  private static Set<String> secondRates(Chart chart) {
    Map<Colour, String> firstNames = new HashMap<>();
    return chart.series().stream()
        .filter(
            series ->
                series.role() == Series.Role.MAIN
                    && series.dash() != Dash.NONE
                    && !series.label().isEmpty())
        .filter(
            series ->
                !firstNames
                    .computeIfAbsent(series.colour(), colour -> series.label())
                    .equals(series.label()))
        .map(Series::id)
        .collect(Collectors.toSet());
  }

  private static boolean isEmptyBand(Series series) {
    return series.floor() != null
        && IntStream.range(0, series.xs().length)
            .allMatch(i -> Math.abs(series.value(i)) < Tolerance.ROUNDING);
  }

  /** The first of 1, 2 and 5 times a power of ten that is at least so large. */
  public static double roundStep(double smallest) {
    return new NumberTickUnitSource().getCeilingTickUnit(smallest).getSize();
  }

  private static XYPlot grid(NumberAxis x, NumberAxis y, double left, PaintStyle style) {
    XYPlot plot = new XYPlot(null, x, y, null);
    AxisSpace below = new AxisSpace();
    below.setBottom(BOTTOM_ROOM);
    plot.setFixedDomainAxisSpace(below);
    AxisSpace beside = new AxisSpace();
    beside.setLeft(left);
    plot.setFixedRangeAxisSpace(beside);
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setInsets(RectangleInsets.ZERO_INSETS);
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setDomainGridlinePaint(style.colour(Colour.GRID));
    plot.setRangeGridlinePaint(style.colour(Colour.GRID));
    plot.setDomainGridlineStroke(Strokes.stroke(1, Dash.SOLID));
    plot.setRangeGridlineStroke(Strokes.stroke(1, Dash.SOLID));
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    return plot;
  }

  private static NumberAxis axis(Axis axis, double mostTicks, PaintStyle style) {
    NumberAxis drawn = new NumberAxis(null);
    drawn.setRange(axis.min(), axis.max());
    drawn.setTickUnit(
        new NumberTickUnit(roundStep(axis.length() / Math.max(1, mostTicks))) {
          @Override
          public String valueToString(double value) {
            return Decimal.typeset(Decimal.rounded(value, 9));
          }
        });

    drawn.setTickLabelFont(Fonts.of("", TEXT_SIZE, false));
    drawn.setTickLabelPaint(style.colour(Colour.MUTED));
    drawn.setTickLabelInsets(new RectangleInsets(4, 13, 2, 4));
    drawn.setAxisLinePaint(style.colour(Colour.MUTED));
    drawn.setAxisLineStroke(Strokes.stroke(1, Dash.SOLID));
    drawn.setTickMarksVisible(false);
    drawn.setTickLabelsVisible(axis.numbered());
    return drawn;
  }

  /** Hidden numbers count too, so that the chart stays where it is when they are revealed. */
  private static double widestNumber(NumberAxis axis) {
    double step = axis.getTickUnit().getSize();
    double first = Math.ceil(axis.getLowerBound() / step);
    return IntStream.rangeClosed(0, (int) (Math.floor(axis.getUpperBound() / step) - first))
        .mapToDouble(
            i ->
                Fonts.width(
                    axis.getTickUnit().valueToString((first + i) * step), axis.getTickLabelFont()))
        .max()
        .orElse(0);
  }
}
