package motionlab.lessons.jump;

import static motionlab.kit.level.Controller.HEIGHT;
import static motionlab.kit.level.Controller.LEDGE;
import static motionlab.kit.level.Controller.RISE;
import static motionlab.lessons.jump.JumpLesson.TEXT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.kit.level.Contender;
import motionlab.kit.level.Level;
import motionlab.kit.level.Track;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Series;
import motionlab.settings.Event;
import motionlab.settings.Key;
import motionlab.text.Decimal;

/** Height and speed against time, the arc, and the peak against the frame rate. */
record JumpCharts(JumpRun run) {
  private static final double LOWEST_FPS = 10;
  private static final double HIGHEST_FPS = 144;
  private static final int RATES = 134;

  Chart chart(String id) {
    return switch (id) {
      case JumpLesson.ARC -> arc();
      case JumpLesson.SPEED -> speed();
      case JumpLesson.PEAK -> peaks();
      default -> height();
    };
  }

  private Chart height() {
    List<Series> series = overTime(Track.Pose::y);
    return Chart.overTime(summary(series), run.clock().spanSeconds(), heights(series), series)
        .plusMarks(ledgeLine());
  }

  private Chart speed() {
    List<Series> series = overTime(Track.Pose::speed);
    return Chart.overTime(
        TEXT.get("summary.speed", run.controller().launchSpeed(), run.controller().gravity()),
        run.clock().spanSeconds(),
        Axis.covering(TEXT.get("axis.speed"), TEXT.get("unit.speed"), series, 0),
        series);
  }

  private Chart arc() {
    List<Series> series = new ArrayList<>();
    for (Contender who : run.contenders()) {
      Track track = run.track(who);
      series.add(who.series(track.perFrame(Track.Pose::x), track.perFrame(Track.Pose::y)));
    }
    Level.Ledge first = run.level().ledges().get(0);
    Axis across =
        Axis.covering(
            TEXT.get("axis.x"),
            TEXT.get("unit.tiles"),
            List.of(),
            DoubleStream.concat(Arrays.stream(series.get(0).xs()), DoubleStream.of(first.toX()))
                .toArray());
    String summary = summary(series);
    for (Level.Ledge ledge : run.level().ledges()) {
      if (ledge.y() > 0 && ledge.fromX() < across.max()) {
        series.add(
            Series.of(
                    "ledge",
                    "",
                    new double[] {ledge.fromX(), ledge.toX()},
                    new double[] {ledge.y(), ledge.y()},
                    Colour.MUTED.faded(0.4))
                .as(Series.Role.GUIDE));
      }
    }
    return Chart.of(summary, across, heights(series), series);
  }

  private Chart peaks() {
    double[] chosen = run.clocks().stream().mapToDouble(Clock::fps).toArray();
    double lowest = Arrays.stream(chosen).reduce(LOWEST_FPS, Math::min);
    double highest = Arrays.stream(chosen).reduce(HIGHEST_FPS, Math::max);
    double[] rates =
        DoubleStream.concat(
                IntStream.rangeClosed(0, RATES)
                    .mapToDouble(i -> lowest * Math.pow(highest / lowest, (double) i / RATES)),
                Arrays.stream(chosen))
            .sorted()
            .toArray();
    List<Series> series = new ArrayList<>();
    for (Contender who : Contender.all(List.of(run.clock()))) {
      double[] peaks = Arrays.stream(rates).map(fps -> peakY(who.classic(), fps)).toArray();
      series.add(Series.of(who.id(), TEXT.get(who.id()), rates, peaks, who.colour()));
    }
    double ledge = run.settings().get(LEDGE);
    return Chart.of(
            TEXT.get(
                "summary.peak",
                peakY(true, lowest),
                lowest,
                peakY(true, highest),
                highest,
                peakY(false, highest)),
            new Axis(TEXT.get("param.fps"), "fps", 0, 1.02 * highest),
            Axis.covering(
                TEXT.get("axis.peak"),
                TEXT.get("unit.tiles"),
                series,
                ledge > 0 ? ledge : Double.NaN),
            series)
        .plusMarks(ledgeLine())
        .plusMarks(markRates(run));
  }

  /** The classic's peak at the rates that are on show. */
  static List<Mark> markRates(Run run) {
    JumpCharts charts = new JumpCharts((JumpRun) run);
    return run.clocks().stream()
        .map(
            clock -> {
              double peak = charts.peakY(true, clock.fps());
              return Mark.point(
                  clock.fps(),
                  peak,
                  TEXT.get("mark.peak", Decimal.rounded(peak, 3), clock.fps()),
                  Colour.CLASSIC);
            })
        .toList();
  }

  /** Of one jump from flat ground, with the key held and no hitch. */
  private double peakY(boolean classic, double fps) {
    double seconds = run.settings().get(RISE) + 2 / fps;
    return new Track(
            run.controller(),
            run.flight(classic),
            Level.FLAT,
            List.of(Event.key(Key.JUMP, seconds, 0)),
            new Clock(fps, 0, 0, seconds))
        .at(seconds)
        .peakY();
  }

  private List<Series> overTime(ToDoubleFunction<Track.Pose> value) {
    return run.contenders().stream()
        .map(who -> who.series(who.clock().times(), run.track(who).perFrame(value)))
        .toList();
  }

  private Axis heights(List<Series> series) {
    return Axis.covering(
        TEXT.get("axis.height"),
        TEXT.get("unit.tiles"),
        series,
        run.settings().get(HEIGHT),
        run.settings().get(LEDGE));
  }

  private List<Mark> ledgeLine() {
    double ledge = run.settings().get(LEDGE);
    return ledge > 0
        ? List.of(Mark.level(ledge, TEXT.get("mark.ledge", ledge), Colour.MUTED))
        : List.of();
  }

  private static String summary(List<Series> heights) {
    return TEXT.get(
        "summary.height",
        String.join(
            "; ",
            heights.stream()
                .map(
                    series ->
                        TEXT.get(
                            "caption.named",
                            series.label(),
                            Decimal.rounded(Arrays.stream(series.ys()).max().orElse(0), 3)))
                .toList()));
  }
}
