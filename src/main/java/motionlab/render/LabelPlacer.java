package motionlab.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import motionlab.picture.Dash;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Knows where a chart's curves and labels are, and finds the next label a clear place. */
final class LabelPlacer {
  private static final double CELL_POINTS = 4;
  private static final int MOST_SEGMENTS = 1500;
  private static final double OVERLAP_COST = 500;

  private final Plot plot;
  private final Rect area;
  private final int columns;
  private final int rows;

  /** For each cell, a bit for each curve that crosses it. */
  private final int[] crossings;

  private final List<Rect> taken = new ArrayList<>();

  /**
   * Where a label's centre might go, and what speaks against that. A label far from its subject
   * points at it.
   */
  record Spot(double x, double y, double cost, @Nullable Vector2d pointingAt) {
    Spot(double x, double y, double cost) {
      this(x, y, cost, null);
    }
  }

  /** The room that a label got, and the line that points from it, if any. */
  record Place(Rect box, Optional<double[]> pointer) {}

  LabelPlacer(Plot plot, List<CurveGroup> curves) {
    this.plot = plot;
    area = plot.area();
    columns = (int) (area.width() / CELL_POINTS) + 1;
    rows = (int) (area.height() / CELL_POINTS) + 1;
    crossings = new int[columns * rows];
    for (int curve = 0; curve < curves.size(); curve++) {
      trace(curves.get(curve).lead(), 1 << curve);
    }
  }

  void reserve(double x, double y, double radius) {
    taken.add(new Rect(x - radius, y - radius, 2 * radius, 2 * radius));
  }

  /** Keeps labels off a straight line that is no curve. */
  void avoid(double x0, double y0, double x1, double y1) {
    cross(x0, y0, x1, y1, Integer.MIN_VALUE);
  }

  /** How many cells of a box are crossed by a curve other than this one. */
  int crowding(Rect box, int ownCurve) {
    return count(box, ~(1 << ownCurve) & Integer.MAX_VALUE);
  }

  /** Takes the cheapest of the spots. Each is first slid into the plot. */
  Place place(List<Spot> spots, double width, double height) {
    Rect best = new Rect(area.x(), area.y(), width, height);
    Vector2d subject = null;
    double least = Double.POSITIVE_INFINITY;
    for (Spot spot : spots) {
      Rect box =
          new Rect(
              Math.max(area.x() + 2, Math.min(area.right() - width + 6, spot.x() - width / 2)),
              Math.max(area.y() - 11, Math.min(area.bottom() - height - 1, spot.y() - height / 2)),
              width,
              height);
      double cost =
          spot.cost() + 0.4 * Math.hypot(box.centreX() - spot.x(), box.centreY() - spot.y());
      if (cost < least) {
        cost +=
            count(box.inset(1), -1)
                + OVERLAP_COST * taken.stream().filter(other -> overlap(box, other)).count();
      }
      if (cost < least && spot.pointingAt() != null) {
        cost += crossed(pointer(box, spot.pointingAt()));
      }
      if (cost < least) {
        least = cost;
        best = box;
        subject = spot.pointingAt();
      }
    }
    taken.add(best);
    Optional<double[]> pointer =
        subject == null ? Optional.empty() : Optional.of(pointer(best, subject));
    pointer.ifPresent(line -> avoid(line[0], line[1], line[2], line[3]));
    return new Place(best, pointer);
  }

  /** From the subject to the nearest point of the box. */
  private static double[] pointer(Rect box, Vector2d subject) {
    return new double[] {
      subject.x,
      subject.y,
      Math.max(box.x() + 3, Math.min(box.right() - 3, subject.x)),
      Math.max(box.y(), Math.min(box.bottom(), subject.y))
    };
  }

  /** What a pointer runs over, once it has left its subject. */
  private double crossed(double[] line) {
    double length = Math.hypot(line[2] - line[0], line[3] - line[1]);
    double cost = 0;
    for (double along = 10; along < length; along += CELL_POINTS) {
      Rect spot =
          new Rect(
              line[0] + (line[2] - line[0]) * along / length,
              line[1] + (line[3] - line[1]) * along / length,
              0,
              0);
      cost +=
          2.0 * count(spot, -1)
              + 10.0
                  * taken.stream()
                      .filter(other -> other.inset(-1).contains(spot.x(), spot.y()))
                      .count();
    }
    return cost;
  }

  private static boolean overlap(Rect one, Rect other) {
    return one.x() < other.right() + 2
        && other.x() < one.right() + 2
        && one.y() < other.bottom()
        && other.y() < one.bottom();
  }

  private int count(Rect box, int curveBits) {
    int count = 0;
    for (int row = Math.max(0, row(box.y())); row <= Math.min(rows - 1, row(box.bottom())); row++) {
      for (int column = Math.max(0, column(box.x()));
          column <= Math.min(columns - 1, column(box.right()));
          column++) {
        count += (crossings[row * columns + column] & curveBits) == 0 ? 0 : 1;
      }
    }
    return count;
  }

  private void trace(Series series, int bit) {
    int stride = 1 + series.xs().length / MOST_SEGMENTS;
    for (int i = 0; i < series.xs().length; i += stride) {
      int next = series.dash() == Dash.NONE ? i : Math.min(series.xs().length - 1, i + stride);
      cross(
          plot.pointX(series.xs()[i]),
          plot.pointY(series.ys()[i]),
          plot.pointX(series.xs()[next]),
          plot.pointY(series.ys()[next]),
          bit);
    }
  }

  private void cross(double x0, double y0, double x1, double y1, int bit) {
    int steps =
        1
            + (int)
                Math.min(
                    2 * (columns + rows),
                    2 * (Math.abs(x1 - x0) + Math.abs(y1 - y0)) / CELL_POINTS);
    for (int step = 0; step <= steps; step++) {
      double x = x0 + (x1 - x0) * step / steps;
      double y = y0 + (y1 - y0) * step / steps;
      if (area.contains(x, y)) {
        crossings[row(y) * columns + column(x)] |= bit;
      }
    }
  }

  private int column(double x) {
    return (int) Math.floor((x - area.x()) / CELL_POINTS);
  }

  private int row(double y) {
    return (int) Math.floor((y - area.y()) / CELL_POINTS);
  }
}
