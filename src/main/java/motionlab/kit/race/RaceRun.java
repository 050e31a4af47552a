package motionlab.kit.race;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import motionlab.kit.EventHandles;
import motionlab.lesson.Clock;
import motionlab.lesson.Drag;
import motionlab.lesson.Run;
import motionlab.lesson.SceneRequest;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.math.Tolerance;
import motionlab.picture.Chart;
import motionlab.picture.Figure;
import motionlab.picture.Reading;
import motionlab.picture.Rect;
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
  private final List<Clock> clocks;
  private final List<Track> tracks = new ArrayList<>();
  private final List<PlaneScene.Chase> chases = new ArrayList<>();

  RaceRun(RaceLesson lesson, Settings settings) {
    this.lesson = lesson;
    this.settings = settings;
    List<Event> targets = RaceLesson.TARGETS.inOrder(settings);
    double duration =
        lesson.duration().map(settings::get).orElse(targets.isEmpty() ? 0 : SETTLING_SECONDS);
    clocks =
        Timing.clocks(
            settings, Timing.span(settings, RaceLesson.TARGETS.lastSeconds(settings) + duration));
    for (int index = 0; index < clocks.size(); index++) {
      for (Method method : Method.values()) {
        tracks.add(
            new Track(
                method,
                index,
                clocks.get(index),
                replay(start(method), clocks.get(index), List.of(), Event::x)));
      }
    }
    for (Method method : Method.values()) {
      chases.add(
          new PlaneScene.Chase(
              method,
              replay(start(method), clock(), targets, Event::x),
              replay(start(method), clock(), targets, Event::y)));
    }
  }

  private Mover start(Method method) {
    return lesson.start(
        method, settings, settings.get(RaceLesson.FROM), settings.get(RaceLesson.TO));
  }

  /**
   * One component, frame by frame. A target applies from the first frame to start at or after it.
   */
  static double[] replay(
      Mover atStart, Clock clock, List<Event> targets, ToDoubleFunction<Event> component) {
    Mover mover = atStart;
    double[] positions = new double[clock.lastFrame() + 1];
    positions[0] = mover.position();
    int next = 0;
    for (int frame = 1; frame < positions.length; frame++) {
      double frameStart = clock.time(frame - 1);
      while (next < targets.size()
          && targets.get(next).seconds() <= frameStart + Tolerance.ROUNDING) {
        mover = mover.headingFor(component.applyAsDouble(targets.get(next++)));
      }
      mover.advance(clock.dt(frame));
      positions[frame] = mover.position();
    }
    return positions;
  }

  @Override
  public List<Clock> clocks() {
    return clocks;
  }

  @Override
  public List<String> columns() {
    return List.of(Method.CLASSIC.id(), Method.CORRECTED.id());
  }

  @Override
  public double[] cells(int clockIndex, int frame) {
    return new double[] {
      tracks.get(2 * clockIndex).positions()[frame],
      tracks.get(2 * clockIndex + 1).positions()[frame]
    };
  }

  @Override
  public Chart chart(String id, double seconds) {
    return id.equals(RaceLesson.CHASE)
        ? new ChaseChart(lesson, settings, clock(), chases).chart()
        : new RaceCharts(lesson, settings, tracks).chart(id);
  }

  @Override
  public Edit dragHandle(String handleId, double x, double y) {
    EventHandles targets = new EventHandles(RaceLesson.TARGETS, settings);
    if (targets.owns(handleId)) {
      return targets.drag(handleId, x);
    }
    NumberParameter parameter = (NumberParameter) settings.parameter(handleId);
    return Edit.of(parameter, parameter.snap(handleId.equals(RaceLesson.TO.name()) ? y : x));
  }

  @Override
  public ScenePicture scene(SceneRequest request) {
    List<Figure> figures = new ArrayList<>(lanes(request).figures(request.seconds()));
    figures.addAll(plane(request).figures(request.seconds()));
    return ScenePicture.flat(figures);
  }

  @Override
  public Optional<Drag> grab(SceneRequest request, double x, double y) {
    return lanes(request).grab(x, y).or(() -> plane(request).grab(x, y));
  }

  private LaneScene lanes(SceneRequest request) {
    Rect all = request.area().inset(10);
    Rect area =
        isWide(all)
            ? new Rect(all.x(), all.y(), all.width() * 0.55, all.height())
            : new Rect(all.x(), all.y(), all.width(), all.height() * (0.14 + 0.18 * clocks.size()));
    return new LaneScene(area, lesson.text(), settings, tracks);
  }

  private PlaneScene plane(SceneRequest request) {
    Rect all = request.area().inset(10);
    Rect lanes = lanes(request).area();
    Rect area =
        isWide(all)
            ? new Rect(lanes.right() + 10, all.y(), all.width() - lanes.width() - 10, all.height())
            : new Rect(all.x(), lanes.bottom() + 4, all.width(), all.height() - lanes.height() - 4);
    return new PlaneScene(area, lesson.text(), settings, clock(), tracks, chases);
  }

  private static boolean isWide(Rect area) {
    return area.width() > 1.7 * area.height();
  }

  @Override
  public List<Reading> readout(double seconds) {
    Stream<Reading> positions =
        tracks.stream()
            .map(
                track ->
                    Reading.of(
                        track.label(), track.positionAt(seconds), "px", track.method().colour()));
    return Stream.concat(positions, lesson.readings(settings).stream()).toList();
  }

  @Override
  public List<Working> workings(double seconds) {
    int frame = clock().frameAt(seconds);
    if (frame == 0) {
      return List.of(
          Working.of(
              lesson.text().get("start"),
              "",
              lesson.text().get("working.start"),
              settings.term(RaceLesson.FROM),
              settings.term(RaceLesson.TO)));
    }
    List<Working> lines = new ArrayList<>();
    for (Method method : Method.values()) {
      Mover mover = start(method);
      for (int n = 1; n <= frame; n++) {
        mover.advance(clock().dt(n));
      }
      lines.addAll(mover.workings());
    }
    return lines;
  }

  @Override
  public Snippet snippet() {
    return lesson.snippet(settings);
  }

  @Override
  public Map<String, Double> facts(double seconds) {
    Map<String, Double> facts = new HashMap<>(lesson.facts(settings));
    facts.putAll(new ChaseChart(lesson, settings, clock(), chases).speeds(seconds));
    return facts;
  }
}
