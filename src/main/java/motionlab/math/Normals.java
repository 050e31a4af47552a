package motionlab.math;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Normals for lighting. They must be worked out anew whenever the vertices move. */
public final class Normals {
  private Normals() {}

  /** Gives each vertex the mean direction of its triangles, weighted by their areas. */
  public static void compute(float[] positions, int[] triangles, float[] normals) {
    Arrays.fill(normals, 0);
    Vector3d a = new Vector3d();
    Vector3d b = new Vector3d();
    Vector3d c = new Vector3d();
    for (int first = 0; first < triangles.length; first += 3) {
      read(positions, triangles[first], a);
      read(positions, triangles[first + 1], b);
      read(positions, triangles[first + 2], c);
      // The cross product's length is twice the area, so a collapsed triangle has no say.
      Vector3d outwards = b.sub(a).cross(c.sub(a));
      for (int corner = first; corner < first + 3; corner++) {
        write(normals, triangles[corner], read(normals, triangles[corner], a).add(outwards));
      }
    }
    for (int vertex = 0; vertex < normals.length / 3; vertex++) {
      write(normals, vertex, unit(read(normals, vertex, a)));
    }
  }

  /** Scales a vector to length 1. One with no length would give NaN, so it points up instead. */
  public static Vector3d unit(Vector3d vector) {
    double length = vector.length();
    return length > 0 && Double.isFinite(length) ? vector.div(length) : vector.set(0, 1, 0);
  }

  public static Vector3d read(float[] xyz, int vertex, Vector3d into) {
    return into.set(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
  }

  public static void write(float[] xyz, int vertex, Vector3dc value) {
    xyz[3 * vertex] = (float) value.x();
    xyz[3 * vertex + 1] = (float) value.y();
    xyz[3 * vertex + 2] = (float) value.z();
  }
}
