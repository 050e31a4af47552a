package motionlab.math;

/**
 * A rotation whose angle depends on the distance from the centre.
 *
 * @param inner the weight at the centre
 * @param outer the weight at the distance {@code reach}
 */
public record Swirl(double inner, double outer, double reach) {
  /** What happened to one point: where it was, how far it was turned, and where it landed. */
  public record Move(Polar before, double weight, double turnDegrees, Polar after) {}

  /** A lerp from inner to outer. It is not clamped, so it goes on past the reach. */
  public static double weightAt(double r, double inner, double outer, double reach) {
    return inner + (outer - inner) * r / reach;
  }

  public double weight(double r) {
    return weightAt(r, inner, outer, reach);
  }

  /** How far every point of the circle of radius r is turned. Positive is anticlockwise. */
  public double turnDegrees(double r, double angleDegrees) {
    return angleDegrees * weight(r);
  }

  /** A point keeps its r, and so its weight. That is why the opposite angle undoes a swirl. */
  public Move move(double x, double y, double angleDegrees) {
    Polar before = Polar.of(x, y);
    double turn = turnDegrees(before.r(), angleDegrees);
    return new Move(before, weight(before.r()), turn, before.turnedBy(turn));
  }
}
