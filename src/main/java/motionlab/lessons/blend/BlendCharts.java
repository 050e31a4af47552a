package motionlab.lessons.blend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.kit.EventHandles;
import motionlab.lesson.Clock;
import motionlab.math.BlendCurve;
import motionlab.math.CameraModes.Mode;
import motionlab.math.CameraModes.Transition;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** The shares, the blended view under both kinds of stack, and the blend curves. */
record BlendCharts(Settings settings, Replay replay) {
  static final String SHARES = "shares";
  static final String FOV = "fov";
  static final String YAW = "yaw";
  static final String CURVES = "curves";

  private static final Messages TEXT = BlendLesson.TEXT;
  private static final List<Dash> CURVE_DASHES =
      List.of(Dash.DOTTED, Dash.DASHED, Dash.LONG_DASH, Dash.DASH_DOT);

  Chart chart(String id, double seconds) {
    return switch (id) {
      case FOV -> fov();
      case YAW -> yaw();
      case CURVES -> curves(seconds);
      default -> shares();
    };
  }

  private Chart shares() {
    Clock clock = replay.clock();
    double[] times = clock.times();
    double[] floor = new double[times.length];
    List<Series> bands = new ArrayList<>();
    for (ModeControls controls : ModeControls.ALL) {
      Mode mode = replay.mode(controls);
      double[] below = floor;
      floor = clock.perFrame(frame -> below[frame] + replay.stack(frame).share(mode));
      // A later band's edge would cover an earlier one's wherever it has no thickness.
      bands.add(
          0,
          Series.of(controls.shareId(), controls.label(), times, floor, controls.colour())
              .styled(controls.dash(), Marker.NONE)
              .filledDownTo(below));
    }
    int deepest =
        IntStream.rangeClosed(0, clock.lastFrame())
            .map(frame -> replay.stack(frame).layers().size())
            .max()
            .orElseThrow();
    return overTime(
        TEXT.get(
            "summary.shares",
            deepest,
            ModeControls.of(replay.stack(clock.lastFrame()).top().mode()).label()),
        new Axis(TEXT.get("axis.share"), "", 0, 1.12),
        bands,
        1.06);
  }

  private Chart fov() {
    List<Series> series = bothStacks(FOV, (source, frame) -> source.view(frame).fov());
    DoubleSummaryStatistics range =
        Arrays.stream(series.get(series.size() - 1).ys()).summaryStatistics();
    Axis axis = Axis.covering(TEXT.get("axis.fov"), "°", series, 0);
    return overTime(TEXT.get("summary.fov", range.getMin(), range.getMax()), axis, series, 0);
  }

  private Chart yaw() {
    List<Series> series =
        bothStacks(YAW, Replay::yaw).stream().map(BlendCharts::brokenAtHalfTurns).toList();
    String summary = TEXT.get("summary.yaw", replay.yaw(0), replay.yaw(replay.clock().lastFrame()));
    return overTime(summary, new Axis(TEXT.get("axis.yaw"), "°", -215, 215), series, -200)
        .plusMarks(
            List.of(
                Mark.level(180, TEXT.get("half-turn"), Colour.MUTED),
                Mark.level(-180, TEXT.get("half-turn"), Colour.MUTED)));
  }

  /** From 180° to −180° is no way at all, so no line is drawn between them. */
  private static Series brokenAtHalfTurns(Series series) {
    DoubleStream.Builder xs = DoubleStream.builder();
    DoubleStream.Builder ys = DoubleStream.builder();
    for (int i = 0; i < series.xs().length; i++) {
      if (i > 0 && Math.abs(series.ys()[i] - series.ys()[i - 1]) > 180) {
        xs.add(series.xs()[i] - 1e-6);
        ys.add(Double.NaN);
      }
      xs.add(series.xs()[i]);
      ys.add(series.ys()[i]);
    }
    return Series.of(
            series.id(),
            series.label(),
            xs.build().toArray(),
            ys.build().toArray(),
            series.colour())
        .styled(series.dash(), series.marker())
        .as(series.role());
  }

  /** The other kind of stack as a thin line, then the chosen kind with a dot for each frame. */
  private List<Series> bothStacks(String id, ToDoubleBiFunction<Replay, Integer> value) {
    Replay other = new Replay(settings, replay.clock(), !replay.stack(0).seamless());
    return List.of(
        curve(id + "-other", other, value).styled(Dash.DASHED, Marker.NONE).as(Series.Role.DETAIL),
        curve(id, replay, value).styled(Dash.SOLID, Marker.CIRCLE));
  }

  private static Series curve(String id, Replay source, ToDoubleBiFunction<Replay, Integer> value) {
    boolean seamless = source.stack(0).seamless();
    return Series.of(
        id,
        TEXT.get(seamless ? "stack.seamless" : "stack.classic"),
        source.clock().times(),
        source.clock().perFrame(frame -> value.applyAsDouble(source, frame)),
        seamless ? Colour.CORRECTED : Colour.CLASSIC);
  }

  private Chart overTime(String summary, Axis y, List<Series> series, double handleY) {
    return Chart.overTime(summary, replay.clock().spanSeconds(), y, series)
        .plusHandles(
            new EventHandles(BlendLesson.PUSHES, settings)
                .at(Math.max(handleY, y.min()), push -> ModeControls.named(push.word()).colour()));
  }

  private Chart curves(double seconds) {
    ModeControls controls = ModeControls.named(settings.get(BlendLesson.MODE));
    Mode mode = replay.mode(controls);
    Transition blend = mode.transition();
    List<Series> series = new ArrayList<>();
    for (String word : ModeControls.CURVES) {
      int curve = ModeControls.CURVES.indexOf(word);
      boolean chosen = curve == blend.curve();
      Series line =
          Series.sampled(
              word,
              chosen
                  ? TEXT.get("curve-of", ModeControls.curveLabel(curve), controls.label())
                  : ModeControls.curveLabel(curve),
              0,
              1,
              200,
              alpha -> BlendCurve.curveWeight(curve, alpha, blend.exponent()),
              chosen ? controls.colour() : Colour.MUTED);
      series.add(
          chosen ? line : line.styled(CURVE_DASHES.get(curve), Marker.NONE).as(Series.Role.DETAIL));
    }
    List<Mark> now =
        replay.stack(replay.clock().frameAt(seconds)).layers().stream()
            .filter(layer -> layer.mode().equals(mode))
            .map(
                layer ->
                    Mark.point(
                        layer.alpha(),
                        layer.weight(),
                        TEXT.get("mark.weight", layer.weight()),
                        controls.colour()))
            .toList();
    return Chart.of(
            TEXT.get(
                "summary.curves",
                blend.exponent(),
                controls.label(),
                ModeControls.curveLabel(blend.curve()),
                BlendCurve.curveWeight(blend.curve(), 0.5, blend.exponent())),
            new Axis(TEXT.get("axis.alpha"), "", 0, 1),
            new Axis(TEXT.get("axis.weight"), "", -0.04, 1.04),
            series)
        .plusMarks(now);
  }
}
