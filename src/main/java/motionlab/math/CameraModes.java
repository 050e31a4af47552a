package motionlab.math;

/** Ways of filming a player, and the views that they give. Angles are in degrees. */
public final class CameraModes {
  /** The camera's place, in metres from the player's eyes along the camera's own axes. */
  public record Offset(double back, double side, double up) {}

  /** The turn is to the right of where the player looks, and the field of view is horizontal. */
  public record Aim(double turn, double fov, double minPitch, double maxPitch) {}

  /** How the camera blends into a mode. A transition of 0 seconds is a cut. */
  public record Transition(double seconds, int curve, double exponent) {}

  public record Mode(int id, Offset offset, Aim aim, Transition transition) {}

  /**
   * A camera, in metres from the player's eyes. Its yaw is the player's plus the turn, which is
   * kept apart so that rounding cannot flip a blend through a half turn.
   */
  public record Shot(double x, double y, double z, double pitch, double turn, double fov) {}

  private CameraModes() {}

  /** What a mode would show by itself. X is right, Y is up, and yaw 0 looks along −Z. */
  public static Shot ownView(Mode mode, double playerPitch, double playerYaw) {
    Offset offset = mode.offset();
    Aim aim = mode.aim();
    double pitch = Angles.clampAngle(playerPitch, aim.minPitch(), aim.maxPitch());
    double tilt = pitch * Angles.RADIANS_PER_DEGREE;
    double heading = (playerYaw + aim.turn()) * Angles.RADIANS_PER_DEGREE;
    double behind = offset.back() * Math.cos(tilt) + offset.up() * Math.sin(tilt);
    double x = offset.side() * Math.cos(heading) - behind * Math.sin(heading);
    double y = offset.up() * Math.cos(tilt) - offset.back() * Math.sin(tilt);
    double z = offset.side() * Math.sin(heading) + behind * Math.cos(heading);
    return new Shot(x, y, z, pitch, aim.turn(), aim.fov());
  }

  /** From a at weight 0 to b at 1. The turn goes the short way round, or from number to number. */
  public static Shot lerpView(Shot a, Shot b, double weight, boolean shortWay) {
    double gap = shortWay ? Angles.shortestTurn(a.turn(), b.turn()) : b.turn() - a.turn();
    return new Shot(
        Morph.lerp(a.x(), b.x(), weight),
        Morph.lerp(a.y(), b.y(), weight),
        Morph.lerp(a.z(), b.z(), weight),
        Angles.lerpAngle(a.pitch(), b.pitch(), weight),
        a.turn() + weight * gap,
        Morph.lerp(a.fov(), b.fov(), weight));
  }
}
