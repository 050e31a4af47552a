package motionlab.math;

/** How a blend's even progress α becomes its weight. Every curve goes from 0 at 0 to 1 at 1. */
public final class BlendCurve {
  public static final int LINEAR = 0;
  public static final int EASE_IN = 1;
  public static final int EASE_OUT = 2;

  public static final int EASE_IN_OUT = 3;

  private BlendCurve() {}

  /** A root undoes a power, so the exponent 1/e gives the inverse. */
  public static double curveWeight(int curve, double alpha, double exponent) {
    if (curve == LINEAR) {
      return alpha;
    }
    if (curve == EASE_IN) {
      return Math.pow(alpha, exponent);
    }
    if (curve == EASE_OUT) {
      return Easing.flip(Math.pow(Easing.flip(alpha), exponent));
    }
    return Easing.joinHalves(alpha, Math.pow(Easing.thereAndBack(alpha), exponent));
  }
}
