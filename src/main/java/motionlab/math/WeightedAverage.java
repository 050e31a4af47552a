package motionlab.math;

/** Easing by averaging: the old position counts weight − 1 times, and the target counts once. */
public final class WeightedAverage {
  private WeightedAverage() {}

  /**
   * The classic: each frame closes 1/weight of the gap, however long the frame was. Twice the
   * frames a second make it twice as quick.
   */
  public static double classic(double x, double target, double weight) {
    return (x * (weight - 1.0) + target) / weight;
  }

  /** The classic in an engine's 32-bit floats, where rounding stops it just short. */
  public static double classicInFloats(double x, double target, double weight) {
    return ((float) x * ((float) weight - 1.0f) + (float) target) / (float) weight;
  }

  /** The part of the gap to close in dt. Two short frames leave just what one long one does. */
  public static double share(double k, double dt) {
    return 1.0 - Math.exp(-k * dt);
  }

  /** The cure: the same motion at every frame rate. A greater k is quicker. */
  public static double corrected(double x, double target, double k, double dt) {
    return x + (target - x) * share(k, dt);
  }

  /** The k that does at every frame rate what a weight does at the rate it was tuned for. */
  public static double decayRate(double weight, double tunedFps) {
    return -tunedFps * Math.log(1.0 - 1.0 / weight);
  }

  /** How long any gap takes to halve. It is 0 for a weight of 1, which arrives at once. */
  public static double halfLifeSeconds(double weight, double fps) {
    return Math.log(2.0) / decayRate(weight, fps);
  }

  /** The weight that does at a new frame rate what this one does at the rate it was tuned for. */
  public static double retuned(double weight, double tunedFps, double newFps) {
    return 1.0 / share(decayRate(weight, tunedFps), 1.0 / newFps);
  }
}
