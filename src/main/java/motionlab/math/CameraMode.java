package motionlab.math;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One way of filming the player, and how the camera blends into it. Angles are in degrees. */
public record CameraMode(
    String name,
    Boom boom,
    double turn,
    double fov,
    double minPitch,
    double maxPitch,
    Transition transition) {
  /** The point that the camera hangs on, and where the player looks from it. */
  public record Pivot(Vector3dc location, double pitch, double yaw) {}

  /** The camera's place, in metres from the pivot along the camera's own axes. */
  public record Boom(double back, double side, double up) {}

  /** A transition of 0 seconds is a cut. */
  public record Transition(double seconds, BlendCurve curve, double exponent) {
    public boolean isCut() {
      return seconds == 0;
    }
  }

  /** What this mode would show by itself. */
  public CameraView view(Pivot pivot) {
    CameraView atPivot =
        new CameraView(
            pivot.location(),
            Angles.clamp(pivot.pitch(), minPitch, maxPitch),
            turn,
            pivot.yaw(),
            fov);
    Vector3d location =
        new Vector3d(pivot.location())
            .fma(-boom.back(), atPivot.forward())
            .fma(boom.side(), atPivot.right())
            .fma(boom.up(), atPivot.upward());
    return new CameraView(location, atPivot.pitch(), turn, pivot.yaw(), fov);
  }
}
