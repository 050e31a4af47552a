package motionlab.script;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.regex.Pattern;
import motionlab.settings.Event;

/** A run in a level: where the script's object is, seen from the side, in tiles with y up. */
public final class Stroll {
  private static final Pattern CAMERA = Pattern.compile("(?i)cam(?!p)|follow");

  private final Play play;
  private double x;
  private double y;

  /**
   * Starts it, with any other object at (0, 0).
   *
   * @param ground the highest surface at or below a point
   */
  public Stroll(
      Script script, Setup setup, Trial trial, List<Event> keys, DoubleBinaryOperator ground) {
    Setup free = new Setup("", "", setup.axis(), Double.NaN, 0, setup.values(), setup.fixedFps());
    play = new Play(script, free, trial, keys, false);
    play.ground = ground;
    guarded(play::start);
  }

  /** Whether its engine's file says where an object is in a level. */
  public static boolean isPossibleFor(Script script) {
    return script.engine.fact("level").equals("yes");
  }

  /** By its words. An enemy goes after a target too. */
  public static boolean soundsLikeACamera(Script script) {
    return script.mentions(CAMERA) || !script.outline.late.isEmpty();
  }

  /** NaN once it has diverged, or met a limit. */
  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  /** Puts every other object there, and then runs a frame. */
  public void advance(double dtSeconds, double targetX, double targetY) {
    if (!Double.isNaN(x)) {
      guarded(
          () -> {
            play.putTargetAt(ask("$fromTiles", targetX, targetY));
            play.advance(dtSeconds);
          });
    }
  }

  private Vec ask(String function, Object... arguments) {
    return (Vec) play.machine.send(play.machine.library, function, arguments);
  }

  /** Other keys, for the frames still to come. */
  public void use(List<Event> keys) {
    play.keyboard.use(keys);
  }

  private void guarded(Runnable work) {
    try {
      work.run();
      double[] tiles = ask("$inTiles", play.machine.main).parts;
      boolean isNear = Math.hypot(tiles[0], tiles[1]) <= Motion.FARTHEST;
      x = isNear ? tiles[0] : Double.NaN;
      y = isNear ? tiles[1] : Double.NaN;
    } catch (Refusal | StackOverflowError e) {
      x = Double.NaN;
      y = Double.NaN;
    }
  }
}
