package motionlab.math;

/** A route that is walked leg by leg: on each, the mix goes evenly from 0 to 1 and is then held. */
public record Legs(int count, double morphSeconds, double holdSeconds) {

  /** Which leg, counted from 0, and how far along it. */
  public record Place(int leg, double mix) {}

  public double startSeconds(int leg) {
    return leg * (morphSeconds + holdSeconds);
  }

  /** The end of the route, and any time after it, belong to the last leg. */
  public Place at(double seconds) {
    int leg =
        Math.min(count - 1, (int) ((seconds + Tolerance.ROUNDING) / (morphSeconds + holdSeconds)));
    double elapsed = seconds - startSeconds(leg);
    return new Place(
        leg,
        elapsed >= morphSeconds - Tolerance.ROUNDING ? 1 : Math.max(0, elapsed / morphSeconds));
  }
}
