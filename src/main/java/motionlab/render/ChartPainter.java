package motionlab.render;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.text.Decimal;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.plot.DatasetRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;

/** Draws a chart with JFreeChart. The window and every export format share this one drawing. */
public final class ChartPainter {
  private static final double TEXT_SIZE = 13;

  private ChartPainter() {}

  /** Brings the series {@code litSeriesId} forward, if there is one. */
  public static Plot paint(
      Graphics2D graphics, Chart chart, Rect area, PaintStyle style, String litSeriesId) {
    XYPlot plot =
        new XYPlot(
            null,
            axis(chart.x(), area.width() / 70, style),
            axis(chart.y(), area.height() / 45, style),
            null);
    plot.setBackgroundPaint(null);
    plot.setOutlineVisible(false);
    plot.setInsets(new RectangleInsets(10, 2, 0, 16));
    plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
    plot.setDomainGridlinePaint(style.colour(Colour.GRID));
    plot.setRangeGridlinePaint(style.colour(Colour.GRID));
    plot.setDomainGridlineStroke(Strokes.stroke(1, Dash.SOLID));
    plot.setRangeGridlineStroke(Strokes.stroke(1, Dash.SOLID));
    plot.setDatasetRenderingOrder(DatasetRenderingOrder.FORWARD);
    new SeriesLayers(chart, area, style, litSeriesId).addTo(plot);

    JFreeChart drawing = new JFreeChart(null, null, plot, false);
    drawing.setBackgroundPaint(null);
    drawing.setRenderingHints(Strokes.SMOOTH);
    drawing.addLegend(legend(plot, chart, style));
    ChartRenderingInfo layout = new ChartRenderingInfo(null);
    drawing.draw(
        graphics, new Rectangle2D.Double(area.x(), area.y(), area.width(), area.height()), layout);

    Rectangle2D data = layout.getPlotInfo().getDataArea();
    Plot placed =
        new Plot(
            chart,
            new Rect(
                data.getX(),
                data.getY(),
                Math.max(1, data.getWidth()),
                Math.max(1, data.getHeight())));
    List<Figure> marks = new Callouts(placed).figures();
    FigurePainter.paint(graphics, marks, area, style);
    return new Plot(
        chart,
        placed.area(),
        marks.stream()
            .flatMap(
                mark -> mark instanceof Figure.Box box ? Stream.of(box.area()) : Stream.empty())
            .toList());
  }

  private static NumberAxis axis(Axis axis, double mostTicks, PaintStyle style) {
    NumberAxis drawn = new NumberAxis(axis.title());
    drawn.setRange(axis.min(), axis.max());
    drawn.setTickUnit(tickUnit(axis.length() / Math.max(3, mostTicks)));
    drawn.setLabelFont(Fonts.of(axis.title(), TEXT_SIZE, true));
    drawn.setLabelPaint(style.colour(Colour.TEXT));
    drawn.setLabelInsets(new RectangleInsets(2, 2, 2, 2));
    drawn.setTickLabelFont(Fonts.of("", TEXT_SIZE, false));
    drawn.setTickLabelPaint(style.colour(Colour.MUTED));
    drawn.setTickLabelInsets(new RectangleInsets(4, 10, 4, 4));
    drawn.setAxisLinePaint(style.colour(Colour.MUTED));
    drawn.setAxisLineStroke(Strokes.stroke(1, Dash.SOLID));
    drawn.setTickMarksVisible(false);
    drawn.setTickLabelsVisible(axis.numbered());
    return drawn;
  }

  /** The first of 1, 2 and 5 times a power of ten that is wide enough. */
  private static NumberTickUnit tickUnit(double narrowest) {
    double power = Math.pow(10, Math.floor(Math.log10(narrowest)));
    double size =
        DoubleStream.of(1, 2, 5)
            .map(factor -> factor * power)
            .filter(step -> step >= narrowest)
            .findFirst()
            .orElse(10 * power);
    return new NumberTickUnit(size) {
      @Override
      public String valueToString(double value) {
        return Decimal.typeset(Decimal.rounded(value, 9));
      }
    };
  }

  private static LegendTitle legend(XYPlot plot, Chart chart, PaintStyle style) {
    LegendTitle legend = new LegendTitle(plot);
    legend.setPosition(RectangleEdge.BOTTOM);
    legend.setBackgroundPaint(null);
    legend.setItemFont(
        Fonts.of(
            chart.series().stream().map(Series::label).collect(Collectors.joining()),
            TEXT_SIZE,
            false));
    legend.setItemPaint(style.colour(Colour.TEXT));
    legend.setItemLabelPadding(new RectangleInsets(1, 3, 1, 10));
    legend.setMargin(0, 4, 4, 0);
    return legend;
  }
}
