package motionlab.lessons.divide;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Challenge;
import motionlab.lesson.Clock;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Snippet;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.math.WeightedAverage;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Series;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** Easing by a weighted average, and why it depends on the frame rate. */
public final class DivideLesson extends RaceLesson {
  static final NumberParameter WEIGHT =
      NumberParameter.of("weight", 8, 1, 32, 0.1, "").limits(1, 1000).coloured(Colour.PURPLE);
  static final NumberParameter TUNED_FPS =
      NumberParameter.of("tuned-fps", 20, 1, 240, 1, "fps").limits(1, 1000).coloured(Colour.ORANGE);
  static final Messages TEXT = RACE_TEXT.behind(DivideLesson.class);
  private static final String HALF_LIFE = "half-life";

  /** A game that was tuned at one frame rate and must now run at another. */
  private record Port(double tunedFps, double fps) {}

  private static final List<Port> PORTS =
      List.of(
          new Port(60, 30),
          new Port(60, 20),
          new Port(50, 25),
          new Port(30, 60),
          new Port(60, 120));

  public DivideLesson() {
    super(
        "divide",
        TEXT,
        List.of(
            Section.open("motion", WEIGHT, FROM, TO),
            Timing.rates(20, 10).plus(TUNED_FPS, FLOAT32),
            plane(),
            Timing.timeline(3)));
  }

  @Override
  protected Mover start(Method method, Settings settings, double from, double target) {
    return new DivideMover(method, settings, from, target);
  }

  @Override
  protected String note(Method method, Settings settings) {
    return method == Method.CORRECTED
        ? TEXT.get("note.half-life", Decimal.significant(halfLifeSeconds(settings), 2))
        : "";
  }

  /** On the curve of the second rate, about halfway up: the weight that would match the first. */
  @Override
  protected List<Mark> marks(Settings settings, Race race) {
    List<Trajectory> runs = race.entries().get(0).trajectories();
    if (runs.size() == 1) {
      return super.marks(settings, race);
    }
    Clock clock = runs.get(1).clock();
    double weight = settings.get(WEIGHT);
    int frame = clock.frameAt(WeightedAverage.halfLifeSeconds(weight, clock.fps()));
    double matching = WeightedAverage.retuned(weight, settings.get(Timing.FPS), clock.fps());
    return List.of(
        Mark.point(
            clock.time(frame),
            runs.get(1).positions()[frame],
            TEXT.get("mark.matching", matching, clock.fps()),
            WEIGHT.colour()));
  }

  @Override
  protected Map<String, Double> facts(Settings settings) {
    return Map.of(
        HALF_LIFE,
        halfLifeSeconds(settings),
        "retuned",
        WeightedAverage.retuned(
            settings.get(WEIGHT), settings.get(TUNED_FPS), settings.get(Timing.FPS)));
  }

