package motionlab.render;

import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Handle;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.text.Decimal;
import org.joml.Vector2d;

/**
 * Draws a chart's marks and handles, and finds each label a place clear of curves and other labels.
 */
final class Callouts {
  private static final int PROBES_PER_SERIES = 150;

  private final Plot plot;
  private final Rect area;
  private final List<Vector2d> occupied = new ArrayList<>();
  private final List<Rectangle2D> placed = new ArrayList<>();

  Callouts(Plot plot) {
    this.plot = plot;
    this.area = plot.area();
  }

  List<Figure> figures() {
    if (!plot.chart().marks().isEmpty()) {
      plot.chart().series().forEach(this::occupy);
    }
    List<Figure> figures = new ArrayList<>();
    List<Figure> labels = new ArrayList<>();
    for (Handle handle : plot.chart().handles()) {
      reserve(handle.x(), handle.y());
    }
    plot.chart().marks().stream()
        .filter(Mark::isPoint)
        .forEach(mark -> reserve(mark.x(), mark.y()));
    // Discoveries choose their places first.
    plot.chart().marks().stream()
        .sorted(Comparator.comparing(mark -> !mark.isPoint()))
        .forEach(mark -> add(mark, figures, labels));
    figures.addAll(labels);
    for (Handle handle : plot.chart().handles()) {
      if (plot.shows(handle.x(), handle.y())) {
        double x = plot.pointX(handle.x());
        double y = plot.pointY(handle.y());
        figures.add(new Figure.Dot(x, y, 11, Marker.CIRCLE, handle.colour().faded(0.25)));
        figures.add(new Figure.Dot(x, y, 6.5, Marker.CIRCLE, handle.colour()));
        figures.add(new Figure.Dot(x, y, 3, Marker.CIRCLE, Colour.BACKGROUND));
      }
    }
    return figures;
  }

  private void reserve(double x, double y) {
    placed.add(new Rectangle2D.Double(plot.pointX(x) - 10, plot.pointY(y) - 10, 20, 20));
  }

  private void add(Mark mark, List<Figure> figures, List<Figure> labels) {
    double x = plot.pointX(mark.x());
    double y = plot.pointY(mark.y());
    List<Vector2d> spots = new ArrayList<>();
    Figure.Label label =
        Figure.Label.at(0, 0, Decimal.typeset(mark.text()), mark.colour()).centred().plated();
    label = mark.isPoint() ? label.strong().sized(14) : label;
    Rect size = FigurePainter.extent(label);
    if (mark.isPoint()) {
      // A point beyond the axes is marked at the edge where its curve leaves.
      x = Math.max(area.x(), Math.min(area.right(), x));
      y = Math.max(area.y(), Math.min(area.bottom(), y));
      for (double gap : new double[] {16, 36, 64, 100}) {
        for (int[] way :
            new int[][] {{1, 1}, {0, 1}, {1, -1}, {0, -1}, {-1, 1}, {-1, -1}, {1, 0}, {-1, 0}}) {
          spots.add(
              new Vector2d(
                  x + way[0] * (gap + size.width() / 2), y + way[1] * (gap + size.height() / 2)));
        }
      }
    } else if (y >= area.y() && y <= area.bottom()) {
      figures.add(Figure.line(area.x(), y, area.right(), y, mark.colour(), 1.25, Dash.DASHED));
      for (double along : new double[] {0, 1, 0.5, 0.25, 0.75}) {
        double spotX =
            area.x() + 14 + size.width() / 2 + along * (area.width() - size.width() - 18);
        spots.addAll(List.of(new Vector2d(spotX, y - 11), new Vector2d(spotX, y + 12)));
      }
    } else if (x >= area.x() && x <= area.right()) {
      figures.add(Figure.line(x, area.y(), x, area.bottom(), mark.colour(), 1.25, Dash.DASHED));
      for (double along : new double[] {0, 1, 0.12, 0.88, 0.3, 0.7, 0.5}) {
        double spotY = area.y() + 12 + along * (area.height() - 24);
        spots.addAll(
            List.of(
                new Vector2d(x + 3 + size.width() / 2, spotY),
                new Vector2d(x - 3 - size.width() / 2, spotY)));
      }
    }
    if (spots.isEmpty() || mark.text().isEmpty()) {
      return;
    }
    Rectangle2D box = best(spots, size, x, y);
    placed.add(box);
    if (mark.isPoint()) {
      Vector2d edge =
          new Vector2d(
              Math.max(box.getMinX(), Math.min(box.getMaxX(), x)),
              Math.max(box.getMinY(), Math.min(box.getMaxY(), y)));
      Vector2d ring =
          new Vector2d(edge).sub(x, y).mul(9 / Math.max(9, edge.distance(x, y))).add(x, y);
      figures.add(Figure.line(ring.x, ring.y, edge.x, edge.y, mark.colour(), 1.5, Dash.SOLID));
      figures.add(new Figure.Dot(x, y, 9, Marker.HOLLOW_CIRCLE, mark.colour()));
      labels.add(
          new Figure.Box(
              new Rect(box.getX() - 1, box.getY() - 1, box.getWidth() + 2, box.getHeight() + 2),
              Colour.BACKGROUND,
              mark.colour(),
              5));
    }
    labels.add(
        new Figure.Label(
            box.getCenterX(),
            box.getCenterY(),
            label.text(),
            label.size(),
            label.colour(),
            0.5,
            label.bold(),
            label.plate()));
  }

  /** Earlier spots win a tie. Each is first slid into the plot. */
  private Rectangle2D best(List<Vector2d> spots, Rect size, double markX, double markY) {
    Rectangle2D best = new Rectangle2D.Double();
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < spots.size(); i++) {
      double left =
          Math.max(
              area.x() + 2,
              Math.min(area.right() - size.width() - 2, spots.get(i).x - size.width() / 2));
      double top =
          Math.max(
              area.y() - 8,
              Math.min(area.bottom() - size.height() - 2, spots.get(i).y - size.height() / 2));
      Rectangle2D box = new Rectangle2D.Double(left, top, size.width(), size.height());
      Rectangle2D padded =
          new Rectangle2D.Double(left - 3, top - 1, size.width() + 6, size.height() + 2);
      double cost =
          0.1 * i
              + 500.0 * placed.stream().filter(padded::intersects).count()
              + occupied.stream().filter(point -> padded.contains(point.x, point.y)).count();
      // A pointer should not cross a curve either. For a line's label, this distance is NaN.
      Line2D pointer = new Line2D.Double(markX, markY, box.getCenterX(), box.getCenterY());
      cost +=
          2.0
              * occupied.stream()
                  .filter(
                      point ->
                          point.distance(markX, markY) > 8
                              && pointer.ptSegDist(point.x, point.y) < 4)
                  .count();
      if (cost < least) {
        least = cost;
        best = box;
      }
    }
    return best;
  }

  private void occupy(Series series) {
    int last = series.xs().length - 1;
    for (int probe = 0; last > 0 && probe < PROBES_PER_SERIES; probe++) {
      double along = (double) probe * last / PROBES_PER_SERIES;
      int i = (int) along;
      occupied.add(point(series, i).lerp(point(series, i + 1), along - i));
    }
  }

  private Vector2d point(Series series, int index) {
    return new Vector2d(plot.pointX(series.xs()[index]), plot.pointY(series.ys()[index]));
  }
}
