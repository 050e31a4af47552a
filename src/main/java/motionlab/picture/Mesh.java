package motionlab.picture;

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

  public int vertexCount() {
    return positions.length / 3;
  }
}
