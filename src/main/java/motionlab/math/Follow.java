package motionlab.math;

/**
 * A camera that follows a player, one axis at a time. The aim is what is worth seeing, the focus is
 * dragged along by the aim, and the camera eases towards the focus by a {@link WeightedAverage}.
 */
public final class Follow {
  private Follow() {}

  /** Look ahead of the player, who faces right at 1 and left at −1. */
  public static double aimAhead(double playerX, double lookAhead, double facing) {
    return playerX + lookAhead * facing;
  }

  /** Snapping ignores a jump until it lands, but follows a fall at once. */
  public static double aimHeight(double playerY, double stoodY, boolean snap) {
    return snap ? Math.min(playerY, stoodY) : playerY;
  }

  /** The middle of the dead zone. It stays put until the aim pushes against one of the edges. */
  public static double dragged(double focus, double aim, double zone) {
    return Math.max(aim - zone / 2.0, Math.min(aim + zone / 2.0, focus));
  }

  /** How far the camera would end up behind a focus that kept this speed for ever: speed / k. */
  public static double steadyLag(double lastFocus, double focus, double k, double dt) {
    return (focus - lastFocus) / (k * dt);
  }

  /**
   * The cure, exact for a focus that moves evenly through the frame. The camera belongs one steady
   * lag behind the focus, and its distance from there fades. An infinite k locks it to the focus.
   */
  public static double trailing(
      double camera, double lastFocus, double focus, double k, double dt) {
    double lag = steadyLag(lastFocus, focus, k, dt);
    return focus - lag + (camera - lastFocus + lag) * Math.exp(-k * dt);
  }
}
