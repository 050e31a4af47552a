package motionlab.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Marker;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import org.joml.Vector2d;

/**
 * Names each curve beside its end. The names that the plot has no room for stand in rows below it.
 */
final class CurveNames {
  private static final double TEXT_SIZE = 14;
  private static final double LINE_HEIGHT = 19;
  private static final double SAMPLE_WIDTH = 30;
  private static final int MOST_IN_PLOT = 7;
  private static final double MOST_OF_PLOT = 0.16;
  private static final int ANCHORS = 24;

  /** Right and down from a point of the curve, the best liked first. */
  private static final int[][] DIRECTIONS = {
    {-1, -1}, {-1, 1}, {0, -1}, {0, 1}, {1, 0}, {1, 1}, {1, -1}, {-1, 0}
  };

  private final List<CurveGroup> curves;
  private final Set<String> hiddenIds;
  private final List<CurveGroup> inPlot = new ArrayList<>();
  private final List<Series> inRows = new ArrayList<>();
  private final List<Figure> figures = new ArrayList<>();
  private final List<Plot.Name> names = new ArrayList<>();

  /** The area is the plot's, were there no rows. */
  CurveNames(List<CurveGroup> curves, Set<String> hiddenIds, Rect area) {
    this.curves = curves;
    this.hiddenIds = hiddenIds;
    double room = MOST_OF_PLOT * area.width() * area.height();
    for (CurveGroup curve :
        curves.stream()
            .filter(one -> !one.named().isEmpty())
            .sorted(Comparator.comparing(one -> one.lead().role()))
            .toList()) {
      double needed = width(curve) * LINE_HEIGHT * curve.named().size();
      if (inPlot.size() < MOST_IN_PLOT && needed <= room && width(curve) < 0.8 * area.width()) {
        inPlot.add(curve);
        room -= needed;
      } else {
        inRows.addAll(curve.named());
      }
    }
  }

  double rowsHeight(double width) {
    return inRows.isEmpty()
        ? 0
        : rowPlaces(new Rect(0, 0, width, 0)).get(inRows.size() - 1).bottom() + 2;
  }

  void place(Plot plot, LabelPlacer placer, Rect rows) {
    for (CurveGroup curve : inPlot) {
      List<Series> named = curve.named();
      double height = LINE_HEIGHT * named.size();
      LabelPlacer.Place place =
          placer.place(spots(curve, height, plot, placer), width(curve), height);
      Rect box = place.box();
      place
          .pointer()
          .filter(line -> !hiddenIds.contains(curve.lead().id()))
          .ifPresent(
              line -> figures.add(new Figure.Polyline(line, curve.lead().colour(), 1, Dash.SOLID)));
      for (int line = 0; line < named.size(); line++) {
        write(
            named.get(line),
            text(named, line),
            new Rect(box.x(), box.y() + line * LINE_HEIGHT, box.width(), LINE_HEIGHT),
            0);
      }
    }
    List<Rect> places = rowPlaces(rows);
    for (int i = 0; i < places.size(); i++) {
      Series series = inRows.get(i);
      Rect box = places.get(i);
      double y = box.centreY();
      if (series.dash() != Dash.NONE) {
        figures.add(
            Figure.line(
                box.x(),
                y,
                box.x() + SAMPLE_WIDTH - 2,
                y,
                series.colour(),
                SeriesLayers.width(series),
                series.dash()));
      }
      if (series.marker() != Marker.NONE) {
        figures.add(
            new Figure.Dot(box.x() + SAMPLE_WIDTH / 2, y, 4, series.marker(), series.colour()));
      }
      write(series, series.label(), box, SAMPLE_WIDTH);
    }
  }

  List<Figure> figures() {
    return figures;
  }

  List<Plot.Name> names() {
    return names;
  }

