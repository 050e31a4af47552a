package motionlab.lessons.spring;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import motionlab.kit.race.LaneScene;
import motionlab.kit.race.Method;
import motionlab.kit.race.Mover;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.RaceScene;
import motionlab.kit.race.RatesChart;
import motionlab.kit.race.Sprites;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Challenge;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Snippet;
import motionlab.lesson.Task;
import motionlab.lesson.Timing;
import motionlab.math.Spring;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Rect;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;

/** A damped spring, stepped and solved, and why the stepped one can blow up. */
public final class SpringLesson extends RaceLesson {
  static final NumberParameter FREQ =
      NumberParameter.of("freq", 1.5, 0.1, 10, 0.1, "Hz").coloured(Colour.PURPLE);
  static final NumberParameter DAMPING =
      NumberParameter.of("damping", 1, 0, 4, 0.05, "").coloured(Colour.ORANGE);
  static final NumberParameter START_VELOCITY =
      NumberParameter.of("velocity", 0, -1000, 1000, 10, "px/s").coloured(Colour.SKY);
  static final Messages TEXT = RACE_TEXT.behind(SpringLesson.class);
  private static final String EASE = "ease";
  private static final String STABLE_FPS = "stable-fps";

  /** As a part of the trip. */
  private static final double NOTABLE_ERROR = 0.05;

  public SpringLesson() {
    super(
        "spring",
        TEXT,
        List.of(
            Section.open("motion", FREQ, DAMPING, TO),
            Timing.rates(20, 0),
            Section.folded("start", FROM, START_VELOCITY),
            plane(),
            Timing.timeline(2)));
  }

  static double omega(Settings settings) {
    return Spring.angularFrequency(settings.get(FREQ));
  }

  private static double leastStableFps(Settings settings) {
    return Spring.leastStableFps(omega(settings), settings.get(DAMPING));
  }

  @Override
  protected Mover start(Method method, Settings settings, double from, double target) {
    return new SpringMover(
        method, settings, new Spring.State(from, settings.get(START_VELOCITY)), target);
  }

  /** An ease that lasts one period, which is about as long as the spring takes to settle. */
  @Override
  protected Map<String, Mover> rivals(Settings settings) {
    return Map.of(
        EASE, new RestartedEase(settings.get(FROM), settings.get(TO), 1 / settings.get(FREQ)));
  }

  @Override
  public List<String> chartIds() {
    return List.of(POSITION, RatesChart.ID, VELOCITY, ACCELERATION, CHASE);
  }

  @Override
  protected String note(Method method, Settings settings) {
    return method == Method.CLASSIC
        ? TEXT.get("note.stable", Decimal.rounded(leastStableFps(settings), 1))
        : "";
  }

  /** For each rate: that the classic blows up, or else how far its first frame is out. */
  @Override
  protected List<Mark> marks(Settings settings, Race race) {
    List<Mark> marks = new ArrayList<>();
    for (int rate = 0; rate < race.entries().get(0).trajectories().size(); rate++) {
      Trajectory classic = race.entries().get(0).trajectories().get(rate);
      double seconds = classic.clock().time(1);
      double position = classic.at(seconds);
      double error =
          Math.abs(position - race.entries().get(1).trajectories().get(rate).at(seconds));
      boolean stable = classic.clock().fps() > leastStableFps(settings);
      if (!stable || error > NOTABLE_ERROR * Math.abs(race.target() - race.from())) {
        String words =
            stable
                ? TEXT.get("mark.first-frame", Decimal.significant(error, 2))
                : TEXT.get("mark.unstable", Decimal.rounded(leastStableFps(settings), 1));
        marks.add(Mark.point(seconds, position, words, Colour.CLASSIC));
      }
    }
    return marks;
  }

