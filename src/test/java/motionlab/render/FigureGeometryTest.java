package motionlab.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import motionlab.Fixtures;
import motionlab.lesson.Lesson;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.picture.Theme;
import motionlab.render.raster.PaintStyle;
import motionlab.render.raster.Pixels;
import motionlab.slide.Slide;
import motionlab.slide.SlideRun;
import motionlab.text.Languages;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Measures every chart's labels against its curves' own segments, and not by the placer's grid. */
class FigureGeometryTest {
  /** What a chart gets on a slide, in a column of 8.5 × 6 cm, and beside its scene in a handout. */
  private static final List<Rect> AREAS =
      List.of(new Rect(0, 0, 768, 370), new Rect(0, 0, 312, 150), new Rect(0, 0, 300, 400));

  private final List<String> faults = new ArrayList<>();
  private int namesOnPlots;

  @AfterEach
  void backToEnglish() {
    Languages.use(Languages.ENGLISH);
  }

  @ParameterizedTest
  @MethodSource("motionlab.Fixtures#namedLessons")
  void noLabelMisleadsOrCoversAnything(Lesson lesson) {
    List<Slide> slides = new ArrayList<>(List.of(Slide.fresh(lesson)));
    lesson.presets().forEach(preset -> slides.add(Slide.fresh(lesson).showing(preset)));
    for (String language : Languages.codes()) {
      if (language.equals("ko") && !Fixtures.hasKoreanFont()) {
        continue;
      }
      Languages.use(language);
      for (Slide slide : slides) {
        SlideRun run = SlideRun.of(slide);
        for (String chartId : lesson.chartIds()) {
          Chart chart = run.then(slide.charting(chartId)).chart();
          for (Rect area : AREAS) {
            try (PaintTarget target =
                PaintTarget.of(Pixels.image(4, 4), 1, PaintStyle.of(Theme.LIGHT))) {
              check(
                  SlidePainter.paintChart(target, chart, area, PaintStyle.of(Theme.LIGHT)),
                  area,
                  String.join(" ", language, slide.presetId(), chartId, area.width() + ": "));
            }
          }
        }
      }
    }
    assertThat(faults).isEmpty();
    assertThat(namesOnPlots).as("not every name has fled to the legend").isPositive();
  }

  private void check(Plot plot, Rect picture, String where) {
    Rect axes = plot.area();
    require(axes.height() >= 30, where + "the legend leaves no plot");
    Map<Series, List<Line2D>> drawn = new HashMap<>();
    plot.chart().series().forEach(series -> drawn.put(series, segments(series, plot)));
    for (Rect box : plot.labels()) {
      require(
          box.x() > axes.x()
              && box.bottom() < axes.bottom()
              && box.right() <= picture.right()
              && box.y() >= 0,
          where + "a label covers an axis");
      require(
          plot.labels().stream().filter(box.inset(0.01)::overlaps).count() == 1,
          where + "labels overlap");
      drawn.forEach(
          (series, lines) ->
              require(distance(box, lines) > 1, where + "a label covers " + series.id()));
    }
    for (double[] leader : plot.leaders()) {
      Line2D whole = new Line2D.Double(leader[0], leader[1], leader[2], leader[3]);
      // It starts on its ring, through which its own curve runs.
      double skipped = Math.min(1, 3 / whole.getP1().distance(whole.getP2()));
      Line2D line =
          new Line2D.Double(
              leader[0] + skipped * (leader[2] - leader[0]),
              leader[1] + skipped * (leader[3] - leader[1]),
              leader[2],
              leader[3]);
      drawn.forEach(
          (series, lines) ->
              require(
                  lines.stream()
                      .noneMatch(
                          one -> !one.getP1().equals(one.getP2()) && one.intersectsLine(line)),
                  where + "a leader crosses " + series.id()));
    }
    List<String> named = plot.names().stream().flatMap(name -> name.seriesIds().stream()).toList();
    require(named.size() == Set.copyOf(named).size(), where + "something is named twice");
    drawn.forEach(
        (series, lines) ->
            require(
                series.label().isEmpty() || lines.isEmpty() || named.contains(series.id()),
                where + series.id() + " has no name"));
    for (Plot.Name name : plot.names()) {
      List<Series> own =
          CurveGroup.of(plot).stream()
              .filter(
                  curve ->
                      curve.members().stream()
                          .anyMatch(series -> name.seriesIds().contains(series.id())))
              .flatMap(curve -> curve.members().stream())
              .toList();
      require(
          own.stream().anyMatch(series -> !drawn.get(series).isEmpty()),
          where + name.seriesIds() + " is absent");
      if (plot.labels().contains(name.area()) && own.get(0).floor() == null) {
        namesOnPlots++;
        // The lines of one name stand together.
        List<Rect> block =
            plot.names().stream()
                .filter(
                    other ->
                        own.stream().anyMatch(series -> other.seriesIds().contains(series.id())))
                .map(Plot.Name::area)
                .toList();
        Series nearest =
            Collections.min(
                drawn.keySet(),
                Comparator.comparingDouble(
                    series ->
                        block.stream()
                            .mapToDouble(box -> distance(box, drawn.get(series)))
                            .min()
                            .orElseThrow()));
        require(own.contains(nearest), where + name.seriesIds() + " is nearer to " + nearest.id());
      }
    }
  }

  private void require(boolean holds, String fault) {
    if (!holds) {
      faults.add(fault);
    }
  }

  /** Those within the axes. A dot is a segment of no length. */
  private static List<Line2D> segments(Series series, Plot plot) {
    List<Line2D> lines = new ArrayList<>();
    Rect axes = plot.area().inset(-0.5);
    for (int i = 0; i < series.xs().length; i++) {
      int next =
          series.dash() == Dash.NONE
                  || i + 1 == series.xs().length
                  || Double.isNaN(series.ys()[i + 1])
              ? i
              : i + 1;
      Line2D line =
          new Line2D.Double(
              plot.pointX(series.xs()[i]),
              plot.pointY(series.ys()[i]),
              plot.pointX(series.xs()[next]),
              plot.pointY(series.ys()[next]));
      if (Double.isFinite(line.getY1() + line.getY2())
          && line.intersects(axes.x(), axes.y(), axes.width(), axes.height())) {
        lines.add(
            new Line2D.Double(
                belowTop(line.getP1(), line.getP2(), axes.y()),
                belowTop(line.getP2(), line.getP1(), axes.y())));
      }
    }
    return lines;
  }

  /** A curve is not drawn above the plot, where a label may reach. */
  private static Point2D belowTop(Point2D end, Point2D other, double top) {
    return end.getY() >= top
        ? end
        : new Point2D.Double(
            end.getX()
                + (other.getX() - end.getX()) * (top - end.getY()) / (other.getY() - end.getY()),
            top);
  }

  private static double distance(Rect box, List<Line2D> lines) {
    double least = Double.POSITIVE_INFINITY;
    for (Line2D line : lines) {
      if (line.intersects(box.x(), box.y(), box.width(), box.height())) {
        return 0;
      }
      least =
          Math.min(
              least,
              Math.min(
                  box.distanceTo(line.getX1(), line.getY1()),
                  box.distanceTo(line.getX2(), line.getY2())));
      for (int corner = 0; corner < 4; corner++) {
        least =
            Math.min(
                least,
                line.ptSegDist(
                    corner % 2 == 0 ? box.x() : box.right(), corner < 2 ? box.y() : box.bottom()));
      }
    }
    return least;
  }
}
