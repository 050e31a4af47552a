package motionlab.kit.race;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import motionlab.kit.EventHandles;
import motionlab.lesson.Clock;
import motionlab.lesson.Drag;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.picture.Axis;
import motionlab.picture.Chart;
import motionlab.picture.Handle;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.Event;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;

/** Both methods, replayed at each frame rate. */
final class RaceRun implements Run {
  /** How long to leave for reaching a clicked target, where the method has no duration. */
  private static final double SETTLING_SECONDS = 1;

  private final RaceLesson lesson;
  private final Settings settings;
  private final List<Event> targets;
  private final List<Clock> clocks;
  private final Race race;
  private final Race across;
  private final Race up;
  private final Axis laneReach;

  RaceRun(RaceLesson lesson, Settings settings) {
    this.lesson = lesson;
    this.settings = settings;
    targets = RaceLesson.TARGETS.inOrder(settings);
    double duration =
        lesson.duration().map(settings::get).orElse(targets.isEmpty() ? 0 : SETTLING_SECONDS);
    clocks =
        Timing.clocks(
            settings, Timing.span(settings, RaceLesson.TARGETS.lastSeconds(settings) + duration));
    race = lesson.race(settings, clocks, List.of(), Event::x);
    across = targets.isEmpty() ? race : lesson.race(settings, clocks, targets, Event::x);
    up = targets.isEmpty() ? race : lesson.race(settings, clocks, targets, Event::y);
    laneReach = withUsualTrip(race.reach(""));
  }

  /** The lanes keep the usual trip in view, so that a shorter one looks shorter, up to a point. */
  private static Axis withUsualTrip(Axis reach) {
    Axis usual =
        Axis.covering("", "", List.of(), RaceLesson.FROM.initial(), RaceLesson.TO.initial());
    double room = 2 * reach.length();
    return new Axis(
        "",
        "",
        Math.min(reach.min(), Math.max(usual.min(), reach.min() - room)),
        Math.max(reach.max(), Math.min(usual.max(), reach.max() + room)));
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return race.entries().stream().map(Race.Entry::id).toList();
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    return race.entries().stream()
        .mapToDouble(entry -> entry.trajectories().get(clockIndex).positions()[frame])
        .toArray();
  }

  @Override
  public Chart chart(String id, double seconds) {
    RaceCharts charts = new RaceCharts(race, lesson.text());
    return switch (id) {
      case RaceLesson.VELOCITY -> charts.velocities();
      case RaceLesson.ACCELERATION -> charts.accelerations();
      case RatesChart.ID ->
          new RatesChart(
                  race,
                  Arrays.stream(Method.values())
                      .<Supplier<Mover>>map(method -> () -> moverAt(method, 0))
                      .toList())
              .at(seconds);
      case RaceLesson.CHASE -> new ChaseChart(lesson, settings, across).chart();
      default -> charts.positions().plusMarks(lesson.marks(settings, race)).plusHandles(handles());
    };
  }

  private List<Handle> handles() {
    NumberParameter to = RaceLesson.TO;
    return Stream.concat(
            Stream.of(
                new Handle(to.name(), 0, race.target(), Handle.Freedom.UP_AND_DOWN, to.colour())),
            lesson.duration().stream()
                .map(
                    time ->
                        new Handle(
                            time.name(),
                            settings.get(time),
                            race.target(),
                            Handle.Freedom.SIDEWAYS,
                            time.colour())))
        .toList();
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    EventHandles targetHandles = new EventHandles(RaceLesson.TARGETS, settings);
    if (targetHandles.owns(handleId)) {
      return targetHandles.drag(handleId, x);
    }
    NumberParameter parameter = (NumberParameter) settings.parameter(handleId);
    return Edit.of(parameter, parameter.snap(handleId.equals(RaceLesson.TO.name()) ? y : x));
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    return ScenePicture.flat(
        RaceLesson.showsPlane(settings)
            ? new PlaneScene(across, up, targets, request.area())
                .figures(request.seconds(), request.wholeMotion())
            : new LaneScene(race, request.area(), laneReach)
                .figures(request.seconds(), request.wholeMotion()));
  }

  @Override
  public Optional<Drag> grab(SceneRequest request, double x, double y) {
    return RaceLesson.showsPlane(settings)
        ? new PlaneScene(across, up, targets, request.area()).grab(x, y)
        : new LaneScene(race, request.area(), laneReach).grab(RaceLesson.TO, x, y);
  }

  @Override
  public Working formula(double seconds) {
    return moverAt(Method.CLASSIC, seconds).formula();
  }

  @Override
  public List<Working> workings(double seconds) {
    if (clock().frameAt(seconds) == 0) {
      return List.of(
          Working.of(
              lesson.text().get("start"),
              "",
              lesson.text().get("working.start"),
              settings.term(RaceLesson.FROM),
              settings.term(RaceLesson.TO)));
    }
    return Arrays.stream(Method.values())
        .flatMap(method -> moverAt(method, seconds).workings().stream())
        .toList();
  }

  private Mover moverAt(Method method, double seconds) {
    Mover mover = lesson.start(method, settings, race.from(), race.target());
    int now = clock().frameAt(seconds);
    for (int frame = 1; frame <= now; frame++) {
      mover.advance(clock().dt(frame));
    }
    return mover;
  }

  @Override
  public Snippet snippet() {
    return lesson.snippet(settings);
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    Map<String, Double> facts = new HashMap<>(lesson.facts(settings));
    facts.putAll(new ChaseChart(lesson, settings, across).speeds(seconds));
    return facts;
  }
}
