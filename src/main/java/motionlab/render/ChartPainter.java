package motionlab.render;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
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
  private static final double TITLE_ROOM = 22;
  private static final double BOTTOM_ROOM = 44;
  private static final double TOP_ROOM = 12;
  private static final double RIGHT_ROOM = 16;

  private ChartPainter() {}

  /**
   * @param hiddenIds the series of which only the names are drawn
   * @param litSeriesId the series to bring forward; empty for none
   */
  static Plot paint(
      Graphics2D graphics,
      Chart chart,
      Set<String> hiddenIds,
      Rect area,
      PaintStyle style,
      String litSeriesId) {
    NumberAxis x = axis(chart.x(), area.width() / 80, style);
    NumberAxis y = axis(chart.y(), area.height() / 50, style);
    // Worked out here and not by JFreeChart, since the names are placed before anything is drawn.
    double left = TITLE_ROOM + widestNumber(y) + 16;
    Rect whole =
        new Rect(
            area.x() + left,
            area.y() + TOP_ROOM,
            Math.max(1, area.width() - left - RIGHT_ROOM),
            Math.max(1, area.height() - TOP_ROOM - BOTTOM_ROOM));
    List<CurveGroup> all = curves(new Plot(chart, whole), style);
    CurveNames names = new CurveNames(all, hiddenIds, whole);
    double rowsHeight = names.rowsHeight(area.width() - 16);
    Plot plot =
        new Plot(
            chart.without(hiddenIds),
            new Rect(
                whole.x(), whole.y(), whole.width(), Math.max(1, whole.height() - rowsHeight)));

    XYPlot drawn = grid(x, y, left, style);
    new SeriesLayers(plot, drawn, style, litSeriesId)
        .add(
            all.stream()
                .map(
                    curve ->
                        new CurveGroup(
                            curve.members().stream()
                                .filter(series -> !hiddenIds.contains(series.id()))
                                .toList()))
                .filter(curve -> !curve.members().isEmpty())
                .toList());
    if (style.theme() == Theme.PRINT) {
      BlackAndWhite.hatchBands(graphics, plot, style);
    }
    drawn.draw(
        graphics,
        new Rectangle2D.Double(
            area.x(), whole.y(), left + whole.width(), plot.area().height() + BOTTOM_ROOM),
        null,
        null,
        null);

    LabelPlacer placer = new LabelPlacer(plot, all);
    Callouts callouts = new Callouts(plot, placer);
    names.place(
        plot,
        placer,
        new Rect(area.x() + 8, area.bottom() - rowsHeight, area.width() - 16, rowsHeight));
    FigurePainter.paint(graphics, names.figures(), area, style);
    FigurePainter.paint(graphics, callouts.figures(), area, style);
    return new Plot(
        plot.chart(),
        plot.area(),
        Stream.concat(
                callouts.boxes().stream(),
                names.names().stream()
                    .map(Plot.Name::area)
                    .filter(box -> box.y() < plot.area().bottom()))
            .toList(),
        names.names());
  }

  /** The first of 1, 2 and 5 times a power of ten that is at least so large. */
  public static double roundStep(double smallest) {
    return new NumberTickUnitSource().getCeilingTickUnit(smallest).getSize();
  }

  private static List<CurveGroup> curves(Plot plot, PaintStyle style) {
    List<CurveGroup> curves = new ArrayList<>();
    for (CurveGroup curve : CurveGroup.of(plot)) {
      curves.add(
          style.theme() == Theme.PRINT
              ? BlackAndWhite.restyled(
                  curve,
                  (int)
                      curves.stream()
                          .filter(earlier -> earlier.lead().role() == Series.Role.MAIN)
                          .count())
              : curve);
    }
    return curves;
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
    NumberAxis drawn = new NumberAxis(axis.title());
    drawn.setRange(axis.min(), axis.max());
    drawn.setTickUnit(
        new NumberTickUnit(roundStep(axis.length() / Math.max(5, mostTicks))) {
          @Override
          public String valueToString(double value) {
            return Decimal.typeset(Decimal.rounded(value, 9));
          }
        });
    drawn.setLabelFont(Fonts.of(axis.title(), TEXT_SIZE, false));
    drawn.setLabelPaint(style.colour(Colour.TEXT));
    drawn.setLabelInsets(new RectangleInsets(0, 2, 2, 2));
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
