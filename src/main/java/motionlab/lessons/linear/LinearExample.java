package motionlab.lessons.linear;

import motionlab.math.LinearMove;
import motionlab.math.TimedMove.Countdown;
import motionlab.math.TimedMove.Move;

/** The code that the Code tab shows and copies. */
final class LinearExample {
  static final double FROM = 0.0;
  static final double TO = 100.0;
  static final double TIME = 1.25;

  static Countdown countdown = new Countdown(FROM, 0.0, TIME);
  static Move move = new Move(FROM, FROM, FROM, 0.0);

  private LinearExample() {}

  /** Call once a frame. The cure takes a new target at any time. */
  public static double update(double target, double dt) {
    countdown = LinearMove.classic(countdown, FROM, TO, TIME, dt);
    move = LinearMove.corrected(move, target, TIME, dt);
    return move.position();
  }
}
