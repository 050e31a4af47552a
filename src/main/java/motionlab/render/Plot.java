package motionlab.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.Series;

/**
 * A chart as it was laid out: converts between its values and points of the picture.
 *
 * @param callouts the boxes that name its discoveries
 */
public record Plot(Chart chart, Rect area, List<Rect> callouts) {
  Plot(Chart chart, Rect area) {
    this(chart, area, List.of());
  }

  /** The top and bottom of each piece of the playhead's line, which passes behind the callouts. */
  public List<double[]> playheadPieces(double seconds) {
    List<double[]> pieces = new ArrayList<>();
    double top = area.y();
    for (Rect box :
        callouts.stream()
            .filter(one -> one.contains(pointX(seconds), one.y()))
            .sorted(Comparator.comparingDouble(Rect::y))
            .toList()) {
      if (box.y() > top) {
        pieces.add(new double[] {top, box.y()});
      }
      top = Math.max(top, box.bottom());
    }
    pieces.add(new double[] {top, area.bottom()});
    return pieces;
  }

  public double pointX(double x) {
    return area.x() + (x - chart.x().min()) / chart.x().length() * area.width();
  }

  public double pointY(double y) {
    return area.bottom() - (y - chart.y().min()) / chart.y().length() * area.height();
  }

  public double valueX(double pointX) {
    return chart.x().min() + (pointX - area.x()) / area.width() * chart.x().length();
  }

  public double valueY(double pointY) {
    return chart.y().min() + (area.bottom() - pointY) / area.height() * chart.y().length();
  }

  public boolean shows(double x, double y) {
    return area.inset(-0.5).contains(pointX(x), pointY(y));
  }

  /** A dot on each main series, at its last point by that time. */
  public List<Figure.Dot> dotsAt(double seconds) {
    List<Figure.Dot> dots = new ArrayList<>();
    for (Series series : chart.series()) {
      int index = series.indexAt(seconds);
      if (series.role() == Series.Role.MAIN
          && series.floor() == null
          && series.xs().length > 0
          && shows(series.xs()[index], series.ys()[index])) {
        dots.add(
            new Figure.Dot(
                pointX(series.xs()[index]),
                pointY(series.ys()[index]),
                5.5,
                Marker.CIRCLE,
                series.colour()));
      }
    }
    return dots;
  }

  /** Nothing, unless the chart is over time. */
  public List<Figure> playhead(double seconds) {
    if (!chart.overTime()) {
      return List.of();
    }
    List<Figure> figures = new ArrayList<>();
    playheadPieces(seconds)
        .forEach(
            piece ->
                figures.add(
                    Figure.line(
                        pointX(seconds),
                        piece[0],
                        pointX(seconds),
                        piece[1],
                        Colour.TEXT.faded(0.7),
                        1.25,
                        Dash.SOLID)));
    figures.addAll(dotsAt(seconds));
    return figures;
  }
}
