package motionlab.lessons.follow;

import static java.util.Objects.requireNonNull;
import static motionlab.kit.level.Controller.TILES;

import java.util.List;
import motionlab.kit.level.Contender;
import motionlab.kit.level.Controller;
import motionlab.lesson.Challenge;
import motionlab.lesson.Lesson;
import motionlab.lesson.Preset;
import motionlab.lesson.Run;
import motionlab.lesson.Section;
import motionlab.lesson.Timing;
import motionlab.picture.Colour;
import motionlab.picture.Mark;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** A camera that follows the player: smoothing, a dead zone, look-ahead and platform snapping. */
public final class FollowLesson extends Lesson {
  static final NumberParameter WEIGHT =
      NumberParameter.of("weight", 12, 1, 60, 1, "").limits(1, 1000).coloured(Colour.ORANGE);
  static final NumberParameter TUNED_FPS =
      NumberParameter.of("tuned-fps", 60, 1, 240, 1, "fps").limits(1, 1000);
  static final NumberParameter ZONE_X =
      NumberParameter.of("zone-x", 0, 0, 12, 0.5, TILES).coloured(Colour.PURPLE);
  static final NumberParameter ZONE_Y =
      NumberParameter.of("zone-y", 0, 0, 12, 0.5, TILES).coloured(Colour.PURPLE);
  static final NumberParameter LOOK_AHEAD =
      NumberParameter.of("look-ahead", 0, 0, 6, 0.25, TILES).coloured(Colour.GREEN);
  static final FlagParameter SNAP = new FlagParameter("snap", false);
  static final NumberParameter FIXED_FPS =
      NumberParameter.of("fixed-fps", 0, 0, 240, 1, "fps").limits(0, 1000);
  static final FlagParameter INTERPOLATE = new FlagParameter("interpolate", false);
  static final EventsParameter KEYS =
      EventsParameter.keys("right:1.5@0 jump:0.4@0.7 left:1.3@2.1 jump:0.4@3.7");

  static final Messages TEXT = Controller.TEXT.behind(FollowLesson.class);
  static final String SCREEN = "screen";
  static final String ACROSS = "across";
  static final String UP = "up";

  public FollowLesson() {
    super(
        "follow",
        Group.PLAY,
        TEXT,
        List.of(
            Section.open("camera", WEIGHT, LOOK_AHEAD, ZONE_X, ZONE_Y, SNAP, Contender.WATCH),
            Timing.rates(60, 20).plus(TUNED_FPS),
            Section.folded("fixed", FIXED_FPS, INTERPOLATE),
            Section.folded(
                "player",
                Controller.HEIGHT,
                Controller.RISE,
                Controller.FALL,
                Controller.CUT,
                Controller.COYOTE,
                Controller.BUFFER),
            Section.folded("level", Controller.RUN, Controller.LEDGE, KEYS),
            Timing.timeline(2)));
  }

  @Override
  public Run run(Settings settings) {
    return new FollowRun(settings);
  }

  @Override
  public List<String> chartIds() {
    return List.of(SCREEN, ACROSS, UP);
  }

  @Override
  public List<Preset> presets() {
    String alone = "; other-fps=0";
    String stepped = "keys=right:2@0; span=2; fixed-fps=50" + alone;
    return List.of(
        Preset.of("locked", "weight=1" + alone, UP, 1.1, run -> markHeight(run, 1.1, "locked")),
        Preset.of(
            "trails",
            "keys=right:5@0; span=6",
            SCREEN,
            5,
            run ->
                List.of(
                    mark(run, "classic", 5, "trails"), mark(run, "other-classic", 5, "trails"))),
        Preset.of(
            "dead-zone",
            "keys=right:0.25@0.2 left:0.5@0.7 right:1.5@1.5; zone-x=4" + alone,
            ACROSS,
            1.3,
            run ->
                List.of(
                    Mark.point(
                        1.3,
                        run.cell("classic-x", 0, 1.3),
                        TEXT.get("mark.still"),
                        ZONE_X.colour()))),
        Preset.of(
            "look-ahead",
            "keys=right:2@0 left:2@2.5; look-ahead=3" + alone,
            SCREEN,
            2,
            run -> List.of(mark(run, "classic", 2, "ahead"))),
        Preset.of("snap", "snap=true" + alone, UP, 1.1, run -> markHeight(run, 1.1, "snap")),
        Preset.of("shiver", stepped, SCREEN, 1.8, FollowLesson::markShiver),
        Preset.of(
            "interpolate", stepped + "; interpolate=true", SCREEN, 1.8, FollowLesson::markShiver));
  }

  private static double fact(Run run, String name, double seconds) {
    return requireNonNull(run.facts(seconds).get(name));
  }

  private static Mark mark(Run run, String contenderId, double seconds, String name) {
    double place = fact(run, contenderId + "-screen", seconds);
    return Mark.point(seconds, place, TEXT.get("mark." + name, Math.abs(place)), Colour.CLASSIC);
  }

  private static List<Mark> markHeight(Run run, double seconds, String name) {
    return List.of(
        Mark.point(
            seconds, run.cell("classic-y", 0, seconds), TEXT.get("mark." + name), Colour.CLASSIC));
  }

  private static List<Mark> markShiver(Run run) {
    return List.of(
        Mark.point(
            1.8,
            fact(run, "classic-screen", 1.8),
            TEXT.get("mark.shiver", Math.round(100 * fact(run, "shiver", 1.8)) / 100.0),
            Colour.CLASSIC));
  }

  @Override
  public List<Challenge> challenges() {
    FollowChallenges dealer = new FollowChallenges(this);
    return List.of(new Challenge("trail", dealer::trail), new Challenge("match", dealer::match));
  }
}
