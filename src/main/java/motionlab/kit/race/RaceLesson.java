package motionlab.kit.race;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import motionlab.lesson.Clock;
import motionlab.lesson.Lesson;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Snippet;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Reading;
import motionlab.picture.Series;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** A lesson in which a classic and a corrected method race from one value to another. */
public abstract class RaceLesson extends Lesson {
  public static final NumberParameter FROM =
      NumberParameter.of("from", 0, -200, 200, 1, "px").limits(-100_000, 100_000);
  public static final NumberParameter TO =
      NumberParameter.of("to", 100, -200, 200, 1, "px")
          .limits(-100_000, 100_000)
          .coloured(Colour.GREEN);
  public static final FlagParameter FLOAT32 = new FlagParameter("float32", false);
  public static final EventsParameter TARGETS = EventsParameter.points("targets");
  public static final String POSITION = "position";
  public static final String VELOCITY = "velocity";
  public static final String ACCELERATION = "acceleration";

  /**
   * The x of the markers on the plane. A lesson in which moved targets matter adds it to its
   * charts.
   */
  public static final String CHASE = "chase";

  /** The texts that races share. A lesson puts its own in front. */
  protected static final Messages RACE_TEXT = Messages.COMMON.behind(RaceLesson.class);

  protected RaceLesson(String id, Messages text, List<Section> sections) {
    super(id, Group.INTERPOLATION, text, sections);
  }

  /** The section for the targets that the user clicks on the plane. */
  protected static Section plane() {
    return Section.folded("plane", TARGETS);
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

  /** More figures for the readout. */
  protected List<Reading> readings(Settings settings) {
    return List.of();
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
    return List.of(POSITION, VELOCITY, ACCELERATION);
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