  private static double halfLifeSeconds(Settings settings) {
    return WeightedAverage.halfLifeSeconds(settings.get(WEIGHT), settings.get(TUNED_FPS));
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "rate",
            "",
            POSITION,
            1,
            run ->
                List.of(
                    markAt(run, Method.CLASSIC, 0, 1, "mark.rate"),
                    markAt(run, Method.CLASSIC, 1, 1, "mark.rate"))),
        Preset.of(
            HALF_LIFE,
            "fps=60; other-fps=0; tuned-fps=60; weight=32; span=2",
            POSITION,
            0.37,
            this::markHalfLives),
        Preset.of(
            "hitch",
            "other-fps=0; hitch=0.5",
            POSITION,
            0.8,
            run ->
                List.of(
                    markAt(run, Method.CLASSIC, 0, 0.8, "mark.behind"),
                    markAt(run, Method.CORRECTED, 0, 0.8, "mark.on-time"))),
        Preset.of(
            "floats",
            "fps=60; other-fps=0; tuned-fps=60; float32=true",
            POSITION,
            2.5,
            run -> List.of(markStop(run, 0, "mark.floats"))));
  }

  private List<Mark> markHalfLives(Run run) {
    double halfLife = requireNonNull(run.facts(0).get(HALF_LIFE));
    Series curve = run.chart(POSITION, 0).series(Method.CORRECTED.id());
    return DoubleStream.of(halfLife, 2 * halfLife, 3 * halfLife)
        .mapToObj(
            seconds ->
                Mark.point(
                    seconds,
                    curve.valueAt(seconds),
                    TEXT.get("mark.half-life", Decimal.rounded(curve.valueAt(seconds), 1), seconds),
                    Colour.CORRECTED))
        .toList();
  }

  @Override
  public Preset opening() {
    return Preset.unlisted("", POSITION, 0.6);
  }

  @Override
  public List<Challenge> challenges() {
    return List.of(
        new Challenge("retune", this::dealRetune),
        new Challenge("gap", 2, this::dealGap),
        new Challenge("halves", 2, this::dealHalves));
  }

  private Task dealRetune(Random random) {
    // One deal in four is the best-known case: weight 8, from 60 fps down to 30.
    boolean bestKnown = random.nextInt(4) == 0;
    Port port = PORTS.get(bestKnown ? 0 : random.nextInt(PORTS.size()));
    double weight = bestKnown ? 8 : Challenge.pick(random, 6, 14, 1);
    Settings start =
        settings("other-fps=0; span=1.5")
            .with(WEIGHT, weight)
            .with(Timing.FPS, port.fps())
            .with(TUNED_FPS, port.fps());
    double exact = WeightedAverage.retuned(weight, port.tunedFps(), port.fps());
    double inProportion = weight * port.fps() / port.tunedFps();
    return new Task.Tune(
        TEXT.get("retune.prompt", weight, port.tunedFps(), port.fps()),
        start,
        POSITION,
        Method.CLASSIC.id(),
        curve(start.with(TUNED_FPS, port.tunedFps()), Method.CORRECTED),
        List.of(WEIGHT),
        start.with(WEIGHT, WEIGHT.snap(exact)),
        0.65,
        List.of(
            new Task.Hint(
                attempt -> Math.abs(attempt.get(WEIGHT) - inProportion) < 0.06,
                TEXT.get("retune.hint.proportion")),
            new Task.Hint(attempt -> attempt.get(WEIGHT) > exact, TEXT.get("retune.hint.slow")),
            new Task.Hint(attempt -> attempt.get(WEIGHT) < exact, TEXT.get("retune.hint.fast"))));
  }

  private Task dealGap(Random random) {
    double weight = Challenge.pick(random, 3, 10, 1);
    double to = Challenge.pick(random, 50, 200, 5);
    int frames = 2 + random.nextInt(3);
    Settings start =
        settings("fps=10; other-fps=0; tuned-fps=10; span=2").with(WEIGHT, weight).with(TO, to);
    Run run = run(start);
    double position = run.cells(0, frames)[0];
    return new Task.Answer(
        TEXT.get("gap.prompt", to, weight, frames),
        start,
        POSITION,
        run.clock().time(frames),
        List.of(
            new Task.Blank(
                TEXT.get("gap.blank"),
                TO.unit(),
                position,
                0.5,
                List.of(
                    new Task.Mistake(frames * to / weight, TEXT.get("gap.hint.even")),
                    new Task.Mistake(to - position, TEXT.get("gap.hint.left"))))),
        TEXT.get("gap.hint"),
        TEXT.get(
            "gap.worked",
            to,
            weight,
            frames,
            Decimal.rounded(1 - position / to, 4),
            to - position,
            position));
  }

  @Override
  protected Snippet snippet(Settings settings) {
    String classic = "WeightedAverage.classic";
    return Snippet.of(DivideExample.class)
        .with("FROM", settings.get(FROM))
        .with("WEIGHT", settings.get(WEIGHT))
        .with("TUNED_FPS", settings.get(TUNED_FPS))
        .calling(settings.get(FLOAT32) ? classic + "InFloats" : classic, classic);
  }

  private Task dealHalves(Random random) {
    double weight = Challenge.pick(random, 8, 32, 1);
    double fps = Challenge.pick(random, 10, 30, 1);
    Settings start =
        settings("other-fps=0").with(WEIGHT, weight).with(Timing.FPS, fps).with(TUNED_FPS, fps);
    double halfLife = halfLifeSeconds(start);
    return new Task.Answer(
        TEXT.get("halves.prompt", weight, fps),
        start,
        POSITION,
        halfLife,
        List.of(
            new Task.Blank(
                TEXT.get("halves.blank"),
                "s",
                halfLife,
                0.006,
                List.of(
                    new Task.Mistake(halfLife * fps, TEXT.get("halves.hint.frames")),
                    new Task.Mistake(weight / 2 / fps, TEXT.get("halves.hint.even"))))),
        TEXT.get("halves.hint"),
        TEXT.get("halves.worked", weight, halfLife * fps, fps, halfLife));
  }

  @Override
  public List<NumberParameter> keyControls() {
    return Stream.of("weight", "fps", "other-fps")
        .map(name -> (NumberParameter) defaults().parameter(name))
        .toList();
  }
}
