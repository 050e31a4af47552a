package motionlab.lessons.divide;

import motionlab.math.WeightedAverage;

/** The code that the Code tab shows and copies. */
final class DivideExample {
  static final double FROM = 0.0;
  static final double WEIGHT = 8.0;
  static final double TUNED_FPS = 20.0;

  static double classicX = FROM;
  static double x = FROM;

  private DivideExample() {}

  /** Call once a frame. The target may move. */
  public static double update(double target, double dt) {
    classicX = WeightedAverage.classic(classicX, target, WEIGHT);
    x = WeightedAverage.corrected(x, target, WeightedAverage.decayRate(WEIGHT, TUNED_FPS), dt);
    return x;
  }
}
