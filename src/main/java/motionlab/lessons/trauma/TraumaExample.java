package motionlab.lessons.trauma;

import motionlab.math.NoiseShake;
import motionlab.math.Tolerance;
import motionlab.math.Trauma;

/** The code that the Code tab shows and copies. */
final class TraumaExample {
  static final double STRENGTH = 0.6;
  static final double DECAY = 1.5;
  static final double MAX_ANGLE = 8.0;
  static final double POWER = 2.0;
  static final double HERTZ = 15.0;
  static final long SEED = 1;

  /** The last one never comes. */
  static final double[] HIT_TIMES = {0.0, 0.4, 1000000.0};

  static double traumaAtHit = 0.0;
  static double hitTime = 0.0;
  static int hitsDone = 0;

  private TraumaExample() {}

  static double traumaAt(double t) {
    return Trauma.drained(traumaAtHit, t - hitTime, DECAY);
  }

  /** Call when something hits, at the time t. */
  public static void hit(double t) {
    traumaAtHit = Trauma.afterHit(traumaAt(t), STRENGTH);
    hitTime = t;
  }

  /** In degrees. Axis 0 is yaw, 1 is pitch and 2 is roll. */
  public static double angle(int axis, double t) {
    double reach = MAX_ANGLE * NoiseShake.intensity(traumaAt(t), POWER);
    return reach * NoiseShake.axisNoise(SEED, axis, HERTZ, t);
  }

  /** Call once a frame to replay the lesson's hits. Gives the trauma. */
  public static double replay(double t) {
    while (HIT_TIMES[hitsDone] <= t + Tolerance.ROUNDING) {
      hit(HIT_TIMES[hitsDone]);
      hitsDone++;
    }
    return traumaAt(t);
  }
}
