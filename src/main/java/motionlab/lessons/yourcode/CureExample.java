package motionlab.lessons.yourcode;

import motionlab.math.WeightedAverage;

/** The code that the Code tab shows and copies. */
final class CureExample {
  static final double FROM = 0.0;
  static final double K = 5.0;

  static double x = FROM;

  private CureExample() {}

  /** Call once a frame. The target may move. */
  public static double update(double target, double dt) {
    x = WeightedAverage.corrected(x, target, K, dt);
    return x;
  }
}
