package motionlab.lessons.trauma;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import motionlab.kit.stage.ShakeSetup;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Viewpoint;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** A shake driven by noise and by hits that pile up, beside the sine shake. */
public final class TraumaLesson extends Lesson {
  static final NumberParameter STRENGTH =
      NumberParameter.of("strength", 0.6, 0, 1, 0.05, "").coloured(Colour.GREEN);
  static final NumberParameter DECAY = ShakeSetup.DECAY.startingAt(1.5);
  static final NumberParameter POWER =
      NumberParameter.of("power", 2, 1, 4, 0.1, "").coloured(Colour.PURPLE);
  static final NumberParameter MAX_ANGLE =
      NumberParameter.of("max-angle", 8, 0, 30, 0.5, "°").coloured(Colour.PURPLE);
  static final NumberParameter FREQ =
      NumberParameter.of("freq", 15, 1, 60, 1, "Hz").coloured(Colour.BLUE);
  static final NumberParameter SEED =
      NumberParameter.whole("seed", 1, 0, 100, "").limits(0, 1_000_000);
  static final EventsParameter HITS = EventsParameter.times("hits", 0, 0.4);
  static final Messages TEXT = Messages.COMMON.behind(TraumaLesson.class);

  static final String COMPARE = "compare";
  static final String TRAUMA = "trauma";
  static final String ANGLES = "angles";
  static final String PITCH = "pitch";
  static final String SINE = "sine";
  static final String REACH = "reach";
  static final String INTENSITY = "intensity";

  public TraumaLesson() {
    super(
        "trauma",
        Group.CAMERA,
        TEXT,
        List.of(
            Section.open("trauma", STRENGTH, DECAY, POWER, MAX_ANGLE, FREQ)
                .plus(ShakeSetup.hitButton(HITS)),
            Section.folded("script", SEED, HITS),
            Timing.rate(60),
            Timing.timeline(3)));
  }

  @Override
  public Run run(Settings settings) {
    return new TraumaRun(settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(COMPARE, TRAUMA, ANGLES);
  }

  @Override
  public boolean playsByItself() {
    return false;
  }

  @Override
  public Optional<Viewpoint> home() {
    return Optional.of(ShakeSetup.HOME);
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "never-repeats",
            "hits=0 1; strength=1; decay=1; power=1; freq=8; span=2",
            COMPARE,
            1.05,
            run ->
                List.of(
                    mark(run, SINE, 0.05, "mark.sine", Colour.CLASSIC),
                    mark(run, SINE, 1.05, "mark.sine-again", Colour.CLASSIC),
                    mark(run, PITCH, 0.25, "mark.noise", Colour.CORRECTED),
                    mark(run, PITCH, 1.25, "mark.noise-again", Colour.CORRECTED))),
        Preset.of(
            "pile-up", "hits=0.2 1.5 1.6; strength=0.45", TRAUMA, 1.6, TraumaLesson::markPileUp),
        Preset.of(
            "cap",
            "hits=0.2 0.4 0.6 0.8; strength=0.5",
            TRAUMA,
            0.8,
            run ->
                List.of(
                    mark(run, TRAUMA, 0.8, "mark.cap", STRENGTH.colour()),
                    mark(run, TRAUMA, 2.3, "mark.rest", STRENGTH.colour()))));
  }

  private static Mark mark(Run run, String column, double seconds, String textKey, Colour colour) {
    double value = run.cell(column, 0, seconds);
    return Mark.point(seconds, value, TEXT.get(textKey, value), colour);
  }

  private static List<Mark> markPileUp(Run run) {
    double one = requireNonNull(run.facts(0.2).get(INTENSITY));
    double two = requireNonNull(run.facts(1.6).get(INTENSITY));
    return List.of(
        Mark.point(0.2, one, TEXT.get("mark.one-hit", one), POWER.colour()),
        Mark.point(
            1.6,
            two,
            TEXT.get("mark.two-hits", two, Decimal.rounded(two / one, 1)),
            POWER.colour()));
  }

  @Override
  public List<Challenge> challenges() {
    return List.of(
        new Challenge("pile-up", 2, this::dealPileUp), new Challenge("match", this::dealMatch));
  }

  private Task dealPileUp(Random random) {
    double strength = Challenge.pick(random, 0.3, 0.5, 0.05);
    double decay = Challenge.pick(random, 2, 4, 2);
    double second = Challenge.pick(random, 0.1, 0.5, 0.1);
    double maxAngle = Challenge.pick(random, 10, 20, 1);
    Settings start =
        defaults()
            .with(STRENGTH, strength)
            .with(DECAY, decay)
            .with(MAX_ANGLE, maxAngle)
            .with(HITS, List.of(Event.at(0), Event.at(second)));
    Run run = run(start);
    double trauma = run.cell(TRAUMA, 0, second);
    return new Task.Answer(
        TEXT.get("pile-up.prompt", strength, second, decay, maxAngle),
        start,
        TRAUMA,
        second,
        List.of(
            new Task.Blank(
                TEXT.get("pile-up.trauma"),
                "",
                trauma,
                0.011,
                List.of(
                    new Task.Mistake(2 * strength, TEXT.get("pile-up.hint.drains")),
                    new Task.Mistake(strength, TEXT.get("pile-up.hint.adds")),
                    new Task.Mistake(
                        strength * (2 - second / decay), TEXT.get("pile-up.hint.rate")))),
            new Task.Blank(
                TEXT.get("pile-up.reach"),
                "°",
                requireNonNull(run.facts(second).get(REACH)),
                0.2,
                List.of(new Task.Mistake(maxAngle * trauma, TEXT.get("pile-up.hint.power"))))),
        TEXT.get("pile-up.hint"),
        TEXT.get(
            "pile-up.worked",
            strength,
            second,
            decay,
            Decimal.rounded(second / decay, 3),
            Decimal.rounded(trauma, 3),
            maxAngle,
            requireNonNull(run.facts(second).get(REACH))));
  }

  private Task dealMatch(Random random) {
    Settings start = settings("hits=0.2 0.6; strength=0.1; decay=1; span=4");
    Settings hidden =
        start
            .with(STRENGTH, Challenge.pick(random, 0.35, 0.8, 0.05))
            .with(DECAY, Challenge.pick(random, 1.5, 3, 0.25));
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        TRAUMA,
        TRAUMA,
        run(hidden).chart(TRAUMA, 0).series(TRAUMA),
        List.of(STRENGTH, DECAY),
        hidden,
        0.04,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(attempt.get(STRENGTH) - hidden.get(STRENGTH)) > 0.02,
                TEXT.get("match.hint.strength")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.decay"))));
  }
}
