package motionlab.lessons.shake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import motionlab.lesson.Clock;
import motionlab.math.SineShake;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Mark;
import motionlab.picture.Marker;
import motionlab.picture.Series;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** A spike for each wave, and where the frames fold it to. */
record SpectrumChart(Settings settings, List<Clock> clocks) {
  private static final Messages TEXT = ShakeLesson.TEXT;

  Chart chart() {
    List<WaveRow> rows = WaveRow.unmuted(settings);
    List<SineShake.Wave> waves = rows.stream().map(row -> row.wave(settings)).toList();
    double[] amplitudes = waves.stream().mapToDouble(SineShake.Wave::amplitude).toArray();
    List<Series> series = new ArrayList<>(rows.stream().map(this::spike).toList());
    List<Mark> marks = new ArrayList<>();
    for (Clock clock : clocks) {
      boolean first = clock.equals(clocks.get(0));
      double[] apparent =
          waves.stream().mapToDouble(wave -> wave.apparentHertz(clock.fps())).toArray();
      series.add(
          Series.of(
                  first ? "apparent" : "apparent-other",
                  TEXT.get("apparent", clock.fps()),
                  apparent,
                  amplitudes,
                  Colour.CORRECTED)
              .styled(Dash.NONE, first ? Marker.HOLLOW_CIRCLE : Marker.HOLLOW_DIAMOND));
      marks.add(Mark.upright(clock.fps() / 2, TEXT.get("nyquist", clock.fps() / 2), Colour.MUTED));
      rows.forEach(row -> series.addAll(fold(row, clock.fps(), first ? "" : "-other")));
    }
    double widest =
        DoubleStream.concat(
                waves.stream().mapToDouble(SineShake.Wave::hertz),
                clocks.stream().mapToDouble(clock -> 0.6 * clock.fps()))
            .max()
            .orElseThrow();
    double tallest = Math.max(1, Arrays.stream(amplitudes).max().orElse(0));
    double highestSeen = clocks.get(0).fps() / 2;
    long folded = waves.stream().filter(wave -> wave.hertz() > highestSeen).count();
    return Chart.of(
            TEXT.get("summary.spectrum", folded, waves.size(), highestSeen),
            new Axis(TEXT.get("axis.frequency"), "Hz", -0.03 * widest, 1.06 * widest),
            new Axis(TEXT.get("axis.amplitude"), "cm", 0, 1.25 * tallest),
            series)
        .plusMarks(marks)
        .plusHandles(new ShakeHandles(settings).inSpectrum());
  }

  private Series spike(WaveRow row) {
    SineShake.Wave wave = row.wave(settings);
    return Series.of(
            row.id(),
            row.label(),
            new double[] {wave.hertz(), wave.hertz()},
            new double[] {wave.amplitude(), 0},
            row.colour())
        .styled(row.dash(), row.marker());
  }

  /**
   * For a wave above fps/2: the way from its true frequency to its apparent one, and the spike
   * there.
   */
  private List<Series> fold(WaveRow row, double fps, String suffix) {
    SineShake.Wave wave = row.wave(settings);
    if (wave.hertz() <= fps / 2) {
      return List.of();
    }
    double apparent = wave.apparentHertz(fps);
    return List.of(
        Series.of(
                row.id() + "-fold" + suffix,
                "",
                new double[] {wave.hertz(), apparent},
                new double[] {wave.amplitude(), wave.amplitude()},
                row.colour().faded(0.6))
            .styled(Dash.DOTTED, Marker.NONE)
            .as(Series.Role.DETAIL),
        Series.of(
                row.id() + "-seen" + suffix,
                TEXT.get("looks-like", apparent),
                new double[] {apparent, apparent},
                new double[] {0, wave.amplitude()},
                Colour.CORRECTED)
            .as(Series.Role.DETAIL));
  }
}
