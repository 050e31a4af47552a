package motionlab.lessons.rotation;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.picture.Viewpoint;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** Turning from one orientation to another by Euler angles, nlerp and slerp. */
public final class RotationLesson extends Lesson {
  static final List<String> ANGLE_NAMES = List.of("yaw", "pitch", "roll");
  static final List<Colour> ANGLE_COLOURS = List.of(Colour.PURPLE, Colour.ORANGE, Colour.SKY);

  /** Yaw, pitch and roll. */
  static final List<NumberParameter> FROM = angles("from-", 0, 0, 0);

  static final List<NumberParameter> TO = angles("to-", 150, 70, 90);
  static final NumberParameter TIME =
      NumberParameter.of("time", 2, 0.1, 5, 0.05, "s").limits(0.01, 60).coloured(Colour.YELLOW);
  static final FlagParameter RINGS = new FlagParameter("rings", true);

  static final FlagParameter PLAIN_LERP = new FlagParameter("plain-lerp", false);

  static final String SPEED = "speed";
  static final String TURNED = "turned";
  static final String ANGLES = "angles";
  static final Messages TEXT = Messages.COMMON.behind(RotationLesson.class);

  public RotationLesson() {
    super(
        "rotation",
        Group.SHAPE,
        TEXT,
        List.of(
            Section.open("to", TO.toArray(NumberParameter[]::new)).plus(TIME, PLAIN_LERP, RINGS),
            Section.folded("from", FROM.toArray(NumberParameter[]::new)),
            Timing.rate(60),
            Timing.timeline(2)));
  }

  private static List<NumberParameter> angles(String prefix, double... initial) {
    return IntStream.range(0, 3)
        .mapToObj(
            i ->
                NumberParameter.of(prefix + ANGLE_NAMES.get(i), initial[i], -180, 180, 5, "°")
                    .limits(-3600, 3600)
                    .coloured(ANGLE_COLOURS.get(i)))
        .toList();
  }

  @Override
  public Run run(Settings settings) {
    return new RotationRun(settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(SPEED, TURNED, ANGLES);
  }

  @Override
  public Optional<Viewpoint> home() {
    return Optional.of(new Viewpoint(30, 25, 1));
  }

  @Override
  public List<Challenge> challenges() {
    return new RotationChallenges(this).all();
  }

  @Override
  public List<Preset> presets() {
    return List.of(
        Preset.of(
            "detour",
            "from-pitch=60; to-yaw=180; to-pitch=60; to-roll=180",
            SPEED,
            2,
            RotationLesson::markPaths),
        Preset.of(
                "long-way",
                "from-yaw=170; to-yaw=-170; to-pitch=0; to-roll=0; plain-lerp=true",
                SPEED,
                2,
                RotationLesson::markPaths)
            .seenFrom(new Viewpoint(0, 60, 1)),
        Preset.of(
            "hurry",
            "to-yaw=175; to-pitch=0; to-roll=0",
            SPEED,
            0.5,
            run ->
                List.of(
                    markSpeed(
                        run,
                        Way.NLERP,
                        TEXT.get(
                            "mark.hurry",
                            Math.round(requireNonNull(run.facts(0).get("nlerp-excess"))))))),
        Preset.of(
                "gimbal-lock",
                "from-pitch=90; to-yaw=90; to-pitch=90; to-roll=90",
                ANGLES,
                1,
                run ->
                    List.of(
                        Mark.point(
                            1,
                            run.chart(ANGLES, 0).series("yaw").valueAt(1),
                            TEXT.get("mark.lock", run.cell(Way.EULER.id(), 0, 1)),
                            Colour.TEXT)))
            .seenFrom(new Viewpoint(-20, 20, 1)),
        Preset.of(
            "short-way",
            "from-yaw=170; to-yaw=-170; to-pitch=0; to-roll=0",
            TURNED,
            2,
            run ->
                List.of(
                    Mark.point(
                        2,
                        run.cell(Way.SLERP.id(), 0, 2),
                        TEXT.get("mark.short-way", run.cell(Way.SLERP.id(), 0, 2)),
                        Colour.TEXT))));
  }

  @Override
  public Preset opening() {
    return Preset.unlisted("from-pitch=15; to-yaw=170; to-pitch=15; to-roll=170", SPEED, 2)
        .seenFrom(new Viewpoint(165, 55, 1));
  }

  private static List<Mark> markPaths(Run run) {
    return Stream.of(Way.EULER, Way.SLERP)
        .map(
            way ->
                markSpeed(
                    run,
                    way,
                    TEXT.get(
                        "mark.detour",
                        Math.round(requireNonNull(run.facts(0).get(way.id() + "-path"))))))
        .toList();
  }

  /** Rings a way's speed in the middle of the motion. */
  private static Mark markSpeed(Run run, Way way, String text) {
    double middle = TIME.initial() / 2;
    return Mark.point(
        middle, run.chart(SPEED, 0).series(way.id()).valueAt(middle), text, way.colour);
  }
}
