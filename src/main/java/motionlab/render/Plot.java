package motionlab.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
 * @param chart without the curves that are switched off
 * @param labels the names and callouts on the plot, which the playhead passes behind
 * @param leaders x0, y0, x1, y1 of each line from a ring to its callout
 */
public record Plot(
    Chart chart,
    Rect area,
    List<Rect> labels,
    List<Name> names,
    List<double[]> leaders,
    double legendHeight) {
  /** Where a curve's name stands, and the series that a click on it switches. */
  public record Name(Rect area, Set<String> seriesIds) {}

  Plot(Chart chart, Rect area) {
    this(chart, area, List.of(), List.of(), List.of(), 0);
  }

  public Optional<Name> nameAt(double x, double y) {
    return names.stream().filter(name -> name.area().contains(x, y)).findFirst();
  }

  /** The top and bottom of each piece of the playhead's line. */
  private List<double[]> playheadPieces(double seconds) {
    List<double[]> pieces = new ArrayList<>();
    double top = area.y();
    for (Rect box :
        labels.stream()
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
  private List<Figure.Dot> dotsAt(double seconds) {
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
                6,
                Marker.CIRCLE,
                series.colour()));
      }
    }
    return dots;
  }

  /** Nothing, unless the chart is over time. */
  List<Figure> playhead(double seconds) {
    if (!chart.overTime() || seconds > chart.x().max()) {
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
    List<Figure.Dot> dots = dotsAt(seconds);
    dots.forEach(
        dot ->
            figures.add(
                new Figure.Dot(
                    dot.x(), dot.y(), dot.radius() + 1.5, Marker.CIRCLE, Colour.BACKGROUND)));
    figures.addAll(dots);
    return figures;
  }
}
