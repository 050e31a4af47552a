package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.MIX;
import static motionlab.lessons.morph.MorphLesson.PROBE;
import static motionlab.lessons.morph.MorphLesson.ROUTE;
import static motionlab.lessons.morph.MorphLesson.SPHERE;
import static motionlab.lessons.morph.MorphLesson.TEXT;
import static motionlab.lessons.morph.MorphLesson.TIME;
import static motionlab.lessons.morph.MorphLesson.VOLUME;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.lesson.Clock;
import motionlab.math.DerivedShapes;
import motionlab.math.Legs;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Handle;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import org.joml.Vector3d;

/** The probe's coordinates and the mesh's volume, over time. */
record MorphCharts(MorphRun run) {
  private static final List<Dash> DASHES = List.of(Dash.SOLID, Dash.DASHED, Dash.DOTTED);
  private static final List<Colour> SHAPE_COLOURS =
      List.of(Colour.VERMILION, Colour.BLUE, Colour.GREEN, Colour.PURPLE, Colour.TEXT);
  private static final List<Marker> MARKERS =
      List.of(Marker.CIRCLE, Marker.HOLLOW_SQUARE, Marker.TRIANGLE);

  /** More shapes than this have no room for their names. */
  private static final int MOST_NAMED_LEGS = 5;

  Chart chart(String id) {
    if (id.equals(MorphLesson.SHARES)) {
      return shares();
    }
    Chart chart = id.equals(VOLUME) ? volume() : coordinates();
    Legs legs = run.legs();
    List<Mark> arrivals =
        IntStream.range(0, legs.count() <= MOST_NAMED_LEGS ? legs.count() : 0)
            .mapToObj(
                leg ->
                    Mark.upright(
                        legs.startSeconds(leg) + legs.morphSeconds(),
                        TEXT.get("option." + run.route().stops().get(leg + 1).shape()),
                        Colour.MUTED))
            .filter(mark -> mark.x() <= chart.x().max())
            .toList();
    double arrival = chart.series().get(0).valueAt(legs.morphSeconds());
    return chart
        .plusMarks(arrivals)
        .plusHandles(
            List.of(
                new Handle(
                    TIME.name(),
                    legs.morphSeconds(),
                    arrival,
                    Handle.Freedom.SIDEWAYS,
                    TIME.colour())));
  }

  private Chart shares() {
    Clock clock = run.clock();
    List<Series> series = new ArrayList<>();
    for (String shape : run.settings().get(ROUTE).stream().distinct().toList()) {
      double[] percents =
          clock.perFrame(
              frame ->
                  100
                      * run.route()
                          .share(run.placeInFrame(frame), stop -> stop.shape().equals(shape)));
      series.add(
          Series.of(
                  shape,
                  TEXT.get("option." + shape),
                  clock.times(),
                  percents,
                  SHAPE_COLOURS.get(series.size()))
              .styled(DASHES.get(series.size() % DASHES.size()), Marker.NONE));
    }
    return Chart.overTime(
        TEXT.get("summary.shares"),
        clock.spanSeconds(),
        Axis.covering(TEXT.get("axis.shares"), "%", series, 0, 100),
        series);
  }

  private Chart coordinates() {
    double[] times = run.clock().times();
    List<Vector3d> path =
        Arrays.stream(times).mapToObj(seconds -> run.probeAt(run.placeAt(seconds))).toList();
    List<Series> series =
        IntStream.range(0, 3)
            .mapToObj(
                axis ->
                    Series.of(
                            MorphRun.AXES.get(axis),
                            MorphRun.AXES.get(axis),
                            times,
                            path.stream().mapToDouble(point -> point.get(axis)).toArray(),
                            PROBE.get(axis).colour())
                        .styled(DASHES.get(axis), MARKERS.get(axis)))
            .toList();
    Vector3d start = path.get(0);
    return Chart.overTime(
        TEXT.get("summary.probe", start.x, start.y, start.z),
        run.clock().spanSeconds(),
        Axis.covering(TEXT.get("axis.probe"), "", series, 0, 1.1 * DerivedShapes.HALF),
        series);
  }

  private Chart volume() {
    double[] times = run.clock().times();
    double[] volumes =
        Arrays.stream(times).map(seconds -> run.route().volumeAt(run.placeAt(seconds))).toArray();
    List<Series> series =
        new ArrayList<>(
            List.of(
                Series.of(VOLUME, TEXT.get("series.volume"), times, volumes, MIX.colour())
                    .styled(Dash.SOLID, Marker.CIRCLE)));
    double span = run.clock().spanSeconds();
    if (run.settings().get(ROUTE).contains(SPHERE)) {
      series.add(
          Series.sampled(
                  "true-sphere",
                  TEXT.get("series.sphere", Math.round(MorphRun.TRUE_SPHERE_VOLUME)),
                  0,
                  span,
                  1,
                  seconds -> MorphRun.TRUE_SPHERE_VOLUME,
                  Colour.TEXT)
              .styled(Dash.DOTTED, Marker.NONE)
              .as(Series.Role.DETAIL));
    }
    DoubleSummaryStatistics range = Arrays.stream(volumes).summaryStatistics();
    return Chart.overTime(
        TEXT.get("summary.volume", Math.round(range.getMin()), Math.round(range.getMax())),
        span,
        Axis.covering(TEXT.get("chart.volume"), TEXT.get("unit.volume"), series, 0),
        series);
  }
}
