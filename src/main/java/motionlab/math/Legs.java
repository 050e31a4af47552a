package motionlab.math;

/** A route that is walked leg by leg: on each, the mix goes evenly from 0 to 1 and is then held. */
public record Legs(int count, double morphSeconds, double holdSeconds) {

  /** Which leg, counted from 0, and how far along it. */
  public record Place(int leg, double mix) {}

  public double startSeconds(int leg) {
    return leg * (morphSeconds + holdSeconds);
  }

  public Place at(double seconds) {
    int leg = legAt(seconds, count, morphSeconds + holdSeconds);
    return new Place(leg, progress(seconds - startSeconds(leg), morphSeconds));
  }

  /** Counted from 0. The end of the route, and any time after it, belong to the last leg. */
  public static int legAt(double seconds, int count, double legSeconds) {
    int leg = (int) ((seconds + Tolerance.ROUNDING) / legSeconds);
    return leg < count ? leg : count - 1;
  }

  /** Rises evenly from 0, and is then held at exactly 1. */
  public static double progress(double secondsIntoLeg, double morphSeconds) {
    if (secondsIntoLeg >= morphSeconds - Tolerance.ROUNDING) {
      return 1.0;
    }
    return secondsIntoLeg < 0.0 ? 0.0 : secondsIntoLeg / morphSeconds;
  }
}