  /** A hidden curve's name stays, struck through, so that a second click brings it back. */
  private void write(Series series, String text, Rect box, double indent) {
    boolean hidden = hiddenIds.contains(series.id());
    Colour colour =
        hidden
            ? Colour.MUTED.faded(0.6)
            : series.colour().faded(series.role() == Series.Role.GHOST ? 0.75 : 1);
    Figure.Label label = label(text, box.x() + indent + 4, box.centreY(), colour);
    if (indent == 0) {
      figures.add(new Figure.Box(box.inset(1), Colour.BACKGROUND.faded(0.75), Colour.NONE, 4));
    }
    figures.add(label);
    if (hidden) {
      figures.add(
          Figure.line(
              label.x(),
              label.y(),
              FigurePainter.extent(label).right() - 4,
              label.y(),
              colour,
              1.25,
              Dash.SOLID));
    }
    names.add(
        new Plot.Name(
            box,
            curves.stream()
                .flatMap(curve -> curve.members().stream())
                .filter(other -> other.label().equals(series.label()))
                .map(Series::id)
                .collect(Collectors.toSet())));
  }

  /** Beside the curve, from its end backwards, and best where no other curve is near. */
  private List<LabelPlacer.Spot> spots(
      CurveGroup curve, double height, Plot plot, LabelPlacer placer) {
    Series series = curve.lead();
    double width = width(curve);
    int own = curves.indexOf(curve);
    List<LabelPlacer.Spot> spots = new ArrayList<>();
    int last = series.xs().length - 1;
    int anchors = Math.min(ANCHORS, last);
    for (int anchor = 0; anchor <= anchors; anchor++) {
      int i = last - (int) ((long) anchor * last / Math.max(1, anchors));
      if (!plot.shows(series.xs()[i], series.ys()[i])) {
        continue;
      }
      double x = plot.pointX(series.xs()[i]);
      double y = plot.pointY(series.ys()[i]);
      double cost = 12.0 * anchor / Math.max(1, anchors);
      if (series.floor() != null) {
        double thickness = plot.pointY(series.ys()[i] - series.value(i)) - y;
        spots.add(
            new LabelPlacer.Spot(x, y + thickness / 2, cost + Math.max(0, 3 * height - thickness)));
        continue;
      }
      cost += Math.min(45, 6 * placer.crowding(new Rect(x - 7, y - 7, 14, 14), own));
      for (int way = 0; way < DIRECTIONS.length; way++) {
        for (double gap : new double[] {4, 12, 26, 50}) {
          int[] side = DIRECTIONS[way];
          double spotX = x + side[0] * (width / 2 + (side[1] == 0 ? gap : 0));
          double spotY = y + side[1] * (gap + height / 2);
          Rect box = new Rect(spotX - width / 2, spotY - height / 2, width, height);
          if (gap > 12) {
            spots.add(
                new LabelPlacer.Spot(
                    spotX,
                    spotY,
                    cost + 0.1 * way + 8 + 0.15 * gap + 0.2 * placer.crowding(box.inset(-5), own),
                    new Vector2d(x, y)));
          } else {
            // A name that is as near to another curve would be taken for that one's.
            spots.add(
                new LabelPlacer.Spot(
                    spotX,
                    spotY,
                    cost
                        + 0.1 * way
                        + 0.2 * gap
                        + 0.8 * placer.crowding(box.inset(-gap - 4), own)));
          }
        }
      }
    }
    return spots;
  }

  private List<Rect> rowPlaces(Rect rows) {
    List<Rect> places = new ArrayList<>();
    double x = 0;
    double y = rows.y();
    for (Series series : inRows) {
      double width = SAMPLE_WIDTH + width(series.label());
      if (x > 0 && x + width > rows.width()) {
        x = 0;
        y += LINE_HEIGHT;
      }
      places.add(new Rect(rows.x() + x, y, width, LINE_HEIGHT));
      x += width + 10;
    }
    return places;
  }

  private static String text(List<Series> named, int line) {
    return (line == 0 ? "" : CurveGroup.areEqual(named.get(0), named.get(line)) ? "= " : "≈ ")
        + named.get(line).label();
  }

  private static double width(CurveGroup curve) {
    List<Series> named = curve.named();
    return IntStream.range(0, named.size())
        .mapToDouble(line -> width(text(named, line)))
        .max()
        .orElse(0);
  }

  private static double width(String text) {
    return FigurePainter.extent(label(text, 0, 0, Colour.TEXT)).width();
  }

  private static Figure.Label label(String text, double x, double y, Colour colour) {
    return Figure.Label.at(x, y, text, colour).strong().sized(TEXT_SIZE);
  }
}
