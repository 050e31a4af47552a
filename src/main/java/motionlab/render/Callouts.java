package motionlab.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

/**
 * Draws a chart's marks and handles. The words of one that has no clear place go into the legend.
 */
final class Callouts {
  /** Right and down, the best liked first. */
  private static final int[][] DIRECTIONS = {
    {1, 1}, {0, 1}, {1, -1}, {0, -1}, {-1, 1}, {-1, -1}, {1, 0}, {-1, 0}
  };

  /** A ring in the legend is known by its shape. A plain circle is left for the others. */
  private static final List<Marker> RINGS =
      List.of(
          Marker.HOLLOW_SQUARE,
          Marker.HOLLOW_DIAMOND,
          Marker.HOLLOW_TRIANGLE,
          Marker.HOLLOW_CIRCLE);

  private static final List<Dash> RULES =
      List.of(Dash.DASHED, Dash.DOTTED, Dash.DASH_DOT, Dash.LONG_DASH);

  private final double ringRadius;
  private final Plot plot;
  private final Rect area;
  private final LabelPlacer placer;
  private final Legend legend;
  private final List<Figure> lines = new ArrayList<>();
  private final List<Figure> labels = new ArrayList<>();
  private final List<Rect> boxes = new ArrayList<>();
  private final List<double[]> leaders = new ArrayList<>();
  private int ringsInLegend;
  private int rulesInLegend;

  Callouts(Plot plot, LabelPlacer placer, Legend legend) {
    this.plot = plot;
    this.area = plot.area();
    ringRadius = Math.max(5, Math.min(9, area.height() / 14));
    this.placer = placer;
    this.legend = legend;
    List<Mark> points = plot.chart().marks().stream().filter(Mark::isPoint).toList();
    List<Mark> rules =
        plot.chart().marks().stream()
            .filter(mark -> !mark.isPoint() && area.contains(ends(mark)[0], ends(mark)[1]))
            .toList();
    plot.chart().handles().stream()
        .filter(handle -> plot.shows(handle.x(), handle.y()))
        .forEach(this::addHandle);
    points.forEach(mark -> placer.take(Rect.around(x(mark), y(mark), 22, 22)));
    rules.stream()
        .map(this::ends)
        .forEach(line -> placer.avoid(line[0], line[1], line[2], line[3]));
    // Discoveries choose their places first.
    points.forEach(this::addPoint);
    rules.forEach(this::addRule);
  }

  List<Figure> figures() {
    return Stream.concat(lines.stream(), labels.stream()).toList();
  }

  List<Rect> boxes() {
    return boxes;
  }

  List<double[]> leaders() {
    return leaders;
  }

  /** A point beyond the axes is marked at the edge where its curve leaves. */
  private double x(Mark mark) {
    return Math.max(area.x(), Math.min(area.right(), plot.pointX(mark.x())));
  }

  private double y(Mark mark) {
    return Math.max(area.y(), Math.min(area.bottom(), plot.pointY(mark.y())));
  }

  private double[] ends(Mark rule) {
    return Double.isNaN(rule.x())
        ? new double[] {area.x(), plot.pointY(rule.y()), area.right(), plot.pointY(rule.y())}
        : new double[] {plot.pointX(rule.x()), area.y(), plot.pointX(rule.x()), area.bottom()};
  }

  private void addPoint(Mark mark) {
    boolean placed = mark.text().isEmpty() || placeCallout(mark);
    Marker ring = placed ? Marker.HOLLOW_CIRCLE : RINGS.get(ringsInLegend++ % RINGS.size());
    lines.add(new Figure.Dot(x(mark), y(mark), ringRadius, ring, mark.colour()));
    if (!placed) {
      addToLegend(mark, (x, y) -> List.of(new Figure.Dot(x, y, 5.5, ring, mark.colour())));
    }
  }

  private boolean placeCallout(Mark mark) {
    Vector2d point = new Vector2d(x(mark), y(mark));
    Rect size = FigurePainter.extent(label(mark, area).strong());
    for (double gap : new double[] {16, 28, 44, 70, 100}) {
      for (int[] way : DIRECTIONS) {
        Rect box =
            placer.inside(
                Rect.around(
                    point.x + way[0] * (gap + size.width() / 2),
                    point.y + way[1] * (gap + size.height() / 2),
                    size.width() + 2,
                    size.height() + 2));
        Vector2d edge =
            new Vector2d(
                Math.max(box.x(), Math.min(box.right(), point.x)),
                Math.max(box.y(), Math.min(box.bottom(), point.y)));
        if (placer.isClear(box) && placer.isClear(point, edge, ringRadius + 3)) {
          Vector2d ring = point.lerp(edge, ringRadius / point.distance(edge), new Vector2d());
          double[] leader = {ring.x, ring.y, edge.x, edge.y};
          leaders.add(leader);
          placer.avoid(ring.x, ring.y, edge.x, edge.y);
          lines.add(new Figure.Polyline(leader, mark.colour(), 1.5, Dash.SOLID));
          labels.add(new Figure.Box(box, Colour.BACKGROUND, mark.colour(), 5));
          write(label(mark, box).strong(), box);
          return true;
        }
      }
    }
    return false;
  }

  private void addRule(Mark mark) {
    double[] line = ends(mark);
    boolean placed = mark.text().isEmpty() || placeBesideRule(mark, line);
    Dash dash = placed ? Dash.DASHED : RULES.get(rulesInLegend++ % RULES.size());
    lines.add(new Figure.Polyline(line, mark.colour(), 1.25, dash));
    if (!placed) {
      addToLegend(mark, (x, y) -> List.of(Legend.line(x, y, mark.colour(), 1.25, dash)));
    }
  }

  private boolean placeBesideRule(Mark mark, double[] line) {
    double width = FigurePainter.extent(label(mark, area)).width() - 4;
    double height = 16;
    for (double along : new double[] {0, 0.06, 0.12, 0.3, 1, 0.88, 0.7, 0.5}) {
      for (int side : new int[] {1, -1}) {
        Rect box =
            Double.isNaN(mark.x())
                ? Rect.around(
                    line[0] + 14 + width / 2 + along * (area.width() - width - 18),
                    line[1] - side * (height / 2 + 4.5),
                    width,
                    height)
                : Rect.around(
                    line[0] + side * (4.5 + width / 2),
                    line[1] + 12 + along * (area.height() - 24),
                    width,
                    height);
        if (box.equals(placer.inside(box)) && placer.isClear(box)) {
          labels.add(new Figure.Box(box, Colour.BACKGROUND.faded(0.85), Colour.NONE, 4));
          write(label(mark, box), box);
          return true;
        }
      }
    }
    return false;
  }

  private void write(Figure.Label label, Rect box) {
    labels.add(label);
    boxes.add(box);
    placer.take(box);
  }

  private void addToLegend(Mark mark, Legend.Sample sample) {
    legend.add(sample, Decimal.typeset(mark.text()), mark.colour(), Set.of(), false);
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
    placer.take(Rect.around(x, y, 22, 22));
    labels.add(new Figure.Dot(x, y, 11, Marker.CIRCLE, handle.colour().faded(0.25)));
    labels.add(new Figure.Dot(x, y, 6.5, Marker.CIRCLE, handle.colour()));
    labels.add(new Figure.Dot(x, y, 3, Marker.CIRCLE, Colour.BACKGROUND));
  }
}
