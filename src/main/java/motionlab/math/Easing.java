package motionlab.math;

/**
 * Curves from exactly 0 at 0 to exactly 1 at 1. Each of the ten families that go back to Robert
 * Penner is one curve that eases in. Easing out is that curve flipped, and in-out is half of each.
 */
public final class Easing {
  /** Makes the back curve pull back by a tenth of the way. */
  public static final double BACK_PULL = 1.70158;

  public static final double IN_OUT_BACK_PULL = 1.525 * BACK_PULL;
  public static final double ELASTIC_PERIOD = 0.3;
  public static final double IN_OUT_ELASTIC_PERIOD = 0.45;

  private Easing() {}

  /** Flipping both the time and the value turns an ease in into an ease out. */
  public static double flip(double x) {
    return 1.0 - x;
  }

  /** To ease both ends, read an ease in at double speed: forwards, and then backwards. */
  public static double thereAndBack(double u) {
    return 2.0 * (u < 0.5 ? u : flip(u));
  }

  /** Draws what was read at half size, and flips the second half. */
  public static double joinHalves(double u, double eased) {
    return u < 0.5 ? eased / 2.0 : flip(eased / 2.0);
  }

  public static double linear(double x) {
    return x;
  }

  /** 3x² − 2x³. Its speed is 0 at both ends, but its acceleration jumps there. */
  public static double smoothStep(double x) {
    return x * x * (3.0 - 2.0 * x);
  }

  /** 6x⁵ − 15x⁴ + 10x³. Its acceleration is 0 at both ends too. */
  public static double smootherStep(double x) {
    return x * x * x * (x * (6.0 * x - 15.0) + 10.0);
  }

  /** The cosine would miss 1 by a rounding error. */
  public static double sine(double x) {
    return x == 1.0 ? x : 1.0 - Math.cos(x * Math.PI / 2.0);
  }

  public static double quad(double x) {
    return x * x;
  }

  public static double cubic(double x) {
    return x * x * x;
  }

  public static double quart(double x) {
    return x * x * x * x;
  }

  public static double quint(double x) {
    return x * x * x * x * x;
  }

  /** A power of 2 never gets to 0, so the start is set. */
  public static double expo(double x) {
    return x == 0.0 ? x : Math.pow(2.0, 10.0 * x - 10.0);
  }

  public static double circ(double x) {
    return 1.0 - Math.sqrt(1.0 - x * x);
  }

  /** A cubic that first goes below 0. */
  private static double pulledBack(double x, double pull) {
    return x * x * (x + pull * (x - 1.0));
  }

  public static double back(double x) {
    return pulledBack(x, BACK_PULL);
  }

  /** An in-out curve is drawn at half size, so it pulls harder. */
  public static double backInOut(double x) {
    return pulledBack(x, IN_OUT_BACK_PULL);
  }

  /** A cosine that grows. */
  private static double swinging(double x, double period) {
    return expo(x) * Math.cos(2.0 * Math.PI * (1.0 - x) / period);
  }

  public static double elastic(double x) {
    return swinging(x, ELASTIC_PERIOD);
  }

  /** An in-out curve is read at double speed, so it swings more slowly. */
  public static double elasticInOut(double x) {
    return swinging(x, IN_OUT_ELASTIC_PERIOD);
  }

  /** Played backwards: a ball is dropped from 1, lands at time 1, and bounces three times. */
  public static double bounce(double x) {
    double time = 2.75 * (1.0 - x);
    double peakTime = time < 1.0 ? 0.0 : time < 2.0 ? 1.5 : time < 2.5 ? 2.25 : 2.625;
    double halfFlight = time < 1.0 ? 1.0 : time < 2.0 ? 0.5 : time < 2.5 ? 0.25 : 0.125;
    return halfFlight * halfFlight - (time - peakTime) * (time - peakTime);
  }
}
