package motionlab.lessons.easing;

import static motionlab.lessons.easing.EasingLesson.CURVE;
import static motionlab.lessons.easing.EasingLesson.CURVE_COLOUR;
import static motionlab.lessons.easing.EasingLesson.RIVALS;
import static motionlab.lessons.easing.EasingLesson.TEXT;
import static motionlab.lessons.easing.EasingLesson.TIME;
import static motionlab.lessons.easing.EasingLesson.VALUE;
import static motionlab.lessons.easing.EasingLesson.VELOCITY;
import static motionlab.lessons.easing.EasingLesson.X1;
import static motionlab.lessons.easing.EasingLesson.X2;
import static motionlab.lessons.easing.EasingLesson.Y1;
import static motionlab.lessons.easing.EasingLesson.Y2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import motionlab.kit.race.LaneScene;
import motionlab.kit.race.Race;
import motionlab.kit.race.Sprites;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Handle;
import motionlab.picture.Marker;
import motionlab.picture.ScenePicture;
import motionlab.picture.Series;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;

/** The chosen curve and its rivals, frame by frame. */
final class EasingRun implements Run {
  private static final List<Colour> COLOURS =
      List.of(CURVE_COLOUR, Colour.MUTED, Colour.VERMILION, Colour.PURPLE, Colour.YELLOW);
  private static final List<Dash> DASHES =
      List.of(Dash.SOLID, Dash.DASHED, Dash.LONG_DASH, Dash.DASH_DOT, Dash.DASHED);
  private static final String SECOND_HANDLE = "second";

  private final Settings settings;
  private final Curve curve;
  private final List<Clock> clocks;

  /** The chosen curve first. Each is labelled with its name. */
  private final List<Series> curves = new ArrayList<>();

  EasingRun(Settings settings) {
    this.settings = settings;
    curve = Curve.of(settings, settings.get(CURVE));
    clocks = Timing.clocks(settings, Timing.span(settings, settings.get(TIME)));
    double[] times = clock().times();
    for (String name :
        Stream.concat(Stream.of(settings.get(CURVE)), settings.get(RIVALS).stream())
            .distinct()
            .toList()) {
      int lane = curves.size();
      Curve shown = Curve.of(settings, name);
      double[] values =
          Arrays.stream(times)
              .map(seconds -> shown.value(EasingLesson.progress(settings, seconds)))
              .toArray();
      curves.add(
          Series.of(lane == 0 ? VALUE : name, name, times, values, COLOURS.get(lane))
              .styled(DASHES.get(lane), Marker.NONE)
              .as(lane == 0 ? Series.Role.MAIN : Series.Role.DETAIL));
    }
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return List.of(VALUE);
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    return new double[] {curves.get(0).value(frame)};
  }

  @Override
  public Chart chart(String id, double seconds) {
    return id.equals(VELOCITY) ? velocityChart() : valueChart();
  }

  private Chart valueChart() {
    double time = settings.get(TIME);
    DoubleSummaryStatistics range = Arrays.stream(curves.get(0).ys()).summaryStatistics();
    String summary =
        TEXT.get("summary.value", settings.get(CURVE), time, range.getMin(), range.getMax());
    if (!settings.is(CURVE, Curve.BEZIER)) {
      return Chart.overTime(
              summary,
              clock().spanSeconds(),
              Axis.covering(TEXT.get("chart.value"), "", curves, 0, 1),
              curves)
          .plusHandles(
              List.of(new Handle(TIME.name(), time, 1, Handle.Freedom.SIDEWAYS, TIME.colour())));
    }
    Handle first =
        new Handle(
            "first", settings.get(X1) * time, settings.get(Y1), Handle.Freedom.BOTH, X1.colour());
    Handle second =
        new Handle(
            SECOND_HANDLE,
            settings.get(X2) * time,
            settings.get(Y2),
            Handle.Freedom.BOTH,
            X2.colour());
    List<Series> series = new ArrayList<>(curves);
    series.add(
        Series.of(
                "first-arm",
                "",
                new double[] {0, first.x()},
                new double[] {0, first.y()},
                first.colour())
            .styled(Dash.SOLID, Marker.SQUARE)
            .as(Series.Role.DETAIL));
    series.add(
        Series.of(
                "second-arm",
                "",
                new double[] {second.x(), time},
                new double[] {second.y(), 1},
                second.colour())
            .styled(Dash.SOLID, Marker.SQUARE)
            .as(Series.Role.DETAIL));
    // Room above and below, to drag the handles into an overshoot.
    return Chart.overTime(
            summary,
            clock().spanSeconds(),
            Axis.covering(TEXT.get("chart.value"), "", series, -0.3, 1.3),
            series)
        .plusHandles(List.of(first, second));
  }

