package motionlab.script;

import java.util.List;
import motionlab.script.Vec.Form;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Reads a changing value as up to four numbers. A rotation is read as the degrees that it has
 * turned about each axis in all, which has no jump at a full turn and no gimbal lock.
 */
final class Gauge {
  private final Vector3d turned = new Vector3d();
  private Quaterniond last = new Quaterniond();

  /** The names of the numbers. A plain number has one, with no name. */
  static List<String> partsOf(Object value) {
    return value instanceof Vec vec
        ? (vec.form == Form.QUATERNION ? Form.SPACE : vec.form).parts
        : List.of("");
  }

  /** Null for a value that is no number or vector. */
  double @Nullable [] read(Object value) {
    if (value instanceof Number number) {
      return new double[] {number.doubleValue(), 0, 0, 0};
    } else if (value instanceof Thing thing && thing.vector != null) {
      return read(thing.vector);
    } else if (!(value instanceof Vec)) {
      return null;
    }
    Vec vec = (Vec) value;
    if (vec.form != Form.QUATERNION || Double.isNaN(vec.length())) {
      return vec.form == Form.QUATERNION ? new double[] {vec.length(), 0, 0, 0} : vec.parts.clone();
    }
    Quaterniond now = vec.rotation();
    Quaterniond step = now.mul(last.conjugate(), new Quaterniond());
    last = now;
    double sine = Math.sqrt(step.x * step.x + step.y * step.y + step.z * step.z);
    if (sine > 1e-12) {
      // Half a turn has no shorter way round. It goes back, so that flips to and fro do not add up.
      double along = turned.dot(step.x, step.y, step.z);
      double sign =
          Math.signum(
              Math.abs(step.w) > 1e-6
                  ? step.w
                  : Math.abs(along) > 1e-3 ? -along : step.x + 2 * step.y + 4 * step.z);
      double degrees = sign * Math.toDegrees(2 * Math.atan2(sine, Math.abs(step.w)));
      turned.fma(degrees / sine, new Vector3d(step.x, step.y, step.z));
    }
    return new double[] {turned.x, turned.y, turned.z, 0};
  }
}
