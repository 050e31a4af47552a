package motionlab.kit.level;

import motionlab.lesson.Timing;
import motionlab.math.Jump;
import motionlab.picture.Colour;
import motionlab.settings.EventsParameter;
import motionlab.settings.FlagParameter;
import motionlab.settings.Key;
import motionlab.settings.NumberParameter;
import motionlab.settings.Settings;
import motionlab.text.Messages;

/** How the player answers to the keys, and the parameters that set it. */
public record Controller(
    double runSpeed,
    double launchSpeed,
    double gravity,
    double fallFactor,
    boolean cut,
    double coyoteSeconds,
    double bufferSeconds) {
  public static final String TILES = "tiles";
  public static final NumberParameter RUN = NumberParameter.of("run", 6, 0, 20, 0.5, "");
  public static final NumberParameter HEIGHT =
      NumberParameter.of("height", 3, 0.5, 6, 0.1, TILES).coloured(Colour.GREEN);
  public static final NumberParameter RISE =
      NumberParameter.of("rise", 0.4, 0.1, 1.5, 0.05, "s").coloured(Colour.PURPLE);
  public static final NumberParameter FALL =
      NumberParameter.of("fall", 1, 1, 4, 0.1, "×").coloured(Colour.ORANGE);
  public static final FlagParameter CUT = new FlagParameter("cut", false);
  public static final NumberParameter COYOTE = NumberParameter.of("coyote", 0, 0, 0.3, 0.01, "s");
  public static final NumberParameter BUFFER = NumberParameter.of("buffer", 0, 0, 0.3, 0.01, "s");
  public static final NumberParameter LEDGE = NumberParameter.of("ledge", 2.8, 0, 6, 0.05, TILES);

  /** The labels of those parameters, and the words on the level's picture. */
  public static final Messages TEXT = Messages.COMMON.behind(Controller.class);

  public static Controller of(Settings settings) {
    return new Controller(
        settings.get(RUN),
        Jump.launchSpeed(settings.get(HEIGHT), settings.get(RISE)),
        Jump.gravity(settings.get(HEIGHT), settings.get(RISE)),
        settings.get(FALL),
        settings.get(CUT),
        settings.get(COYOTE),
        settings.get(BUFFER));
  }

  /** Long enough for the last key to be let go, and the last jump to come down. */
  public static double spanSeconds(Settings settings, EventsParameter keys) {
    double lastLanding =
        settings.get(keys).stream()
            .filter(entry -> entry.word().equals(Key.JUMP.word()))
            .mapToDouble(entry -> entry.seconds() + 2 * settings.get(RISE))
            .max()
            .orElse(0);
    return Timing.span(settings, Math.max(lastLanding, keys.lastSeconds(settings)));
  }

  public double risingGravity(boolean jumpHeld) {
    return Jump.risingGravity(gravity, cut, jumpHeld);
  }

  public double fallingGravity() {
    return gravity * fallFactor;
  }
}