  private Chart velocityChart() {
    List<Series> series =
        curves.stream()
            .map(
                shown ->
                    Series.of(
                            shown.id(),
                            shown.label(),
                            shown.xs(),
                            velocities(shown),
                            shown.colour())
                        .styled(shown.dash(), shown.marker())
                        .as(shown.role()))
            .toList();
    return Chart.overTime(
        TEXT.get("summary.velocity", settings.get(CURVE), topSpeed()),
        clock().spanSeconds(),
        Axis.covering(TEXT.get("chart.velocity"), "1/s", series, 0),
        series);
  }

  private double[] velocities(Series shown) {
    return new Trajectory(clock(), shown.ys()).changePerSecond().positions();
  }

  private double topSpeed() {
    return Arrays.stream(velocities(curves.get(0))).skip(1).map(Math::abs).max().orElse(0);
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    if (handleId.equals(TIME.name())) {
      return Edit.of(TIME, TIME.snap(x));
    }
    NumberParameter across = handleId.equals(SECOND_HANDLE) ? X2 : X1;
    NumberParameter up = handleId.equals(SECOND_HANDLE) ? Y2 : Y1;
    return Edit.of(across, across.snap(x / settings.get(TIME))).and(up, up.snap(y));
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    List<Race.Entry> entries =
        curves.stream()
            .map(
                shown ->
                    new Race.Entry(
                        shown.id(),
                        shown.label(),
                        "",
                        shown.colour(),
                        true,
                        1,
                        List.of(new Trajectory(clock(), shown.ys()))))
            .toList();
    return ScenePicture.flat(
        new LaneScene(
                new Race(0, 1, "", entries),
                request.area(),
                Axis.covering("", "", curves, 0, 1),
                Sprites::runner)
            .figures(request));
  }

  @Override
  public Working formula(double seconds) {
    double frameSeconds = clock().time(clock().frameAt(seconds));
    double u = EasingLesson.progress(settings, frameSeconds);
    return Working.of(
        TEXT.get("value"),
        VALUE,
        "u = min(1, {0} / {1}) = {2};   {3}(u) = {4}",
        Decimal.fixed(frameSeconds, 2),
        settings.term(TIME),
        Decimal.fixed(u, 2),
        settings.get(CURVE),
        new Working.Term(Decimal.fixed(curve.value(u), 3), CURVE_COLOUR, ""));
  }

  @Override
  public List<Working> workings(double seconds) {
    double frameSeconds = clock().time(clock().frameAt(seconds));
    double u = EasingLesson.progress(settings, frameSeconds);
    return Stream.concat(
            Stream.of(
                Working.of(
                    TEXT.get("working.progress"),
                    "",
                    "u = min(1, {0} / {1}) = {2}",
                    frameSeconds,
                    settings.term(TIME),
                    u)),
            curve.workings(u).stream())
        .toList();
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    return Map.of(
        "top-speed", topSpeed(), "lowest", Arrays.stream(curves.get(0).ys()).min().orElseThrow());
  }

  @Override
  public Snippet snippet() {
    return curve.code(Snippet.of(EasingExample.class).with("TIME", settings.get(TIME)));
  }
}
