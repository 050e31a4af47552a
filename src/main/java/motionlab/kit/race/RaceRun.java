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
import motionlab.picture.Rect;
import motionlab.picture.ScenePicture;
import motionlab.picture.Working;
import motionlab.settings.Edit;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;

/** Both methods, replayed at each frame rate. */
final class RaceRun implements Run {
  private final RaceLesson lesson;
  private final Settings settings;
  private final List<Clock> clocks;
  private final Race race;
  private final RacePictures pictures;
  private final Axis laneReach;

  RaceRun(RaceLesson lesson, Settings settings) {
    this.lesson = lesson;
    this.settings = settings;
    double duration =
        lesson
            .duration()
            .map(settings::get)
            .orElse(settings.get(RaceLesson.TARGETS).isEmpty() ? 0 : RacePictures.SETTLING_SECONDS);
    clocks =
        Timing.clocks(
            settings, Timing.span(settings, RaceLesson.TARGETS.lastSeconds(settings) + duration));
    pictures =
        RacePictures.of(
            settings, (targets, component) -> lesson.race(settings, clocks, targets, component));
    race = pictures.race();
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
    if (id.equals(RaceLesson.CHASE)) {
      return new ChaseChart(lesson, settings, pictures.across()).chart();
    }
    Chart chart =
        pictures.chart(
            id,
            seconds,
            lesson.text(),
            Arrays.stream(Method.values())
                .<Supplier<Mover>>map(method -> () -> moverAt(method, 0))
                .toList());
    return id.equals(RaceLesson.POSITION)
        ? chart.plusMarks(lesson.marks(settings, race)).plusHandles(handles())
        : chart;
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
    return ScenePicture.flat(sceneIn(request.area()).figures(request));
  }

  @Override
  public Optional<Drag> grab(SceneRequest request, double x, double y) {
    return sceneIn(request.area()).grab(RaceLesson.TO, x, y);
  }

  private RaceScene sceneIn(Rect area) {
    return RaceLesson.showsPlane(settings)
        ? pictures.plane(area)
        : lesson.scene(settings, race, area, laneReach);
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
    facts.putAll(new ChaseChart(lesson, settings, pictures.across()).speeds(seconds));
    return facts;
  }
}
