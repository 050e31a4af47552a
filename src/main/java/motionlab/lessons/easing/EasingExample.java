package motionlab.lessons.easing;

import motionlab.math.CubicBezier;
import motionlab.math.Easing;

/** The code that the Code tab shows and copies. Each curve calls its own variant. */
final class EasingExample {
  static final double TIME = 1.0;
  static final double X1 = 0.25;
  static final double Y1 = 0.1;
  static final double X2 = 0.25;
  static final double Y2 = 1.0;

  private EasingExample() {}

  static double easeOut(double u) {
    return Easing.flip(Easing.cubic(Easing.flip(u)));
  }

  static double easeInOut(double u) {
    return Easing.joinHalves(u, Easing.cubic(Easing.thereAndBack(u)));
  }

  static double easeBezier(double u) {
    return CubicBezier.bezier(X1, Y1, X2, Y2, u);
  }

  /** From 0 to 1, t seconds after the start. Lerp a position, a size or a colour by it. */
  public static double valueAt(double t) {
    return easeInOut(Math.min(1.0, t / TIME));
  }
}
