package motionlab.render;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Handle;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.text.Decimal;
import org.joml.Vector2d;

/** Draws a chart's marks and handles. */
final class Callouts {
  /** Right and down, the best liked first. */
  private static final int[][] DIRECTIONS = {
    {1, 1}, {0, 1}, {1, -1}, {0, -1}, {-1, 1}, {-1, -1}, {1, 0}, {-1, 0}
  };

  private static final double RING_RADIUS = 9;

  private final Plot plot;
  private final Rect area;
  private final LabelPlacer placer;
  private final List<Figure> lines = new ArrayList<>();
  private final List<Figure> labels = new ArrayList<>();
  private final List<Rect> boxes = new ArrayList<>();

  Callouts(Plot plot, LabelPlacer placer) {
    this.plot = plot;
    this.area = plot.area();
    this.placer = placer;
    List<Mark> marks = plot.chart().marks();
    plot.chart()
        .handles()
        .forEach(handle -> placer.reserve(plot.pointX(handle.x()), plot.pointY(handle.y()), 10));
    marks.stream().filter(Mark::isPoint).forEach(mark -> placer.reserve(x(mark), y(mark), 10));
    // Discoveries choose their places first.
    marks.stream().filter(Mark::isPoint).forEach(this::addPoint);
    marks.stream().filter(mark -> !mark.isPoint()).forEach(this::addLine);
    plot.chart().handles().stream()
        .filter(handle -> plot.shows(handle.x(), handle.y()))
        .forEach(this::addHandle);
  }

  List<Figure> figures() {
    return Stream.concat(lines.stream(), labels.stream()).toList();
  }

  List<Rect> boxes() {
    return boxes;
  }

  /** A point beyond the axes is marked at the edge where its curve leaves. */
  private double x(Mark mark) {
    return Math.max(area.x(), Math.min(area.right(), plot.pointX(mark.x())));
  }

  private double y(Mark mark) {
    return Math.max(area.y(), Math.min(area.bottom(), plot.pointY(mark.y())));
  }

  private void addPoint(Mark mark) {
    double x = x(mark);
    double y = y(mark);
    lines.add(new Figure.Dot(x, y, RING_RADIUS, Marker.HOLLOW_CIRCLE, mark.colour()));
    if (mark.text().isEmpty()) {
      return;
    }
    Rect size = FigurePainter.extent(label(mark, area).strong());
    List<LabelPlacer.Spot> spots = new ArrayList<>();
    for (double gap : new double[] {16, 36, 64, 100}) {
      for (int[] way : DIRECTIONS) {
        spots.add(
            new LabelPlacer.Spot(
                x + way[0] * (gap + size.width() / 2),
                y + way[1] * (gap + size.height() / 2),
                0.2 * spots.size(),
                new Vector2d(x, y)));
      }
    }
    LabelPlacer.Place place = placer.place(spots, size.width() + 2, size.height() + 2);
    Rect box = place.box();
    double[] pointer = place.pointer().orElseThrow();
    Vector2d edge = new Vector2d(pointer[2], pointer[3]);
    Vector2d ring =
        new Vector2d(edge)
            .sub(x, y)
            .mul(RING_RADIUS / Math.max(RING_RADIUS, edge.distance(x, y)))
            .add(x, y);
    lines.add(Figure.line(ring.x, ring.y, edge.x, edge.y, mark.colour(), 1.5, Dash.SOLID));
    labels.add(new Figure.Box(box, Colour.BACKGROUND, mark.colour(), 5));
    labels.add(label(mark, box).strong());
    boxes.add(box);
  }

  private void addLine(Mark mark) {
    boolean level = Double.isNaN(mark.x());
    double x = level ? area.x() : plot.pointX(mark.x());
    double y = level ? plot.pointY(mark.y()) : area.y();
    if (!area.contains(x, y)) {
      return;
    }
    lines.add(
        Figure.line(
            x,
            y,
            level ? area.right() : x,
            level ? y : area.bottom(),
            mark.colour(),
            1.25,
            Dash.DASHED));
    placer.avoid(x, y, level ? area.right() : x, level ? y : area.bottom());
    if (mark.text().isEmpty()) {
      return;
    }
    Rect size = FigurePainter.extent(label(mark, area));
    List<LabelPlacer.Spot> spots = new ArrayList<>();
    for (double along : new double[] {0, 0.12, 0.3, 1, 0.88, 0.7, 0.5}) {
      for (int side : new int[] {1, -1}) {
        spots.add(
            level
                ? new LabelPlacer.Spot(
                    x + 14 + size.width() / 2 + along * (area.width() - size.width() - 18),
                    y - side * 12,
                    0.2 * spots.size())
                : new LabelPlacer.Spot(
                    x + side * (4 + size.width() / 2),
                    y + 12 + along * (area.height() - 24),
                    0.2 * spots.size()));
      }
    }
    Rect box = placer.place(spots, size.width(), size.height()).box();
    labels.add(label(mark, box).plated());
    boxes.add(box);
  }

  private static Figure.Label label(Mark mark, Rect box) {
    return Figure.Label.at(
            box.centreX(), box.centreY(), Decimal.typeset(mark.text()), mark.colour())
        .centred()
        .sized(14);
  }

  private void addHandle(Handle handle) {
    double x = plot.pointX(handle.x());
    double y = plot.pointY(handle.y());
    labels.add(new Figure.Dot(x, y, 11, Marker.CIRCLE, handle.colour().faded(0.25)));
    labels.add(new Figure.Dot(x, y, 6.5, Marker.CIRCLE, handle.colour()));
    labels.add(new Figure.Dot(x, y, 3, Marker.CIRCLE, Colour.BACKGROUND));
  }
}