  @Override
  protected Map<String, Double> facts(Settings settings) {
    return Map.of(STABLE_FPS, leastStableFps(settings), "omega", omega(settings));
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "stable",
            "",
            POSITION,
            1,
            run -> List.of(markAt(run, Method.CLASSIC, 0, 1.5, "mark.settles"))),
        Preset.of("blows-up", "fps=10", POSITION, 0.4, SpringLesson::markBlowUp),
        Preset.of(
            "moved-target",
            "freq=1; fps=60; targets=180:60@0.4",
            CHASE,
            0.45,
            SpringLesson::markSpeeds),
        Preset.of(
            "creeps",
            "damping=3; fps=60",
            POSITION,
            1,
            run -> List.of(markAt(run, Method.CORRECTED, 0, 1, "mark.creeps"))),
        Preset.of(
            "bouncy",
            "damping=0.2; fps=60",
            POSITION,
            0.35,
            run -> List.of(markAt(run, Method.CORRECTED, 0, 1 / 3.0, "mark.overshoots"))));
  }

  private static List<Mark> markBlowUp(Run run) {
    return List.of(
        Mark.point(
            0.4,
            run.cell(Method.CLASSIC.id(), 0, 0.4),
            TEXT.get("mark.blows-up", Math.round(run.cell(Method.CLASSIC.id(), 0, 2))),
            Colour.CLASSIC));
  }

  private static List<Mark> markSpeeds(Run run) {
    double seconds = run.clock().time(run.clock().frameAt(0.4) + 1);
    Chart chart = run.chart(CHASE, 0);
    return Stream.of(Method.CORRECTED.id(), EASE)
        .map(
            id ->
                Mark.point(
                    seconds,
                    chart.series(id).valueAt(seconds),
                    TEXT.get(
                        "mark.speed." + id,
                        Math.round(requireNonNull(run.facts(seconds).get(id + "-speed")))),
                    chart.series(id).colour()))
        .toList();
  }

  @Override
  public Preset opening() {
    return Preset.unlisted("damping=0.2", POSITION, 0.35);
  }

  @Override
  protected RaceScene scene(Settings settings, Race race, Rect area, Axis reach) {
    return new LaneScene(race, area, reach, Sprites::onSpring);
  }

  @Override
  public List<Challenge> challenges() {
    return List.of(
        new Challenge("match", this::dealMatch),
        new Challenge("by-hand", 2, this::dealByHand),
        new Challenge("limit", 2, this::dealLimit));
  }

  private Task dealMatch(Random random) {
    Settings start = settings("freq=0.5; fps=60; span=3");
    Settings hidden =
        start
            .with(FREQ, Challenge.pick(random, 1, 2.6, 0.2))
            .with(DAMPING, Challenge.pick(random, 0.1, 0.4, 0.05));
    return new Task.Tune(
        TEXT.get("match.prompt"),
        start,
        POSITION,
        Method.CORRECTED.id(),
        curve(hidden, Method.CORRECTED),
        List.of(FREQ, DAMPING),
        hidden,
        3,
        List.of(
            new Task.Hint(attempt -> attempt.get(DAMPING) >= 1, TEXT.get("match.hint.no-swing")),
            new Task.Hint(
                attempt -> Math.abs(attempt.get(FREQ) - hidden.get(FREQ)) > 0.05,
                TEXT.get("match.hint.freq")),
            new Task.Hint(attempt -> true, TEXT.get("match.hint.damping"))));
  }

  private Task dealByHand(Random random) {
    double fps = Challenge.pick(random, 20, 25, 5);
    double to = Challenge.pick(random, 50, 200, 5);
    Settings start =
        defaults()
            .with(Timing.FPS, fps)
            .with(TO, to)
            .with(FREQ, Challenge.pick(random, 0.8, 2, 0.2));
    Run run = run(start);
    double position = run.cells(0, 1)[0];
    double omega = omega(start);
    return new Task.Answer(
        TEXT.get("by-hand.prompt", to, start.get(FREQ), fps),
        start,
        POSITION,
        run.clock().time(1),
        List.of(
            new Task.Blank(
                TEXT.get("by-hand.blank"),
                TO.unit(),
                position,
                0.03 * position,
                List.of(
                    new Task.Mistake(0, TEXT.get("by-hand.hint.order")),
                    new Task.Mistake(position * fps, TEXT.get("by-hand.hint.velocity")),
                    new Task.Mistake(
                        position * Math.pow(start.get(FREQ) / omega, 2),
                        TEXT.get("by-hand.hint.omega"))))),
        TEXT.get("by-hand.hint"),
        TEXT.get(
            "by-hand.worked",
            start.get(FREQ),
            Decimal.rounded(omega, 3),
            to,
            Math.round(omega * omega * to),
            fps,
            position * fps,
            position));
  }

  @Override
  protected Snippet snippet(Settings settings) {
    return Snippet.of(SpringExample.class)
        .with("FROM", settings.get(FROM))
        .with("VELOCITY", settings.get(START_VELOCITY))
        .with("HERTZ", settings.get(FREQ))
        .with("DAMPING", settings.get(DAMPING));
  }

  private Task dealLimit(Random random) {
    Settings start =
        defaults()
            .with(FREQ, Challenge.pick(random, 1, 5, 0.1))
            .with(DAMPING, Challenge.pick(random, 0.5, 2, 0.25));
    double limit = leastStableFps(start);
    double omega = omega(start);
    return new Task.Answer(
        TEXT.get("limit.prompt", start.get(FREQ), start.get(DAMPING)),
        start,
        POSITION,
        1,
        List.of(
            new Task.Blank(
                TEXT.get("limit.blank"),
                Timing.FPS.unit(),
                limit,
                0.02 * limit,
                List.of(
                    new Task.Mistake(
                        limit * start.get(FREQ) / omega, TEXT.get("by-hand.hint.omega")),
                    new Task.Mistake(omega / 2, TEXT.get("limit.hint.drag"))))),
        TEXT.get("limit.hint"),
        TEXT.get(
            "limit.worked",
            start.get(FREQ),
            omega,
            start.get(DAMPING),
            Decimal.rounded(omega / limit, 4),
            limit));
  }
}
