package motionlab.picture;

/** A point on a chart that the user can drag. The lesson says what that changes. */
public record Handle(String id, double x, double y, Freedom freedom, Colour colour) {
  /** The directions in which it moves. */
  public enum Freedom {
    SIDEWAYS,
    UP_AND_DOWN,
    BOTH
  }
}
