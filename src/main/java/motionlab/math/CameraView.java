package motionlab.math;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a camera is and what it looks at. Angles are in degrees, and yaw 0 looks along −Z.
 *
 * @param turn how far the camera looks to the right of where the player does
 * @param controlYaw where the player looks. It is kept apart from the turn, so that its rounding
 *     cannot flip a blend through a half turn
 * @param fov the horizontal field of view
 */
public record CameraView(
    Vector3dc location, double pitch, double turn, double controlYaw, double fov) {
  public double yaw() {
    return controlYaw + turn;
  }

  /** The player is held to the pitch that the camera allows. */
  public double controlPitch() {
    return pitch;
  }

  public Vector3d forward() {
    double yaw = Math.toRadians(yaw());
    double level = Math.cos(Math.toRadians(pitch));
    return new Vector3d(
        Math.sin(yaw) * level, Math.sin(Math.toRadians(pitch)), -Math.cos(yaw) * level);
  }

  public Vector3d right() {
    double yaw = Math.toRadians(yaw());
    return new Vector3d(Math.cos(yaw), 0, Math.sin(yaw));
  }

  public Vector3d upward() {
    return right().cross(forward());
  }

  /**
   * This view at weight 0, and the other at 1. The turn goes the short way round, or straight from
   * number to number.
   */
  public CameraView towards(CameraView other, double weight, boolean shortWay) {
    return new CameraView(
        location.lerp(other.location, weight, new Vector3d()),
        Angles.lerp(pitch, other.pitch, weight),
        shortWay ? Angles.lerp(turn, other.turn, weight) : turn + weight * (other.turn - turn),
        controlYaw,
        fov + weight * (other.fov - fov));
  }
}
