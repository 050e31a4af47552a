package motionlab.math;

/** How a blend's even progress α becomes its weight. Every curve goes from 0 at 0 to 1 at 1. */
public enum BlendCurve {
  LINEAR,
  EASE_IN,
  EASE_OUT,
  EASE_IN_OUT;

  public double weight(double alpha, double exponent) {
    return switch (this) {
      case LINEAR -> alpha;
      case EASE_IN -> Math.pow(alpha, exponent);
      case EASE_OUT -> 1 - Math.pow(1 - alpha, exponent);
      case EASE_IN_OUT ->
          alpha < 0.5
              ? Math.pow(2 * alpha, exponent) / 2
              : 1 - Math.pow(2 - 2 * alpha, exponent) / 2;
    };
  }

  /**
   * The progress that gives a weight. A root undoes a power, so each curve is its own inverse at
   * 1/exponent.
   */
  public double alpha(double weight, double exponent) {
    return weight(weight, 1 / exponent);
  }
}
