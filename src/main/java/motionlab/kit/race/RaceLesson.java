package motionlab.kit.race;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.lesson.Clock;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Snippet;
import motionlab.lesson.Timing;
import motionlab.lesson.Widget;
import motionlab.picture.Axis;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Rect;
import motionlab.picture.Series;
import motionlab.settings.Event;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Decimal;
import motionlab.text.Messages;
import motionlab.text.Resources;

/** A lesson in which a classic and a corrected method race from one value to another. */
public abstract class RaceLesson extends Lesson {
  public static final NumberParameter FROM =
      NumberParameter.of("from", 0, -200, 200, 1, "px").limits(-100_000, 100_000);
  public static final NumberParameter TO =
      NumberParameter.of("to", 100, -200, 200, 1, "px")
          .limits(-100_000, 100_000)
          .coloured(Colour.GREEN);
  public static final FlagParameter FLOAT32 = new FlagParameter("float32", false);
  public static final FlagParameter PLANE = new FlagParameter("plane", false);
  public static final EventsParameter TARGETS = EventsParameter.points("targets");
  public static final String POSITION = "position";
  public static final String VELOCITY = "velocity";
  public static final String ACCELERATION = "acceleration";

  /**
   * The x of the characters on the plane. A lesson in which moved targets matter adds it to its
   * charts.
   */
  public static final String CHASE = "chase";

  /** The texts that races share. A lesson puts its own in front. */
  public static final Messages RACE_TEXT = Messages.COMMON.behind(RaceLesson.class);

  protected RaceLesson(String id, Messages text, List<Section> sections) {
    super(id, Group.INTERPOLATION, text, sections);
  }

  /** The switch for the plane, and the targets that the user clicks on it. */
  public static Section plane() {
    return Section.folded("plane")
        .plus(Widget.of(PLANE).shownIf(settings -> settings.get(TARGETS).isEmpty()))
        .plus(TARGETS);
  }

  public static boolean showsPlane(Settings settings) {
    return settings.get(PLANE) || !settings.get(TARGETS).isEmpty();
  }

  /** A method at its start. */
  protected abstract Mover start(Method method, Settings settings, double from, double target);

  protected abstract Snippet snippet(Settings settings);

  /** The parameter that says how long the motion takes, if there is one. It gets a handle. */
  protected Optional<NumberParameter> duration() {
    return Optional.empty();
  }

  /**
   * More methods for the chase chart, at their start, by series id. Each is named by the text
   * {@code rival.ID}.
   */
  protected Map<String, Mover> rivals(Settings settings) {
    return Map.of();
  }

  /** What is shown unless the plane is. The reach is the least range of positions to show. */
  protected RaceScene scene(Settings settings, Race race, Rect area, Axis reach) {
    return new LaneScene(race, area, reach, Sprites::runner);
  }

  /** A few words to stand beside a method's name in the scene. */
  protected String note(Method method, Settings settings) {
    return "";
  }

  /** Whether the corrected method's frames lie on one curve, whatever the frame rate. */
  protected boolean cureIsSameAtAnyRate() {
    return true;
  }

  /** What the position chart points out: here, each place where the classic stops and misses. */
  protected List<Mark> marks(Settings settings, Race race) {
    List<Trajectory> runs = race.entries().get(0).trajectories();
    return IntStream.range(0, runs.size())
        .filter(
            i ->
                runs.get(i).misses(race.target())
                    && (i == 0 || runs.get(i).end() != runs.get(0).end()))
        .mapToObj(i -> markStop(runs.get(i), race.target(), "stops"))
        .toList();
  }

  /** More figures for guided steps to quote. */
  protected Map<String, Double> facts(Settings settings) {
    return Map.of();
  }

  @Override
  public final Run run(Settings settings) {
    return new RaceRun(this, settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(POSITION, RatesChart.ID, VELOCITY, ACCELERATION);
  }

  @Override
  public final boolean chartMoves(String chartId) {
    return chartId.equals(RatesChart.ID);
  }

  /** Both methods lie in {@code your-code.txt}, where {NAME} stands for a parameter's value. */
  @Override
  public final Optional<String> asYourCode(Settings settings) {
    if (settings.has(FLOAT32) && settings.get(FLOAT32)) {
      return Optional.empty();
    }
    String scripts =
        Pattern.compile("\\{([\\w-]+)}")
            .matcher(Resources.read(getClass(), "your-code.txt"))
            .replaceAll(name -> settings.text(settings.parameter(name.group(1))));
    String shared =
        Stream.of(FROM, TO, Timing.FPS, Timing.OTHER_FPS, Timing.HITCH, Timing.HITCH_AT)
            .map(parameter -> parameter.name() + "=" + settings.text(parameter))
            .collect(Collectors.joining("; "));
    double span = Timing.span(settings, duration().map(settings::get).orElse(0.0));
    return Optional.of(
        "%s; span=%s; code=%s"
            .formatted(
                shared,
                Decimal.exact(span),
                Lesson.escaped(scripts).replaceFirst("\\R---\\R", " ; other-code=")));
  }

  /** Both methods at each clock, following one component of the targets. */
  final Race race(
      Settings settings,
      List<Clock> clocks,
      List<Event> targets,
      ToDoubleFunction<Event> component) {
    double from = settings.get(FROM);
    double to = settings.get(TO);
    List<Race.Entry> entries = new ArrayList<>();
    for (Method method : Method.values()) {
      entries.add(
          new Race.Entry(
              method.id(),
              method.label(),
              note(method, settings),
              method.colour(),
              method == Method.CORRECTED && cureIsSameAtAnyRate(),
              to,
              clocks.stream()
                  .map(
                      clock ->
                          Trajectory.of(
                              start(method, settings, from, to), clock, targets, component))
                  .toList()));
    }
    return new Race(from, to, TO.unit(), entries);
  }

  /** Marks where the classic stops. The text's {0} is that position, and {1} the frame rate. */
  protected final Mark markStop(Run run, int clockIndex, String textKey) {
    Clock clock = run.clocks().get(clockIndex);
    Trajectory classic =
        new Trajectory(clock, clock.perFrame(frame -> run.cells(clockIndex, frame)[0]));
    return markStop(
        classic, run.cell(Method.CORRECTED.id(), clockIndex, clock.spanSeconds()), textKey);
  }

  private Mark markStop(Trajectory classic, double target, String textKey) {
    return Mark.point(
        classic.clock().time(classic.stopFrame()),
        classic.end(),
        text().get(textKey, classic.endText(target), classic.clock().fps()),
        Colour.CLASSIC);
  }

  /** Marks where a method is at a time. The text's {0} is that position, and {1} the frame rate. */
  protected final Mark markAt(
      Run run, Method method, int clockIndex, double seconds, String textKey) {
    Clock clock = run.clocks().get(clockIndex);
    double position = run.cell(method.id(), clockIndex, seconds);
    return Mark.point(
        clock.time(clock.frameAt(seconds)),
        position,
        text().get(textKey, position, clock.fps()),
        method.colour());
  }

  /** A method's curve under some settings, as the target of a challenge. */
  protected final Series curve(Settings settings, Method method) {
    return run(settings).chart(POSITION, 0).series(method.id());
  }
}
