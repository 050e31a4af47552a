package motionlab.math;

/** Easing by averaging: the old position counts weight − 1 times, and the goal counts once. */
public final class WeightedAverage {
  private WeightedAverage() {}

  /** One classic frame: the weighted sum, and the average that it gives. */
  public record Average(double sum, double position) {}

  /**
   * The classic: each frame closes 1/weight of the gap, however long the frame was. Twice the
   * frames a second make it twice as quick.
   */
  public static Average classic(double x, double goal, double weight, Precision math) {
    double sum = math.add(math.multiply(x, math.subtract(weight, 1)), goal);
    return new Average(sum, math.divide(sum, weight));
  }

  /**
   * The frames that would have passed at the tuned rate, and the part of the gap that they leave.
   */
  public record Decay(double tunedFrames, double partLeft, double position) {}

  /**
   * The cure: n frames leave (1 − 1/weight)^n of the gap, and n need not be whole. Counting n from
   * the time gives the same motion at every frame rate.
   */
  public static Decay corrected(
      double from, double goal, double weight, double tunedFps, double seconds) {
    double tunedFrames = seconds * tunedFps;
    double partLeft = Math.pow(1 - 1 / weight, tunedFrames);
    return new Decay(tunedFrames, partLeft, goal + (from - goal) * partLeft);
  }

  /** How long any gap takes to halve. It is 0 for a weight of 1, which arrives at once. */
  public static double halfLifeSeconds(double weight, double fps) {
    return Math.log(0.5) / (fps * Math.log(1 - 1 / weight));
  }

  /** The weight that does at a new frame rate what this one does at the rate it was tuned for. */
  public static double retuned(double weight, double tunedFps, double newFps) {
    return 1 / (1 - Math.pow(1 - 1 / weight, tunedFps / newFps));
  }
}
