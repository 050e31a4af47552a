package motionlab.lessons.swirl;

import static motionlab.lessons.swirl.SwirlLesson.ANGLE;
import static motionlab.lessons.swirl.SwirlLesson.INNER;
import static motionlab.lessons.swirl.SwirlLesson.OUTER;
import static motionlab.lessons.swirl.SwirlLesson.PROBE;
import static motionlab.lessons.swirl.SwirlLesson.PROBE_X;
import static motionlab.lessons.swirl.SwirlLesson.PROBE_Y;
import static motionlab.lessons.swirl.SwirlLesson.SPEED;
import static motionlab.lessons.swirl.SwirlLesson.TEXT;
import static motionlab.lessons.swirl.SwirlLesson.TURN;
import static motionlab.lessons.swirl.SwirlLesson.WEIGHT;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.lesson.Clock;
import motionlab.math.Polar;
import motionlab.math.Swirl;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Handle;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import org.apache.commons.lang3.ArrayUtils;

/** The turn and the weight against r, and the probe over time. */
record SwirlCharts(SwirlRun run) {
  private static final int INTERVALS = 40;
  private static final int PASSING_LINES = 4;

  Chart chart(String id, int frame) {
    return switch (id) {
      case WEIGHT -> weights();
      case PROBE -> probe();
      case SwirlLesson.PLACES -> places();
      default -> turns(frame);
    };
  }

  private Chart turns(int frame) {
    double angle = run.angleDegrees(frame);
    Swirl.Move probe = run.probeAt(frame);
    double furthest = Math.max(run.cornerRadius(), probe.before().r());
    List<Series> series =
        new ArrayList<>(
            List.of(
                Series.sampled(
                    TURN,
                    TEXT.get("series.turn"),
                    0,
                    furthest,
                    INTERVALS,
                    r -> run.swirl().turnDegrees(r, angle),
                    ANGLE.colour()),
                Series.sampled(
                        "plain", TEXT.get("series.plain"), 0, furthest, 1, r -> angle, Colour.MUTED)
                    .styled(Dash.DASHED, Marker.NONE)
                    .as(Series.Role.DETAIL),
                probeDot(probe.turnDegrees())));
    // Where the line will pass, which is why the axis is as long as it is.
    for (int step = 0; run.settings().get(SPEED) != 0 && step <= PASSING_LINES; step++) {
      int then = step * run.clock().lastFrame() / PASSING_LINES;
      series.add(
          Series.sampled(
                  "passing" + step,
                  step == PASSING_LINES ? TEXT.get("series.at", run.clock().time(then)) : "",
                  0,
                  furthest,
                  1,
                  r -> run.swirl().turnDegrees(r, run.angleDegrees(then)),
                  ANGLE.colour().faded(0.3))
              .as(Series.Role.DETAIL));
    }
    // The axis holds the whole timeline, so that it stands still during play.
    double[] held =
        ArrayUtils.addAll(
            run.extremeTurns(furthest),
            run.angleDegrees(0),
            run.angleDegrees(run.clock().lastFrame()));
    return Chart.of(
            TEXT.get(
                "summary.turn",
                run.swirl().turnDegrees(0, angle),
                run.swirl().turnDegrees(run.cornerRadius(), angle)),
            radiusAxis(furthest),
            Axis.covering(TEXT.get("chart.turn"), "°", List.of(), held),
            series)
        .plusMarks(List.of(corner()));
  }

  private Chart places() {
    List<Series> series =
        List.of(
            turnAt("corner", run.cornerRadius(), OUTER.colour()).styled(Dash.DASHED, Marker.NONE),
            turnAt(PROBE, run.probeAt(0).before().r(), Colour.TEXT),
            turnAt("centre", 0, ANGLE.colour()).styled(Dash.DASH_DOT, Marker.NONE));
    double span = run.clock().spanSeconds();
    return Chart.overTime(
        TEXT.get("summary.turn", series.get(2).valueAt(span), series.get(0).valueAt(span)),
        span,
        Axis.covering(TEXT.get("axis.places"), "°", series, 0),
        series);
  }

  private Series turnAt(String id, double r, Colour colour) {
    Clock clock = run.clock();
    return Series.of(
        id,
        TEXT.get("place." + id),
        clock.times(),
        clock.perFrame(frame -> run.swirl().turnDegrees(r, run.angleDegrees(frame))),
        colour);
  }

  private Chart weights() {
    Swirl swirl = run.swirl();
    Swirl.Move probe = run.probeAt(0);
    double furthest = Math.max(swirl.reach(), Math.max(run.cornerRadius(), probe.before().r()));
    List<Series> series =
        List.of(
            Series.sampled(
                WEIGHT,
                TEXT.get("series.weight"),
                0,
                furthest,
                INTERVALS,
                swirl::weight,
                OUTER.colour()),
            probeDot(probe.weight()));
    return Chart.of(
            TEXT.get(
                "summary.weight", swirl.inner(), swirl.outer(), swirl.reach(), run.cornerWeight()),
            radiusAxis(furthest),
            Axis.covering(TEXT.get("chart.weight"), "", series, 0),
            series)
        .plusMarks(List.of(corner()))
        .plusHandles(
            List.of(
                new Handle(
                    INNER.name(), 0, swirl.inner(), Handle.Freedom.UP_AND_DOWN, INNER.colour()),
                new Handle(
                    OUTER.name(),
                    swirl.reach(),
                    swirl.outer(),
                    Handle.Freedom.BOTH,
                    OUTER.colour())));
  }

  private Chart probe() {
    Clock clock = run.clock();
    double[] times = clock.times();
    List<Polar> landings =
        IntStream.range(0, times.length).mapToObj(frame -> run.probeAt(frame).after()).toList();
    List<Series> series =
        List.of(
            Series.of(
                    "x",
                    "x′",
                    times,
                    landings.stream().mapToDouble(Polar::x).toArray(),
                    PROBE_X.colour())
                .styled(Dash.SOLID, Marker.CIRCLE),
            Series.of(
                    "y",
                    "y′",
                    times,
                    landings.stream().mapToDouble(Polar::y).toArray(),
                    PROBE_Y.colour())
                .styled(Dash.DASHED, Marker.SQUARE),
            Series.of(
                "r", "r", times, landings.stream().mapToDouble(Polar::r).toArray(), Colour.TEXT));
    double r = landings.get(0).r();
    return Chart.overTime(
        TEXT.get("summary.probe", r),
        clock.spanSeconds(),
        Axis.covering(TEXT.get("axis.position"), "px", List.of(), -1.2 * r, 1.2 * r),
        series);
  }

  private Series probeDot(double value) {
    return Series.of(
            PROBE,
            TEXT.get("series.probe"),
            new double[] {run.probeAt(0).before().r()},
            new double[] {value},
            Colour.TEXT)
        .styled(Dash.NONE, Marker.DIAMOND);
  }

  private Mark corner() {
    return Mark.upright(run.cornerRadius(), TEXT.get("corner"), Colour.MUTED);
  }

  private static Axis radiusAxis(double furthest) {
    return new Axis(TEXT.get("axis.r"), "px", 0, 1.03 * furthest);
  }
}
