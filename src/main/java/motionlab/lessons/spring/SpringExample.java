package motionlab.lessons.spring;

import motionlab.math.Spring;
import motionlab.math.Spring.State;

/** The code that the Code tab shows and copies. */
final class SpringExample {
  static final double FROM = 0.0;
  static final double VELOCITY = 0.0;
  static final double HERTZ = 1.5;
  static final double DAMPING = 1.0;

  static State stepped = new State(FROM, VELOCITY);
  static State exact = new State(FROM, VELOCITY);

  private SpringExample() {}

  /** Call once a frame. The target may move. */
  public static double update(double target, double dt) {
    stepped = Spring.classic(stepped, target, Spring.angularFrequency(HERTZ), DAMPING, dt);
    exact = Spring.corrected(exact, target, Spring.angularFrequency(HERTZ), DAMPING, dt);
    return exact.position();
  }
}
