package motionlab.lessons.trauma;

import static motionlab.lessons.trauma.TraumaLesson.DECAY;
import static motionlab.lessons.trauma.TraumaLesson.FREQ;
import static motionlab.lessons.trauma.TraumaLesson.HITS;
import static motionlab.lessons.trauma.TraumaLesson.INTENSITY;
import static motionlab.lessons.trauma.TraumaLesson.MAX_ANGLE;
import static motionlab.lessons.trauma.TraumaLesson.PITCH;
import static motionlab.lessons.trauma.TraumaLesson.POWER;
import static motionlab.lessons.trauma.TraumaLesson.REACH;
import static motionlab.lessons.trauma.TraumaLesson.SEED;
import static motionlab.lessons.trauma.TraumaLesson.SINE;
import static motionlab.lessons.trauma.TraumaLesson.STRENGTH;
import static motionlab.lessons.trauma.TraumaLesson.TRAUMA;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import motionlab.kit.EventHandles;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.Clock;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.Hits;
import motionlab.math.NoiseShake;
import motionlab.math.SineShake;
import motionlab.math.Trauma;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/**
 * The noise shake and the sine shake under the same hits. Neither remembers a frame, so nothing is
 * stored.
 */
final class TraumaRun implements Run {

  private static final Messages TEXT = TraumaLesson.TEXT;

  private final Settings settings;
  private final Clock clock;
  private final Hits hits;
  private final Trauma trauma;

  private final SineShake sines;

  TraumaRun(Settings settings) {
    this.settings = settings;
    double strength = settings.get(STRENGTH);
    double decay = settings.get(DECAY);
    clock =
        Timing.clocks(settings, Timing.span(settings, HITS.lastSeconds(settings) + decay)).get(0);
    hits = ShakeSetup.hits(HITS, settings);
    trauma = new Trauma(hits, strength, decay);
    // For a fair comparison, the sines get the very envelope that a lone hit gives the noise.
    double scale =
        reachDegrees(strength)
            / ShakeSetup.USUAL_WAVES.stream().mapToDouble(SineShake.Wave::amplitude).sum();
    sines =
        new SineShake(
            ShakeSetup.USUAL_WAVES.stream()
                .map(
                    wave ->
                        new SineShake.Wave(
                            wave.hertz(), scale * wave.amplitude(), wave.phaseRadians()))
                .toList(),
            strength * decay,
            settings.get(POWER));
  }

  Settings settings() {
    return settings;
  }

  Hits hits() {
    return hits;
  }

  double intensity(double level) {
    return NoiseShake.intensity(level, settings.get(POWER));
  }

  /** The largest angle that there can be at this trauma. */
  double reachDegrees(double level) {
    return settings.get(MAX_ANGLE) * intensity(level);
  }

  private double noiseAt(CameraAngle angle, double seconds) {
    return NoiseShake.axisNoise(settings.whole(SEED), angle.axis, settings.get(FREQ), seconds);
  }

  double traumaAt(double seconds) {
    return trauma.at(seconds).value();
  }

  double degreesAt(CameraAngle rotation, double seconds) {
    double level = traumaAt(seconds);
    return level == 0 ? 0 : reachDegrees(level) * noiseAt(rotation, seconds);
  }

  double sineAt(double seconds) {
    return ShakeSetup.restarted(sines, hits, seconds).offset();
  }

  private double frameTime(double seconds) {
    return clock.time(clock.frameAt(seconds));
  }

  @Override
  public List<Clock> clocks() {
    return List.of(clock);
  }

  @Override
  public List<String> columns() {
    return List.of(TRAUMA, "yaw", PITCH, "roll", SINE);
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    double t = clock.time(frame);
    return new double[] {
      traumaAt(t),
      degreesAt(CameraAngle.YAW, t),
      degreesAt(CameraAngle.PITCH, t),
      degreesAt(CameraAngle.ROLL, t),
      sineAt(t)
    };
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new TraumaCharts(this).chart(id);
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    return new EventHandles(HITS, settings).drag(handleId, x);
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return new TraumaScene(this, request, frameTime(request.seconds())).picture();
  }

  @Override
  public Working formula(double seconds) {
    double t = frameTime(seconds);
    return Working.of(
        "",
        PITCH,
        TEXT.get("formula"),
        settings.term(MAX_ANGLE),
        Working.Term.brief(traumaAt(t), STRENGTH.colour()),
        settings.term(POWER),
        Working.Term.brief(noiseAt(CameraAngle.PITCH, t), FREQ.colour()),
        Working.Term.brief(degreesAt(CameraAngle.PITCH, t), Colour.CORRECTED));
  }

  @Override
  public List<Working> workings(double seconds) {
    double t = frameTime(seconds);
    if (hits.latestAt(t) < 0) {
      return List.of(Working.of(TEXT.get("start"), "", TEXT.get("working.no-hit")));
    }
    Trauma.Level level = trauma.at(t);
    Working.Term value = Working.Term.of(level.value(), STRENGTH.colour());
    Working.Term reach = Working.Term.of(reachDegrees(level.value()), POWER.colour());
    List<Working> lines = new ArrayList<>();
    lines.add(
        Working.of(
            TEXT.get("trauma"),
            TRAUMA,
            TEXT.get("working.trauma"),
            level.rise().before(),
            settings.term(STRENGTH),
            level.rise().after(),
            level.secondsSinceHit(),
            settings.term(DECAY),
            value));
    lines.add(
        Working.of(
            TEXT.get("reach"),
            REACH,
            "{0}·{1}^{2} = {3}°",
            settings.term(MAX_ANGLE),
            value,
            settings.term(POWER),
            reach));
    for (CameraAngle rotation : CameraAngle.values()) {

      lines.add(
          Working.of(
              TEXT.get(rotation.id()),
              rotation.id(),
              "{0}·noise({1}·{2} + {3}) = {0}·{4} = {5}°",
              reach,
              settings.term(FREQ),
              t,
              SEED.term(NoiseShake.noiseOffset(settings.whole(SEED), rotation.axis)),
              noiseAt(rotation, t),
              Working.Term.of(degreesAt(rotation, t), rotation.colour())));
    }
    SineShake.Sample sample = ShakeSetup.restarted(sines, hits, t);
    lines.add(
        Working.of(
            TEXT.get("sine"),
            SINE,
            TEXT.get("working.sine"),
            sample.envelope(),
            sample.sum(),
            Working.Term.of(sample.offset(), Colour.CLASSIC)));
    return lines;
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    double level = traumaAt(frameTime(seconds));
    return Map.of(REACH, reachDegrees(level), INTENSITY, intensity(level));
  }

  @Override
  public Snippet snippet() {
    return Snippet.of(TraumaExample.class)
        .with("STRENGTH", settings.get(STRENGTH))
        .with("DECAY", settings.get(DECAY))
        .with("MAX_ANGLE", settings.get(MAX_ANGLE))
        .with("POWER", settings.get(POWER))
        .with("HERTZ", settings.get(FREQ))
        .with("SEED", settings.get(SEED))
        .with("HIT_TIMES", HITS.timesAndNever(settings));
  }
}
