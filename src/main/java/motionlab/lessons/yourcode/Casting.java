package motionlab.lessons.yourcode;

import java.util.List;
import motionlab.kit.level.Actor;
import motionlab.kit.level.Controller;
import motionlab.kit.level.Level;
import motionlab.script.Stroll;
import motionlab.settings.Event;

/**
 * The part that a script takes in the level, found by trying it there.
 *
 * @param level with a first ledge that the player only just reaches at 60 fps
 */
record Casting(Part part, Level level) {
  enum Part {
    NONE,
    PLAYER,
    CAMERA
  }

  private static final Level USUAL = Level.withLedgeAt(Controller.LEDGE.initial());
  static final Casting NONE = new Casting(Part.NONE, USUAL);
  private static final Recent<Casting> KNOWN = new Recent<>(4);
  private static final double TRYING_FPS = 60;
  private static final double TRYING_SECONDS = 2;
  private static final double LURE_TILES = 3;
  private static final double SHARE_OF_PEAK = 0.97;

  /** Where a try ended, and how high it got. */
  private record Outcome(double x, double peakY) {}

  static Casting of(Rule rule) {
    // A turn or a fade would not show there.
    if (!Stroll.isPossibleFor(rule.script())
        || !rule.reading().followed().matches("(?i).*(position|origin).*")) {
      return NONE;
    }
    return KNOWN.get(List.of(rule.script(), rule.setup(), rule.trial()), () -> find(rule));
  }

  /** Those of the rules that take this part, from the first on. */
  List<Rule> cast(List<Rule> rules) {
    return rules.stream().takeWhile(rule -> part != Part.NONE && of(rule).part == part).toList();
  }

  private static Casting find(Rule rule) {
    Outcome idle = outcome(rule, List.of(), 0);
    Outcome played = outcome(rule, YourCodeLesson.KEYS.initial(), 0);
    if (Double.isFinite(idle.x() + played.x()) && !played.equals(idle)) {
      double ledge = SHARE_OF_PEAK * played.peakY();
      boolean fits = ledge >= Actor.TILES_HIGH / 2 && ledge <= Controller.LEDGE.sliderMax();
      return new Casting(Part.PLAYER, fits ? Level.withLedgeAt(ledge) : USUAL);
    }
    boolean follows =
        Stroll.soundsLikeACamera(rule.script())
            && outcome(rule, List.of(), LURE_TILES).x() > idle.x();
    return new Casting(follows ? Part.CAMERA : Part.NONE, USUAL);
  }

  private static Outcome outcome(Rule rule, List<Event> keys, double targetX) {
    Stroll stroll =
        new Stroll(rule.script(), rule.setup(), rule.trial(), keys, Level.FLAT::floorUnder);
    double peakY = 0;
    for (int frame = 0; frame < TRYING_SECONDS * TRYING_FPS; frame++) {
      stroll.advance(1 / TRYING_FPS, targetX, 0);
      peakY = Math.max(peakY, stroll.y());
    }
    return new Outcome(stroll.x(), peakY);
  }
}
