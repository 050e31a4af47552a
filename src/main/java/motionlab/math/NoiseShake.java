package motionlab.math;

/**
 * Turns trauma into a camera's yaw, pitch and roll, by smooth noise.
 *
 * @param power above 1, a little trauma is barely felt and a lot is violent
 * @param hertz how many of the noise's cells pass in a second
 */
public record NoiseShake(double maxDegrees, double power, double hertz, long seed) {
  public enum Rotation {
    YAW(0),
    PITCH(1),
    ROLL(2);
    private final int number;

    Rotation(int number) {
      this.number = number;
    }
  }

  /** One angle: what its noise gave, and that times the reach. */
  public record Turn(double noise, double degrees) {}

  /** How hard the camera shakes, from 0 to 1. */
  public double intensity(double trauma) {
    return Math.pow(trauma, power);
  }

  /** The largest angle that there can be at this trauma. */
  public double reachDegrees(double trauma) {
    return maxDegrees * intensity(trauma);
  }

  public Turn turn(Rotation rotation, double trauma, double seconds) {
    double noise = noise(rotation).at(hertz * seconds + offset(rotation));
    return new Turn(noise, trauma == 0 ? 0 : reachDegrees(trauma) * noise);
  }

  /** Each angle has a stream of its own, or the camera would only move along a diagonal. */
  public GradientNoise noise(Rotation rotation) {
    return new GradientNoise(3 * seed + rotation.number);
  }

  /**
   * The noise is 0 at whole numbers. Each angle starts in another third of a cell, so that the
   * three never cross zero together, and frames that step by whole cells still see a shake.
   */
  public double offset(Rotation rotation) {
    return (rotation.number + 0.5 + 0.2 * noise(rotation).random(0)) / 3;
  }
}
