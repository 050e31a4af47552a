package motionlab.lessons.shake;

import static motionlab.lessons.shake.ShakeLesson.TEXT;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.Hits;
import motionlab.math.SineShake;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** The shake, sampled at each frame rate. */
final class ShakeRun implements Run {
  private final Settings settings;
  private final List<WaveRow> rows;
  private final SineShake shake;
  private final Hits hits;
  private final List<Clock> clocks;
  private final List<double[]> drifts;
  private final double[] heights;

  ShakeRun(Settings settings) {
    this.settings = settings;
    rows = WaveRow.inUse(settings);
    shake =
        new SineShake(
            rows.stream().map(row -> row.wave(settings)).toList(),
            settings.get(ShakeSetup.DECAY),
            settings.get(ShakeLesson.FALLOFF));
    hits = ShakeSetup.hits(ShakeLesson.HITS, settings);
    clocks =
        Timing.clocks(
            settings,
            Timing.span(settings, ShakeLesson.HITS.lastSeconds(settings) + shake.decaySeconds()));
    drifts = clocks.stream().map(this::replayClassic).toList();
    heights =
        isClassic()
            ? drift(0)
            : clock()
                .perFrame(frame -> SineShake.corrected(0, sampleAt(clock().time(frame)).offset()));
  }

  private double[] replayClassic(Clock clock) {
    double[] positions = new double[clock.lastFrame() + 1];
    double position = 0;
    for (int frame = 0; frame < positions.length; frame++) {
      position = SineShake.classic(position, sampleAt(clock.time(frame)).offset());
      positions[frame] = position;
    }
    return positions;
  }

  Settings settings() {
    return settings;
  }

  SineShake shake() {
    return shake;
  }

  Hits hits() {
    return hits;
  }

  SineShake.Sample sampleAt(double seconds) {
    return ShakeSetup.restarted(shake, hits, seconds);
  }

  double[] drift(int clockIndex) {
    return drifts.get(clockIndex);
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return Stream.concat(
            rows.stream().map(WaveRow::id),
            Stream.of(ShakeLesson.ENVELOPE, ShakeLesson.OFFSET, ShakeLesson.DRIFT))
        .toList();
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    SineShake.Sample sample = sampleAt(clocks.get(clockIndex).time(frame));
    return DoubleStream.concat(
            sample.terms().stream().mapToDouble(Double::doubleValue),
            DoubleStream.of(sample.envelope(), sample.offset(), drift(clockIndex)[frame]))
        .toArray();
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new ShakeCharts(this).chart(id);
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    return new ShakeHandles(settings).drag(handleId, x, y);
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    ShakeScene scene = new ShakeScene(request, clock(), hits, isClassic(), heights, shake.reach());
    return settings.is(ShakeLesson.DRIVES, ShakeLesson.LAMP)
        ? scene.flashingLamp()
        : scene.shakenCamera();
  }

  private boolean isClassic() {
    return settings.is(ShakeLesson.METHOD, ShakeLesson.CLASSIC);
  }

  @Override
  public Working formula(double seconds) {
    int frame = clock().frameAt(seconds);
    SineShake.Sample sample = sampleAt(clock().time(frame));
    Working.Term offset = Working.Term.brief(sample.offset(), Colour.CORRECTED);
    return isClassic()
        ? Working.of(
            "",
            ShakeLesson.DRIFT,
            TEXT.get("formula.classic"),
            Working.Term.brief(frame == 0 ? 0 : heights[frame - 1], Colour.CLASSIC),
            offset,
            Working.Term.brief(heights[frame], Colour.CLASSIC))
        : Working.of(
            "",
            ShakeLesson.OFFSET,
            TEXT.get("formula"),
            Working.Term.brief(sample.envelope(), ShakeSetup.DECAY.colour()),
            Working.Term.brief(sample.sum(), Colour.TEXT),
            offset);
  }

  @Override
  public List<Working> workings(double seconds) {
    Messages text = ShakeLesson.TEXT;
    int frame = clock().frameAt(seconds);
    if (hits.latestAt(clock().time(frame)) < 0) {
      return List.of(Working.of(text.get("start"), "", text.get("working.no-hit")));
    }
    SineShake.Sample sample = sampleAt(clock().time(frame));
    double t = sample.secondsSinceHit();
    List<Working> lines = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      WaveRow row = rows.get(i);
      lines.add(
          Working.of(
              row.label(),
              row.id(),
              settings.get(row.muted())
                  ? text.get("working.muted")
                  : "{0}·sin(2π·{1}·{2} + {3}) = {4}",
              settings.term(row.amp()),
              settings.term(row.freq()),
              t,
              settings.term(row.phase()),
              Working.Term.of(sample.terms().get(i), row.colour())));
    }
    Working.Term envelope = Working.Term.of(sample.envelope(), ShakeSetup.DECAY.colour());
    Working.Term offset = Working.Term.of(sample.offset(), Colour.CORRECTED);
    lines.add(
        Working.of(
            text.get("envelope"),
            ShakeLesson.ENVELOPE,
            "max(0, 1 − {0} / {1})^{2} = {3}",
            t,
            settings.term(ShakeSetup.DECAY),
            settings.term(ShakeLesson.FALLOFF),
            envelope));
    lines.add(
        Working.of(
            text.get("corrected"),
            ShakeLesson.OFFSET,
            text.get("working.offset"),
            envelope,
            sample.sum(),
            offset));
    lines.add(
        Working.of(
            text.get("classic"),
            ShakeLesson.DRIFT,
            text.get("working.drift"),
            frame == 0 ? 0 : drift(0)[frame - 1],
            offset,
            Working.Term.of(drift(0)[frame], Colour.CLASSIC)));
    return lines;
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    SineShake.Wave first = shake.waves().get(0);
    return Map.of(
        "freq1",
        first.hertz(),
        "amp1",
        first.amplitude(),
        "apparent1",
        first.apparentHertz(clock().fps()),
        "nyquist",
        clock().fps() / 2);
  }

  @Override
  public Snippet snippet() {
    return Snippet.of(ShakeExample.class)
        .with("WAVES", rows.size())
        .with("HERTZ", shake.waves().stream().mapToDouble(SineShake.Wave::hertz).toArray())
        .with("AMPLITUDES", shake.waves().stream().mapToDouble(SineShake.Wave::amplitude).toArray())
        .with("PHASES", shake.waves().stream().mapToDouble(SineShake.Wave::phaseRadians).toArray())
        .with("DECAY", shake.decaySeconds())
        .with("FALLOFF", shake.falloff());
  }
}
