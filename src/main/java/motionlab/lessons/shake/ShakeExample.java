package motionlab.lessons.shake;

import motionlab.math.SineShake;
import motionlab.math.Tolerance;

/** The code that the Code tab shows and copies. */
final class ShakeExample {
  static final int WAVES = 3;
  static final double[] HERTZ = {3.0, 7.0, 15.0};
  static final double[] AMPLITUDES = {30.0, 10.1, 1.1};
  static final double[] PHASES = {0.0, 0.2, 0.5};
  static final double DECAY = 1.0;
  static final double FALLOFF = 1.0;

  private ShakeExample() {}

  /** In centimetres, t seconds after the latest hit. Before the first hit, pass a negative t. */
  static double shakeOffset(double t) {
    if (t < -Tolerance.ROUNDING) {
      return 0.0;
    }
    double sum = 0.0;
    for (int i = 0; i < WAVES; i++) {
      sum += SineShake.sineWave(HERTZ[i], AMPLITUDES[i], PHASES[i], t);
    }
    return SineShake.envelope(Math.max(0.0, t), DECAY, FALLOFF) * sum;
  }

  static double height = 0.0;

  /** Call once a frame, and watch the camera drift. */
  public static double classicHeight(double t) {
    height = SineShake.classic(height, shakeOffset(t));
    return height;
  }

  public static double correctedHeight(double restHeight, double t) {
    return SineShake.corrected(restHeight, shakeOffset(t));
  }
}
