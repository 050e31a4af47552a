package motionlab.lessons.trauma;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import motionlab.kit.EventHandles;
import motionlab.kit.stage.Shaking;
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
import motionlab.picture.Reading;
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
  private final NoiseShake noise;
  private final SineShake sines;

  TraumaRun(Settings settings) {
    this.settings = settings;
    double strength = settings.get(TraumaLesson.STRENGTH);
    double decay = settings.get(TraumaLesson.DECAY);
    clock =
        Timing.clocks(
                settings, Timing.span(settings, TraumaLesson.HITS.lastSeconds(settings) + decay))
            .get(0);
    hits = Shaking.hits(TraumaLesson.HITS, settings);
    trauma = new Trauma(hits, strength, decay);
    noise =
        new NoiseShake(
            settings.get(TraumaLesson.MAX_ANGLE),
            settings.get(TraumaLesson.POWER),
            settings.get(TraumaLesson.FREQ),
            settings.whole(TraumaLesson.SEED));
    // For a fair comparison, the sines get the very envelope that a lone hit gives the noise.
    double scale =
        noise.reachDegrees(strength)
            / Shaking.USUAL_WAVES.stream().mapToDouble(SineShake.Wave::amplitude).sum();
    sines =
        new SineShake(
            Shaking.USUAL_WAVES.stream()
                .map(
                    wave ->
                        new SineShake.Wave(
                            wave.hertz(), scale * wave.amplitude(), wave.phaseRadians()))
                .toList(),
            strength * decay,
            noise.power());
  }

  /** Its column and its series. */
  static String id(NoiseShake.Rotation rotation) {
    return rotation.name().toLowerCase(Locale.ROOT);
  }

  Settings settings() {
    return settings;
  }

  Hits hits() {
    return hits;
  }

  NoiseShake noise() {
    return noise;
  }

  double traumaAt(double seconds) {
    return trauma.at(seconds).value();
  }

  double degreesAt(NoiseShake.Rotation rotation, double seconds) {
    return noise.turn(rotation, traumaAt(seconds), seconds).degrees();
  }

  double sineAt(double seconds) {
    return Shaking.restarted(sines, hits, seconds).offset();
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
    return List.of(TraumaLesson.TRAUMA, "yaw", TraumaLesson.PITCH, "roll", TraumaLesson.SINE);
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    double t = clock.time(frame);
    return new double[] {
      traumaAt(t),
      degreesAt(NoiseShake.Rotation.YAW, t),
      degreesAt(NoiseShake.Rotation.PITCH, t),
      degreesAt(NoiseShake.Rotation.ROLL, t),
      sineAt(t)
    };
  }

  @Override
  public Chart chart(String id, double seconds) {
    return new TraumaCharts(this).chart(id);
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    return new EventHandles(TraumaLesson.HITS, settings).drag(handleId, x);
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return new TraumaScene(this, request, frameTime(request.seconds())).picture();
  }

  @Override
  public List<Reading> readout(double seconds) {
    double t = frameTime(seconds);
    List<Reading> readings = new ArrayList<>();
    readings.add(Reading.of(TEXT.get("trauma"), traumaAt(t), "", TraumaLesson.STRENGTH.colour()));
    for (NoiseShake.Rotation rotation : NoiseShake.Rotation.values()) {
      readings.add(
          Reading.of(TEXT.get(id(rotation)), degreesAt(rotation, t), "°", colour(rotation)));
    }
    readings.add(Reading.of(TEXT.get("sine"), sineAt(t), "°", Colour.CLASSIC));
    return readings;
  }

  static Colour colour(NoiseShake.Rotation rotation) {
    return switch (rotation) {
      case YAW -> Colour.ORANGE;
      case PITCH -> Colour.BLUE;
      case ROLL -> Colour.TEXT;
    };
  }

  @Override
  public List<Working> workings(double seconds) {
    double t = frameTime(seconds);
    if (hits.latestAt(t) < 0) {
      return List.of(Working.of(TEXT.get("start"), "", TEXT.get("working.no-hit")));
    }
    Trauma.Level level = trauma.at(t);
    Working.Term value = Working.Term.of(level.value(), TraumaLesson.STRENGTH.colour());
    Working.Term reach =
        Working.Term.of(noise.reachDegrees(level.value()), TraumaLesson.POWER.colour());
    List<Working> lines = new ArrayList<>();
    lines.add(
        Working.of(
            TEXT.get("trauma"),
            TraumaLesson.TRAUMA,
            TEXT.get("working.trauma"),
            level.blow().before(),
            settings.term(TraumaLesson.STRENGTH),
            level.blow().after(),
            level.secondsSinceHit(),
            settings.term(TraumaLesson.DECAY),
            value));
    lines.add(
        Working.of(
            TEXT.get("reach"),
            TraumaLesson.REACH,
            "{0}·{1}^{2} = {3}°",
            settings.term(TraumaLesson.MAX_ANGLE),
            value,
            settings.term(TraumaLesson.POWER),
            reach));
    for (NoiseShake.Rotation rotation : NoiseShake.Rotation.values()) {
      NoiseShake.Turn turn = noise.turn(rotation, level.value(), t);
      lines.add(
          Working.of(
              TEXT.get(id(rotation)),
              id(rotation),
              "{0}·noise({1}·{2} + {3}) = {0}·{4} = {5}°",
              reach,
              settings.term(TraumaLesson.FREQ),
              t,
              TraumaLesson.SEED.term(noise.offset(rotation)),
              turn.noise(),
              Working.Term.of(turn.degrees(), colour(rotation))));
    }
    SineShake.Sample sample = Shaking.restarted(sines, hits, t);
    lines.add(
        Working.of(
            TEXT.get("sine"),
            TraumaLesson.SINE,
            TEXT.get("working.sine"),
            sample.envelope(),
            sample.sum(),
            Working.Term.of(sample.offset(), Colour.CLASSIC)));
    return lines;
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    double level = traumaAt(frameTime(seconds));
    return Map.of(
        TraumaLesson.REACH,
        noise.reachDegrees(level),
        TraumaLesson.INTENSITY,
        noise.intensity(level));
  }

  @Override
  public Snippet snippet() {
    return TraumaSnippet.of(settings, noise, hits);
  }
}
