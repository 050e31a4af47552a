package motionlab.lessons.blend;

import motionlab.kit.Shapes;
import motionlab.kit.stage.Scenery;
import motionlab.math.CameraModes.Shot;
import motionlab.math.Quaternions;
import motionlab.picture.Camera;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The player's eyes, which the camera hangs on, and where they look. */
record Pivot(Vector3dc location, double pitch, double yaw) {
  Vector3d placeOf(Shot view) {
    return new Vector3d(location).add(view.x(), view.y(), view.z());
  }

  Camera camera(Shot view) {
    Matrix4d axes = Shapes.placement(Quaternions.fromEuler(yaw + view.turn(), view.pitch(), 0));
    return new Camera(
        placeOf(view),
        axes.transformDirection(new Vector3d(0, 0, -1)),
        axes.transformDirection(new Vector3d(0, 1, 0)),
        view.fov(),
        Scenery.NEAR_METRES,
        Scenery.FAR_METRES);
  }
}
