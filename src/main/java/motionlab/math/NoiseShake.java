package motionlab.math;

/** Turns trauma into a camera's angles, by smooth noise. Axis 0 is yaw, 1 pitch and 2 roll. */
public final class NoiseShake {
  private NoiseShake() {}

  /** From 0 to 1. With a power above 1, a little trauma is barely felt and a lot is violent. */
  public static double intensity(double trauma, double power) {
    return Math.pow(trauma, power);
  }

  /**
   * The noise is 0 at whole numbers. Each angle starts in another third of a cell, so that the
   * three never cross zero together, and frames that step by whole cells still see a shake.
   */
  public static double noiseOffset(long seed, int axis) {
    return (axis + 0.5 + 0.2 * GradientNoise.slope(3 * seed + axis, 0)) / 3.0;
  }

  /** Each angle has a stream of its own, or the camera would only move along a diagonal. */
  public static double axisNoise(long seed, int axis, double hertz, double seconds) {
    return GradientNoise.noise(3 * seed + axis, hertz * seconds + noiseOffset(seed, axis));
  }
}
