package motionlab.picture;

import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A perspective camera. Forward and up are unit vectors at right angles; near and far clip. */
public record Camera(
    Vector3dc eye,
    Vector3dc forward,
    Vector3dc up,
    double horizontalFovDegrees,
    double near,
    double far) {
  /** Looks at a target with the horizon level. The target must not be straight above or below. */
  public static Camera lookingAt(
      Vector3dc eye, Vector3dc target, double horizontalFovDegrees, double near, double far) {
    Vector3d forward = new Vector3d(target).sub(eye).normalize();
    Vector3d up = new Vector3d(forward).cross(0, 1, 0).cross(forward).normalize();
    return new Camera(eye, forward, up, horizontalFovDegrees, near, far);
  }

  public Vector3d right() {
    return new Vector3d(forward).cross(up);
  }

  /** From the world to x right, y down and z ahead of the eye, which is how screens count. */
  public Matrix4d worldToView() {
    return new Matrix4d()
        .scaling(1, -1, -1)
        .lookAlong(forward, up)
        .translate(-eye.x(), -eye.y(), -eye.z());
  }

  /** How many points across a unit appears at a distance of one unit. */
  public double focalLength(Rect area) {
    return area.width() / 2 / Math.tan(Math.toRadians(horizontalFovDegrees) / 2);
  }

  /** Where a point of the world appears, unless it is behind the camera or outside the area. */
  public Optional<Vector2d> project(Vector3dc point, Rect area) {
    Vector3d seen = worldToView().transformPosition(point, new Vector3d());
    double scale = focalLength(area) / seen.z;
    Vector2d spot = new Vector2d(area.centreX() + seen.x * scale, area.centreY() + seen.y * scale);
    return seen.z >= near && area.contains(spot.x, spot.y) ? Optional.of(spot) : Optional.empty();
  }

  /** The unit direction from the eye through a point of the picture, for picking. */
  public Vector3d rayThrough(double x, double y, Rect area) {
    return new Vector3d(forward)
        .mul(focalLength(area))
        .fma(x - area.centreX(), right())
        .fma(area.centreY() - y, up)
        .normalize();
  }
}
