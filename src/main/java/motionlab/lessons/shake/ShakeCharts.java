package motionlab.lessons.shake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import motionlab.kit.stage.Shaking;
import motionlab.lesson.Clock;
import motionlab.math.SineShake;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Dash;
import motionlab.picture.Ink;
import motionlab.picture.Mark;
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
  private final List<WaveRow> audible;

  ShakeCharts(ShakeRun run) {
    this.run = run;
    settings = run.settings();
    clock = run.clock();
    audible = WaveRow.inUse(settings).stream().filter(row -> !settings.get(row.muted())).toList();
  }

  Chart chart(String id) {
    return switch (id) {
      case ShakeLesson.WAVES -> waves();
      case ShakeLesson.DRIFT -> drift();
      case ShakeLesson.SPECTRUM -> spectrum();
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
                Ink.MUTED.faded(0.55))
            .as(Series.Role.DETAIL));
    for (int index = 0; index < run.clocks().size(); index++) {
      series.add(offsetFrames(index, "frames"));
    }
    for (int sign : new int[] {1, -1}) {
      series.add(
          Series.of(
                  ShakeLesson.ENVELOPE,
                  sign > 0 ? TEXT.get("envelope") : "",
                  times,
                  pick(samples, sample -> sign * reach * sample.envelope()),
                  Shaking.DECAY.ink())
              .styled(Dash.LONG_DASH, Marker.NONE)
              .as(Series.Role.DETAIL));
    }
    if (audible.size() > 1) {
      for (WaveRow row : audible) {
        series.add(
            Series.of(
                    row.id(),
                    row.label(),
                    times,
                    pick(samples, sample -> sample.envelope() * term(sample, row)),
                    row.ink().faded(0.7))
                .styled(row.dash(), Marker.NONE)
                .as(Series.Role.DETAIL));
      }
    }
    double peak = Arrays.stream(series.get(1).ys()).map(Math::abs).max().orElse(0);
    return Chart.overTime(
            TEXT.get("summary.offset", clock.fps(), peak, settings.get(Shaking.DECAY)),
            clock.spanSeconds(),
            Axis.covering(TEXT.get("axis.offset"), "cm", List.of(), -reach, reach),
            series)
        .plusHandles(new ShakeHandles(settings).overTime(reach));
  }

  private Series offsetFrames(int clockIndex, String labelKey) {
    Clock frames = run.clocks().get(clockIndex);
    return Series.of(
            ShakeLesson.OFFSET + suffix(clockIndex),
            TEXT.get("at-rate", TEXT.get(labelKey), frames.fps()),
            frames.times(),
            frames.perFrame(frame -> run.sampleAt(frames.time(frame)).offset()),
            Ink.CORRECTED)
        .styled(
            clockIndex == 0 ? Dash.SOLID : Dash.DASHED,
            clockIndex == 0 ? Marker.CIRCLE : Marker.HOLLOW_DIAMOND);
  }

  private Chart waves() {
    double[] times = fineTimes();
    List<SineShake.Sample> samples = Arrays.stream(times).mapToObj(run::sampleAt).toList();
    double[] frameTimes = clock.times();
    double[][] terms = new double[audible.size()][frameTimes.length];
    for (int frame = 0; frame < frameTimes.length; frame++) {
      SineShake.Sample sample = run.sampleAt(frameTimes[frame]);
      for (int i = 0; i < audible.size(); i++) {
        terms[i][frame] = term(sample, audible.get(i));
      }
    }
    List<Series> series = new ArrayList<>();
    for (int i = 0; i < audible.size(); i++) {
      WaveRow row = audible.get(i);
      series.add(
          Series.of(
                  row.id(),
                  TEXT.get("wave.hertz", row.number(), settings.get(row.freq())),
                  frameTimes,
                  terms[i],
                  row.ink())
              .styled(row.dash(), row.marker())
              .as(row.number() <= BOLD_WAVES ? Series.Role.MAIN : Series.Role.DETAIL));
      series.add(
          Series.of(
                  row.id(),
                  "",
                  times,
                  pick(samples, sample -> term(sample, row)),
                  row.ink().faded(0.3))
              .as(Series.Role.DETAIL));
    }
    if (series.isEmpty()) {
      series.add(offsetFrames(0, "frames"));
    }
    return Chart.overTime(
        TEXT.get("summary.waves", audible.size(), clock.fps()),
        clock.spanSeconds(),
        Axis.covering(TEXT.get("axis.wave"), "cm", series),
        series);
  }

  private Chart drift() {
    List<Series> series = new ArrayList<>();
    for (int index = 0; index < run.clocks().size(); index++) {
      Clock frames = run.clocks().get(index);
      series.add(
          Series.of(
                  ShakeLesson.DRIFT + suffix(index),
                  TEXT.get("at-rate", TEXT.get("drift.classic"), frames.fps()),
                  frames.times(),
                  run.drift(index),
                  Ink.CLASSIC)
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

  private Chart spectrum() {
    double[] amplitudes = audible.stream().mapToDouble(row -> settings.get(row.amp())).toArray();
    double[] hertz = audible.stream().mapToDouble(row -> settings.get(row.freq())).toArray();
    List<Series> series = new ArrayList<>();
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < audible.size(); i++) {
      WaveRow row = audible.get(i);
      series.add(
          Series.of(
                  row.id(),
                  row.label(),
                  new double[] {hertz[i], hertz[i]},
                  new double[] {amplitudes[i], 0},
                  row.ink())
              .styled(row.dash(), row.marker()));
    }
    for (int index = 0; index < run.clocks().size(); index++) {
      double fps = run.clocks().get(index).fps();
      double[] apparent =
          audible.stream().mapToDouble(row -> row.wave(settings).apparentHertz(fps)).toArray();
      series.add(
          Series.of(
                  "apparent" + suffix(index),
                  TEXT.get("apparent", fps),
                  apparent,
                  amplitudes,
                  Ink.CORRECTED)
              .styled(Dash.NONE, index == 0 ? Marker.HOLLOW_CIRCLE : Marker.HOLLOW_DIAMOND));
      marks.add(Mark.upright(fps / 2, TEXT.get("nyquist", fps / 2), Ink.MUTED));
      for (int i = 0; i < audible.size(); i++) {
        if (apparent[i] != hertz[i]) {
          // The fold, from the true frequency to the apparent one, and the spike that the frames
          // show.
          series.add(
              Series.of(
                      audible.get(i).id(),
                      "",
                      new double[] {hertz[i], apparent[i]},
                      new double[] {amplitudes[i], amplitudes[i]},
                      audible.get(i).ink().faded(0.6))
                  .styled(Dash.DOTTED, Marker.NONE)
                  .as(Series.Role.DETAIL));
          series.add(
              Series.of(
                      audible.get(i).id(),
                      "",
                      new double[] {apparent[i], apparent[i]},
                      new double[] {amplitudes[i], 0},
                      Ink.CORRECTED)
                  .as(Series.Role.DETAIL));
        }
      }
    }
    if (audible.isEmpty()) {
      series.add(
          Series.of(
              "silence", "", new double[] {0, clock.fps() / 2}, new double[] {0, 0}, Ink.MUTED));
    }
    double widest =
        Math.max(
            fastestHertz(),
            run.clocks().stream().mapToDouble(frames -> 0.6 * frames.fps()).max().orElseThrow());
    double tallest = Math.max(1, Arrays.stream(amplitudes).max().orElse(0));
    long folded = Arrays.stream(hertz).filter(frequency -> frequency > clock.fps() / 2).count();
    return Chart.of(
            TEXT.get("summary.spectrum", folded, audible.size(), clock.fps() / 2),
            new Axis(TEXT.get("axis.frequency"), "Hz", -0.03 * widest, 1.06 * widest),
            new Axis(TEXT.get("axis.amplitude"), "cm", 0, 1.25 * tallest),
            series)
        .plusMarks(marks)
        .plusHandles(new ShakeHandles(settings).inSpectrum());
  }

  private double[] fineTimes() {
    return Shaking.fineTimes(clock.spanSeconds(), fastestHertz(), run.hits());
  }

  private double fastestHertz() {
    return audible.stream().mapToDouble(row -> settings.get(row.freq())).max().orElse(0);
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
