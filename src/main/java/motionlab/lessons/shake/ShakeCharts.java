package motionlab.lessons.shake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.Clock;
import motionlab.math.SineShake;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/**
 * The shake's charts. A faint line is a true curve, and the dots on it are what the frames catch.
 */
final class ShakeCharts {
  private static final Messages TEXT = ShakeLesson.TEXT;

  /** The waves up to this one each have a dash of their own. Later ones are thinner. */
  private static final int BOLD_WAVES = 5;

  private final ShakeRun run;
  private final Settings settings;
  private final Clock clock;
  private final List<WaveRow> unmuted;

  ShakeCharts(ShakeRun run) {
    this.run = run;
    settings = run.settings();
    clock = run.clock();
    unmuted = WaveRow.unmuted(settings);
  }

  Chart chart(String id) {
    return switch (id) {
      case ShakeLesson.WAVES -> waves();
      case ShakeLesson.LANES -> new LaneChart(settings, waves()).chart();
      case ShakeLesson.DRIFT -> drift();
      case ShakeLesson.SPECTRUM -> new SpectrumChart(settings, run.clocks()).chart();
      default -> offset();
    };
  }

  private Chart offset() {
    double[] times = fineTimes();
    List<SineShake.Sample> samples = Arrays.stream(times).mapToObj(run::sampleAt).toList();
    double reach = run.shake().reach();
    List<Series> series = new ArrayList<>();
    series.add(
        Series.of(
                "true",
                TEXT.get("true-curve"),
                times,
                pick(samples, SineShake.Sample::offset),
                Colour.MUTED.faded(0.55))
            .as(Series.Role.DETAIL));
    for (int index = 0; index < run.clocks().size(); index++) {
      Series frames = offsetFrames(index, "frames");
      double fps = run.clocks().get(index).fps();
      series.add(
          unmuted.size() == 1 && settings.get(unmuted.get(0).freq()) > fps / 2
              ? frames.labelled(
                  TEXT.get("looks-like", unmuted.get(0).wave(settings).apparentHertz(fps)))
              : frames);
    }
    for (int sign : new int[] {1, -1}) {
      series.add(
          Series.of(
                  sign > 0 ? ShakeLesson.ENVELOPE : "envelope-below",
                  sign > 0 ? TEXT.get("envelope") : "",
                  times,
                  pick(samples, sample -> sign * reach * sample.envelope()),
                  ShakeSetup.DECAY.colour())
              .styled(Dash.LONG_DASH, Marker.NONE)
              .as(Series.Role.DETAIL));
    }
    double peak = Arrays.stream(series.get(1).ys()).map(Math::abs).max().orElse(0);
    return Chart.overTime(
            TEXT.get("summary.offset", clock.fps(), peak, settings.get(ShakeSetup.DECAY)),
            clock.spanSeconds(),
            Axis.covering(TEXT.get("axis.offset"), "cm", List.of(), -reach, reach),
            series)
        .plusHandles(new ShakeHandles(settings).overTime(reach));
  }

  private Series offsetFrames(int clockIndex, String labelKey) {
    Clock frames = run.clocks().get(clockIndex);
    return Series.of(
            ShakeLesson.OFFSET + suffix(clockIndex),
            TEXT.get(labelKey, frames.fps()),
            frames.times(),
            frames.perFrame(frame -> run.sampleAt(frames.time(frame)).offset()),
            Colour.CORRECTED)
        .styled(
            clockIndex == 0 ? Dash.SOLID : Dash.DASHED,
            clockIndex == 0 ? Marker.CIRCLE : Marker.HOLLOW_DIAMOND);
  }

  private Chart waves() {
    double[] times = fineTimes();
    List<SineShake.Sample> samples = Arrays.stream(times).mapToObj(run::sampleAt).toList();
    double[] frameTimes = clock.times();
    double[][] terms = new double[unmuted.size()][frameTimes.length];
    for (int frame = 0; frame < frameTimes.length; frame++) {
      SineShake.Sample sample = run.sampleAt(frameTimes[frame]);
      for (int i = 0; i < unmuted.size(); i++) {
        terms[i][frame] = term(sample, unmuted.get(i));
      }
    }
    List<Series> series = new ArrayList<>();
    for (int i = 0; i < unmuted.size(); i++) {
      WaveRow row = unmuted.get(i);
      series.add(
          Series.of(row.id(), waveLabel(row), frameTimes, terms[i], row.colour())
              .styled(row.dash(), row.marker())
              .as(row.number() <= BOLD_WAVES ? Series.Role.MAIN : Series.Role.DETAIL));
      series.add(
          Series.of(
                  row.id() + "-true",
                  "",
                  times,
                  pick(samples, sample -> term(sample, row)),
                  row.colour().faded(0.3))
              .as(Series.Role.DETAIL));
    }
    if (series.isEmpty()) {
      series.add(offsetFrames(0, "frames"));
    }
    return Chart.overTime(
        TEXT.get("summary.waves", unmuted.size(), clock.fps()),
        clock.spanSeconds(),
        Axis.covering(TEXT.get("axis.wave"), "cm", series),
        series);
  }

  private String waveLabel(WaveRow row) {
    SineShake.Wave wave = row.wave(settings);
    return wave.hertz() > clock.fps() / 2
        ? TEXT.get("wave.aliased", wave.hertz(), wave.apparentHertz(clock.fps()))
        : TEXT.get("wave.hertz", row.number(), wave.hertz());
  }

  private Chart drift() {
    List<Series> series = new ArrayList<>();
    for (int index = 0; index < run.clocks().size(); index++) {
      Clock frames = run.clocks().get(index);
      series.add(
          Series.of(
                  ShakeLesson.DRIFT + suffix(index),
                  TEXT.get("drift.classic", frames.fps()),
                  frames.times(),
                  run.drift(index),
                  Colour.CLASSIC)
              .styled(
                  index == 0 ? Dash.SOLID : Dash.DASHED,
                  index == 0 ? Marker.HOLLOW_SQUARE : Marker.TRIANGLE));
      series.add(offsetFrames(index, "offset.corrected"));
    }
    double span = clock.spanSeconds();
    return Chart.overTime(
            TEXT.get(
                "summary.drift",
                clock.fps(),
                run.cell(ShakeLesson.DRIFT, 0, span),
                run.cell(ShakeLesson.OFFSET, 0, span)),
            span,
            Axis.covering(TEXT.get("axis.position"), "cm", series, 0),
            series)
        .plusHandles(new ShakeHandles(settings).overTime(0));
  }

  private double[] fineTimes() {
    double fastestHertz =
        unmuted.stream().mapToDouble(row -> settings.get(row.freq())).max().orElse(0);
    return ShakeSetup.fineTimes(clock.spanSeconds(), fastestHertz, run.hits());
  }

  private static double term(SineShake.Sample sample, WaveRow row) {
    return sample.terms().get(row.number() - 1);
  }

  private static double[] pick(
      List<SineShake.Sample> samples, ToDoubleFunction<SineShake.Sample> value) {
    return samples.stream().mapToDouble(value).toArray();
  }

  private static String suffix(int clockIndex) {
    return clockIndex == 0 ? "" : "-other";
  }
}
