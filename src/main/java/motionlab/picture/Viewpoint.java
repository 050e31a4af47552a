package motionlab.picture;

import motionlab.text.BadInput;
import motionlab.text.Decimal;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where the user has orbited to. At yaw 0 and pitch 0 the eye is on +Z; pitch lifts it. */
public record Viewpoint(double yawDegrees, double pitchDegrees, double zoom) {
  public static final double STEEPEST_DEGREES = 89;
  public static final double LEAST_ZOOM = 0.2;
  public static final double MOST_ZOOM = 8;
  public static final Viewpoint FRONT = new Viewpoint(0, 0, 1);
  private static final double NARROW_SIDE_FOV_DEGREES = 35;

  /** Refuses a viewpoint that orbiting cannot reach. */
  public static Viewpoint checked(double yawDegrees, double pitchDegrees, double zoom) {
    if (!(Math.abs(yawDegrees) <= 360
        && Math.abs(pitchDegrees) <= STEEPEST_DEGREES
        && zoom >= LEAST_ZOOM
        && zoom <= MOST_ZOOM)) {
      throw BadInput.of("viewpoint", STEEPEST_DEGREES, LEAST_ZOOM, MOST_ZOOM);
    }
    return new Viewpoint(yawDegrees, pitchDegrees, zoom);
  }

  public Viewpoint turned(double byYawDegrees, double byPitchDegrees) {
    double pitch =
        Math.max(-STEEPEST_DEGREES, Math.min(STEEPEST_DEGREES, pitchDegrees + byPitchDegrees));
    return new Viewpoint(
        Decimal.snap(Math.IEEEremainder(yawDegrees + byYawDegrees, 360), 0.1),
        Decimal.snap(pitch, 0.1),
        zoom);
  }

  public Viewpoint zoomed(double factor) {
    return new Viewpoint(
        yawDegrees,
        pitchDegrees,
        Decimal.snap(Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor)), 0.01));
  }

  /** The unit direction from what is looked at to the eye. */
  public Vector3d towardsEye() {
    return new Vector3d(0, 0, 1)
        .rotateX(-Math.toRadians(pitchDegrees))
        .rotateY(Math.toRadians(yawDegrees));
  }

  /** A camera for which, at zoom 1, a ball around the target just fits in the area. */
  public Camera framing(Vector3dc target, double radius, Rect area) {
    double halfAngle = Math.toRadians(NARROW_SIDE_FOV_DEGREES) / 2;
    double distance = radius / Math.sin(halfAngle);
    // Zoom narrows the lens instead of moving closer, so the eye never ends up inside the subject.
    double halfWidth = Math.tan(halfAngle) * Math.max(1, area.width() / area.height()) / zoom;
    Vector3d eye = towardsEye().mul(distance).add(target);
    return Camera.lookingAt(
        eye, target, Math.toDegrees(2 * Math.atan(halfWidth)), distance / 20, distance * 20);
  }
}
