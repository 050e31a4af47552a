package motionlab.render;

import java.util.ArrayList;
import java.util.List;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Ink;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.Series;

/** A chart as it was laid out: converts between its values and points of the picture. */
public record Plot(Chart chart, Rect area) {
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
                series.ink()));
      }
    }
    return dots;
  }

  /** Nothing, unless the chart is over time. */
  public List<Figure> playhead(double seconds) {
    if (!chart.overTime()) {
      return List.of();
    }
    List<Figure> figures =
        new ArrayList<>(
            List.of(
                Figure.line(
                    pointX(seconds),
                    area.y(),
                    pointX(seconds),
                    area.bottom(),
                    Ink.TEXT.faded(0.7),
                    1.25,
                    Dash.SOLID)));
    figures.addAll(dotsAt(seconds));
    return figures;
  }
}
