package motionlab.lessons.yourcode;

import static motionlab.lessons.yourcode.YourCodeLesson.CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.FROM;
import static motionlab.lessons.yourcode.YourCodeLesson.OTHER_CODE;
import static motionlab.lessons.yourcode.YourCodeLesson.TEXT;
import static motionlab.lessons.yourcode.YourCodeLesson.TO;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import motionlab.kit.race.LaneScene;
import motionlab.kit.race.Mover;
import motionlab.kit.race.PlaneScene;
import motionlab.kit.race.Race;
import motionlab.kit.race.RaceCharts;
import motionlab.kit.race.RaceLesson;
import motionlab.kit.race.RatesChart;
import motionlab.kit.race.Trajectory;
import motionlab.lesson.Clock;
import motionlab.lesson.Drag;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.Tolerance;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Colour;
import motionlab.picture.Figure;
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Event;
import motionlab.settings.Settings;

/** The user's rules, replayed at each frame rate. */
final class YourCodeRun implements Run {
  /** How long to leave for reaching a clicked target. */
  private static final double SETTLING_SECONDS = 1;

  private final Settings settings;
  private final List<Rule> rules;
  private final List<Clock> clocks;
  private final List<RateVerdict> verdicts;
  private final List<Event> targets;
  private final Race race;
  private final Race across;
  private final Race up;
  private final Axis reach;

  YourCodeRun(Settings settings) {
    this.settings = settings;
    rules = Rule.allOf(settings);
    clocks = Timing.clocks(settings, span(settings));
    verdicts =
        rules.stream()
            .map(rule -> new RateVerdict(rule, settings.get(Timing.FPS), span(settings)))
            .toList();
    targets = RaceLesson.TARGETS.inOrder(settings);
    race = race(List.of(), Event::x);
    across = targets.isEmpty() ? race : race(targets, Event::x);
    up = targets.isEmpty() ? race : race(targets, Event::y);
    reach = race.reach("");
  }

  static double span(Settings settings) {
    boolean moves = !settings.get(RaceLesson.TARGETS).isEmpty();
    return Timing.span(
        settings, moves ? RaceLesson.TARGETS.lastSeconds(settings) + SETTLING_SECONDS : 0);
  }

  Rule rule() {
    return rules.get(0);
  }

  private Race race(List<Event> events, ToDoubleFunction<Event> component) {
    List<Race.Entry> entries = new ArrayList<>();
    for (int i = 0; i < rules.size(); i++) {
      Rule rule = rules.get(i);
      String id = columns().get(i);
      List<Trajectory> runs =
          clocks.stream()
              .map(clock -> Trajectory.of(rule.start(), clock, events, component))
              .toList();
      boolean oneCurve = rule.fixedFps() == 0 && verdicts.get(i).spread() < 1e-6 && endAlike(runs);
      entries.add(
          new Race.Entry(
              id,
              TEXT.get("name." + id),
              verdicts.get(i).note(),
              i == 0 ? Colour.CLASSIC : Colour.CORRECTED,
              oneCurve,
              rule.target(),
              runs));
    }
    return new Race(rule().start().position(), rule().target(), "", entries);
  }

  /** Whether two runs are at the same place whenever a frame of each ends. */
  private static boolean endAlike(List<Trajectory> runs) {
    Trajectory other = runs.get(runs.size() - 1);
    return Arrays.stream(runs.get(0).clock().times())
        .filter(
            seconds ->
                Math.abs(other.clock().time(other.clock().frameAt(seconds)) - seconds)
                    < Tolerance.ROUNDING)
        .allMatch(seconds -> Math.abs(runs.get(0).at(seconds) - other.at(seconds)) < 1e-6);
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return List.of(CODE.name(), OTHER_CODE.name());
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    double[] cells = {Double.NaN, Double.NaN};
    for (int i = 0; i < rules.size(); i++) {
      cells[i] = race.entries().get(i).trajectories().get(clockIndex).positions()[frame];
    }
    return cells;
  }

  @Override
  public Chart chart(String id, double seconds) {
    RaceCharts charts = new RaceCharts(race, TEXT);
    return switch (id) {
      case RaceLesson.VELOCITY -> charts.velocities();
      case RaceLesson.ACCELERATION -> charts.accelerations();
      case RatesChart.ID ->
          new RatesChart(race, rules.stream().<Supplier<Mover>>map(rule -> rule::start).toList())
              .at(seconds);
      default -> charts.positions();
    };
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    VerdictBanner banner = banner(request);
    List<Figure> figures = new ArrayList<>(banner.figures());
    figures.addAll(
        showsPlane()
            ? new PlaneScene(across, up, targets, banner.above())
                .figures(request.seconds(), request.wholeMotion())
            : new LaneScene(race, banner.above(), reach)
                .figures(request.seconds(), request.wholeMotion()));
    return ScenePicture.flat(figures);
  }

  @Override
  public Optional<Drag> grab(SceneRequest request, double x, double y) {
    Rect area = banner(request).above();
    if (showsPlane()) {
      return new PlaneScene(across, up, targets, area).grab(x, y);
    }
    return rule().reading().targetIsOwn()
        ? Optional.empty()
        : new LaneScene(race, area, reach).grab(TO, x, y);
  }

  private VerdictBanner banner(SceneRequest request) {
    return new VerdictBanner(verdicts.get(0).sentences(), request.area());
  }

  private boolean showsPlane() {
    return RaceLesson.showsPlane(settings) && race.hasTarget() && Double.isFinite(race.from());
  }

  @Override
  public Working formula(double seconds) {
    return new CodeWorkings(rule(), race.entries().get(0))
        .formula(clock(), clock().frameAt(seconds));
  }

  @Override
  public List<Working> workings(double seconds) {
    return IntStream.range(0, rules.size())
        .mapToObj(i -> new CodeWorkings(rules.get(i), race.entries().get(i)))
        .flatMap(lines -> lines.all(clock(), clock().frameAt(seconds)).stream())
        .toList();
  }

  /** The cure for a lerp, at the rate of the user's own if that is one. */
  @Override
  public Snippet snippet() {
    Snippet cure = Snippet.of(CureExample.class).with("FROM", settings.get(FROM));
    OptionalDouble k = Cure.decayRate(rule(), clock().fps());
    return k.isEmpty() || !race.hasTarget() ? cure : cure.with("K", k.getAsDouble());
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    return Map.of("spread", verdicts.get(0).spread());
  }
}
