package motionlab.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.Series;

/**
 * Names each curve beside it, as near to its end as may be, where no other curve is as near. A
 * curve that has no such place goes into the legend.
 */
final class CurveNames {
  private static final double TEXT_SIZE = 14;
  private static final double LINE_HEIGHT = 17;
  private static final int MOST_IN_PLOT = 7;
  private static final int ANCHORS = 40;

  /** The gap to its own curve, and how much further any other must be: the plainest first. */
  private static final double[][] GAPS = {{5, 22}, {9, 22}, {5, 10}, {5, 4}, {9, 6}, {14, 8}};

  /** Right and down from a point of the curve, the best liked first. */
  private static final int[][] DIRECTIONS = {
    {-1, -1}, {-1, 1}, {1, 1}, {1, -1}, {0, -1}, {0, 1}, {1, 0}, {-1, 0}
  };

  private final Plot plot;
  private final LabelPlacer placer;
  private final Legend legend;
  private final List<Series> all;
  private final Set<String> said = new HashSet<>(Set.of(""));
  private final List<Figure> figures = new ArrayList<>();
  private final List<Plot.Name> names = new ArrayList<>();

  /**
   * @param all the chart's series, with those that are switched off
   */
  CurveNames(
      Plot plot, List<CurveGroup> curves, List<Series> all, LabelPlacer placer, Legend legend) {
    this.plot = plot;
    this.placer = placer;
    this.legend = legend;
    this.all = all;
    IntStream.range(0, curves.size())
        .filter(placer::shows)
        .boxed()
        .sorted(Comparator.comparing(index -> curves.get(index).lead().role()))
        .forEach(index -> name(curves.get(index), index));
    for (Series series : all) {
      if (!plot.chart().series().contains(series) && said.add(series.label())) {
        legend.add(null, series.label(), Colour.MUTED.faded(0.6), idsNamedLike(series), true);
      }
    }
  }

  List<Figure> figures() {
    return figures;
  }

  List<Plot.Name> names() {
    return names;
  }

  private void name(CurveGroup curve, int index) {
    List<Series> named = curve.members().stream().filter(one -> said.add(one.label())).toList();
    if (named.isEmpty()) {
      return;
    }
    List<Figure.Label> lines =
        named.stream()
            .map(
                series ->
                    Figure.Label.at(0, 0, text(named.get(0), series), colour(series))
                        .strong()
                        .sized(TEXT_SIZE))
            .toList();
    double width =
        lines.stream().mapToDouble(line -> FigurePainter.extent(line).width()).max().orElseThrow()
            - 4;
    Optional<Rect> place =
        names.size() < MOST_IN_PLOT
            ? placeBeside(curve.lead(), index, width, LINE_HEIGHT * lines.size())
            : Optional.empty();
    place.ifPresent(placer::take);
    for (int line = 0; line < lines.size(); line++) {
      Series series = named.get(line);
      Figure.Label label = lines.get(line);
      if (place.isEmpty()) {
        legend.add(
            line == 0 ? (x, y) -> sample(curve, x, y) : null,
            label.text(),
            label.colour(),
            idsNamedLike(series),
            false);
        continue;
      }
      Rect box =
          new Rect(place.get().x(), place.get().y() + line * LINE_HEIGHT, width, LINE_HEIGHT);
      figures.add(new Figure.Box(box, Colour.BACKGROUND.faded(0.75), Colour.NONE, 4));
      figures.add(label.movedTo(box.x() + 2, box.centreY()));
      names.add(new Plot.Name(box, idsNamedLike(series)));
    }
  }

  private Optional<Rect> placeBeside(Series series, int index, double width, double height) {
    int last = series.xs().length - 1;
    for (double[] gaps : GAPS) {
      double gap = gaps[0];
      for (int anchor = 0; anchor <= ANCHORS; anchor++) {
        // Between two points too, since a straight line may have no more.
        double along = last * (1 - (double) anchor / ANCHORS);
        int i = (int) along;
        int next = series.dash() == Dash.NONE ? i : Math.min(last, i + 1);
        double x = plot.pointX(series.xs()[i] + (along - i) * (series.xs()[next] - series.xs()[i]));
        double y = plot.pointY(series.ys()[i] + (along - i) * (series.ys()[next] - series.ys()[i]));
        if (!plot.area().inset(-0.5).contains(x, y)) {
          continue;
        }
        if (series.floor() != null) {
          double thickness = series.value(i) / plot.chart().y().length() * plot.area().height();
          Rect box = Rect.around(x, y + thickness / 2, width, height);
          if (thickness > height && box.equals(placer.inside(box)) && placer.isClear(box)) {
            return Optional.of(box);
          }
          continue;
        }
        for (int[] way : DIRECTIONS) {
          Rect box =
              placer.inside(
                  Rect.around(
                      x + way[0] * (gap + width / 2),
                      y + way[1] * (gap + height / 2),
                      width,
                      height));
          double distance = box.distanceTo(x, y);
          if (distance <= 1.5 * gap
              && placer.isClear(box)
              && placer.isAloneNear(index, box, distance + gaps[1])) {
            return Optional.of(box);
          }
        }
      }
    }
    return Optional.empty();
  }

  /** As the plot draws it. */
  private List<Figure> sample(CurveGroup curve, double x, double y) {
    Series series = curve.lead();
    List<Figure> sample = new ArrayList<>();
    if (series.floor() != null) {
      sample.add(
          new Figure.Box(
              Rect.around(x, y + 3, 28, 8), series.colour().faded(0.45), Colour.NONE, 0));
    }
    if (series.dash() != Dash.NONE) {
      sample.add(Legend.line(x, y, series.colour(), SeriesLayers.width(series), curve.dash()));
    }
    curve
        .secondColour()
        .ifPresent(
            second ->
                sample.add(Legend.line(x, y, second, SeriesLayers.width(series), Dash.DASHED)));
    if (SeriesLayers.hasDots(curve, plot)) {
      sample.add(new Figure.Dot(x, y, 4, series.marker(), series.colour()));
    }
    return sample;
  }

  private Set<String> idsNamedLike(Series series) {
    return all.stream()
        .filter(other -> other.label().equals(series.label()))
        .map(Series::id)
        .collect(Collectors.toSet());
  }

  private static Colour colour(Series series) {
    return series.colour().faded(series.role() == Series.Role.GHOST ? 0.75 : 1);
  }

  private static String text(Series first, Series series) {
    return (series.equals(first) ? "" : CurveGroup.areEqual(first, series) ? "= " : "≈ ")
        + series.label();
  }
}
