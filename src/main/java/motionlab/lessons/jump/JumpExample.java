package motionlab.lessons.jump;

import motionlab.math.Jump;
import motionlab.math.Jump.State;
import motionlab.math.Tolerance;

/** The code that the Code tab shows and copies. */
final class JumpExample {
  static final double RUN = 6.0;
  static final double HEIGHT = 3.0;
  static final double RISE = 0.4;
  static final double FALL = 1.0;
  static final boolean CUT = false;
  static final double COYOTE = 0.0;
  static final double BUFFER = 0.0;
  static final double LEDGE = 2.8;

  static double playerX = 0.0;
  static State classicPlayer = new State(0.0, 0.0, 0.0, Jump.NEVER);
  static State correctedPlayer = new State(0.0, 0.0, 0.0, Jump.NEVER);

  private JumpExample() {}

  /** The ground and the first ledge. Put your own level's test here. */
  static double floorUnder(double x, double y) {
    boolean over = Math.abs(x - 8.0) <= 2.0 + Tolerance.ROUNDING;
    return over && y >= LEDGE - Tolerance.ROUNDING ? LEDGE : 0.0;
  }

  /** Call first in each frame. The direction is −1, 0 or 1. */
  public static double moveAcross(double direction, double dt) {
    playerX += RUN * direction * dt;
    return playerX;
  }

  /** The height after the frame that ends at t. Jump was pressed in it, or is still held. */
  public static double classic(boolean pressed, boolean held, double t, double dt) {
    double launch = Jump.launchSpeed(HEIGHT, RISE);
    double pull = Jump.gravity(HEIGHT, RISE);
    State start = Jump.takeOff(classicPlayer, pressed, t - dt, launch, COYOTE, BUFFER);
    State flown = Jump.speedFirst(start, Jump.risingGravity(pull, CUT, held), FALL * pull, dt);
    classicPlayer = Jump.land(flown, floorUnder(playerX, start.y()), t);
    return classicPlayer.y();
  }

  /** The same jump at every frame rate. */
  public static double corrected(boolean pressed, boolean held, double t, double dt) {
    double launch = Jump.launchSpeed(HEIGHT, RISE);
    double pull = Jump.gravity(HEIGHT, RISE);
    double rising = Jump.risingGravity(pull, CUT, held);
    State start = Jump.takeOff(correctedPlayer, pressed, t - dt, launch, COYOTE, BUFFER);
    State top = Jump.highest(start, rising, dt);
    State flown = Jump.exact(start, rising, FALL * pull, dt);
    correctedPlayer = Jump.land(flown, floorUnder(playerX, top.y()), t);
    return correctedPlayer.y();
  }
}
