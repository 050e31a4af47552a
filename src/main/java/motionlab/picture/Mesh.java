package motionlab.picture;

import java.nio.FloatBuffer;
import org.joml.Matrix3f;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Triangles, anticlockwise seen from outside. Renderers cache by identity: hand over the same Mesh
 * while nothing changes, and a new Mesh with the same triangle array when only vertices move.
 *
 * @param positions x, y, z of each vertex
 * @param normals a unit x, y, z for each vertex
 * @param uvs u, v of each vertex, with 0, 0 at a texture's top left
 */
public record Mesh(float[] positions, float[] normals, int[] triangles, float @Nullable [] uvs) {
  public Mesh(float[] positions, float[] normals, int[] triangles) {
    this(positions, normals, triangles, null);
  }

  /** A copy with a placement worked into its vertices and normals. */
  public Mesh placed(Matrix4dc placement) {
    Matrix4f forPoints = new Matrix4f(placement);
    Matrix3f forNormals = forPoints.normal(new Matrix3f());
    FloatBuffer newPositions = FloatBuffer.allocate(positions.length);
    FloatBuffer newNormals = FloatBuffer.allocate(normals.length);
    Vector3f vector = new Vector3f();
    for (int i = 0; i < positions.length; i += 3) {
      vector.set(positions[i], positions[i + 1], positions[i + 2]).mulPosition(forPoints);
      newPositions.put(vector.x).put(vector.y).put(vector.z);
      vector.set(normals[i], normals[i + 1], normals[i + 2]).mul(forNormals).normalize();
      newNormals.put(vector.x).put(vector.y).put(vector.z);
    }
    return new Mesh(newPositions.array(), newNormals.array(), triangles, uvs);
  }

  public int vertexCount() {
    return positions.length / 3;
  }
}
