package motionlab.render;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import motionlab.picture.Dash;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import org.joml.Vector2d;

/** Knows where a chart's curves and labels are, and which places are clear of them. */
final class LabelPlacer {
  private static final double CELL_POINTS = 2;

  /** Half a line's width, and a little air. */
  private static final double CLEARANCE_POINTS = 2;

  /** A label may reach so far over the plot's top, where there is no axis. */
  private static final double HEADROOM_POINTS = 11;

  private static final short EMPTY = 0;
  private static final short NO_ONE_CURVE = -1;

  private final Plot plot;
  private final Rect area;
  private final int columns;
  private final int rows;

  /** For each cell, the number from 1 of the one curve that crosses it. */
  private final short[] owners;

  private final BitSet visible = new BitSet();
  private final List<Rect> taken = new ArrayList<>();

  LabelPlacer(Plot plot, List<CurveGroup> curves) {
    this.plot = plot;
    area = plot.area();
    columns = (int) (area.width() / CELL_POINTS) + 1;
    rows = (int) (area.height() / CELL_POINTS) + 1;
    owners = new short[columns * rows];
    for (int curve = 0; curve < curves.size(); curve++) {
      for (Series series : curves.get(curve).members()) {
        trace(series, (short) (curve + 1));
      }
    }
  }

  /** Whether any of a curve lies within the axes. */
  boolean shows(int curve) {
    return visible.get(curve + 1);
  }

  void take(Rect box) {
    taken.add(box);
  }

  /** Keeps labels off a straight line that is no curve. */
  void avoid(double x0, double y0, double x1, double y1) {
    cross(x0, y0, x1, y1, NO_ONE_CURVE);
  }

  /** The box, moved by as little as brings it within the axes. */
  Rect inside(Rect box) {
    return new Rect(
        Math.max(area.x() + 2, Math.min(area.right() - box.width(), box.x())),
        Math.max(area.y() - HEADROOM_POINTS, Math.min(area.bottom() - box.height() - 2, box.y())),
        box.width(),
        box.height());
  }

  /** Whether a box covers no curve, line, axis or other label. */
  boolean isClear(Rect box) {
    return box.right() <= area.right() + 0.01
        && box.bottom() < area.bottom()
        && taken.stream().noneMatch(box::overlaps)
        && holdsOnly(box.inset(-CLEARANCE_POINTS), EMPTY);
  }

  /** Whether no other curve comes within a distance of a box. */
  boolean isAloneNear(int curve, Rect box, double distance) {
    return holdsOnly(box.inset(-distance), (short) (curve + 1));
  }

  /** Whether a line crosses no curve, line or label, from so far along it. */
  boolean isClear(Vector2d from, Vector2d to, double skipped) {
    double length = from.distance(to);
    Vector2d at = new Vector2d();
    for (double along = skipped; along < length; along += 1) {
      from.lerp(to, along / length, at);
      if (!holdsOnly(new Rect(at.x - 1, at.y - 1, 2, 2), EMPTY)
          || (along > skipped + 4 && taken.stream().anyMatch(box -> box.contains(at.x, at.y)))) {
        return false;
      }
    }
    return true;
  }

  private boolean holdsOnly(Rect box, short owner) {
    int first = Math.max(0, column(box.x()));
    int last = Math.min(columns - 1, column(box.right()));
    for (int row = Math.max(0, row(box.y())); row <= Math.min(rows - 1, row(box.bottom())); row++) {
      for (int cell = row * columns + first; cell <= row * columns + last; cell++) {
        if (owners[cell] != EMPTY && owners[cell] != owner) {
          return false;
        }
      }
    }
    return true;
  }

  private void trace(Series series, short owner) {
    for (int i = 0; i < series.xs().length; i++) {
      boolean joined =
          series.dash() != Dash.NONE
              && i + 1 < series.xs().length
              && !Double.isNaN(series.ys()[i + 1]);
      int next = joined ? i + 1 : i;
      cross(
          plot.pointX(series.xs()[i]),
          plot.pointY(series.ys()[i]),
          plot.pointX(series.xs()[next]),
          plot.pointY(series.ys()[next]),
          owner);
    }
  }

  private void cross(double x0, double y0, double x1, double y1, short owner) {
    // Only the part between the plot's top and bottom: a curve that blows up has far ends.
    double toTop = (area.y() - 1 - y0) / (y1 - y0);
    double toBottom = (area.bottom() + 1 - y0) / (y1 - y0);
    double from = Math.max(0, Math.min(toTop, toBottom));
    double to = Math.min(1, Math.max(toTop, toBottom));
    double length = (to - from) * (Math.abs(x1 - x0) + Math.abs(y1 - y0));
    int steps = 1 + (int) Math.min(4 * (columns + rows), length);
    for (int step = 0; from <= to && step <= steps; step++) {
      double share = from + (to - from) * step / steps;
      int column = column(x0 + (x1 - x0) * share);
      int row = Math.max(0, Math.min(rows - 1, row(y0 + (y1 - y0) * share)));
      if (column >= 0 && column < columns) {
        int cell = row * columns + column;
        owners[cell] = owners[cell] == EMPTY || owners[cell] == owner ? owner : NO_ONE_CURVE;
        visible.set(Math.max(0, owner));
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
