package motionlab.kit.stage;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.picture.Mesh;
import org.joml.Vector3f;

/**
 * Builds the set's few large meshes from small ones, so that a renderer has few solids to handle.
 */
final class Meshes {
  private Meshes() {}

  /** A regular polygon of diameter 1 that faces +Z. */
  static Mesh disc(int sides) {
    return polygon(
        IntStream.range(0, sides)
            .mapToObj(i -> new Vector3f(0.5f, 0, 0).rotateZ((float) (2 * Math.PI * i / sides)))
            .toList());
  }

  static Mesh joined(List<Mesh> parts) {
    int floats = parts.stream().mapToInt(part -> part.positions().length).sum();
    FloatBuffer positions = FloatBuffer.allocate(floats);
    FloatBuffer normals = FloatBuffer.allocate(floats);
    IntStream.Builder triangles = IntStream.builder();
    for (Mesh part : parts) {
      int firstVertex = positions.position() / 3;
      Arrays.stream(part.triangles()).forEach(vertex -> triangles.add(firstVertex + vertex));
      positions.put(part.positions());
      normals.put(part.normals());
    }
    return new Mesh(positions.array(), normals.array(), triangles.build().toArray());
  }

  /** Flat and convex, with its corners anticlockwise. */
  private static Mesh polygon(List<Vector3f> corners) {
    Vector3f first = corners.get(0);
    Vector3f normal =
        new Vector3f(corners.get(1))
            .sub(first)
            .cross(new Vector3f(corners.get(2)).sub(first))
            .normalize();
    float[] positions = new float[3 * corners.size()];
    float[] normals = new float[3 * corners.size()];
    for (int i = 0; i < corners.size(); i++) {
      put(positions, 3 * i, corners.get(i));
      put(normals, 3 * i, normal);
    }
    return new Mesh(
        positions,
        normals,
        IntStream.range(2, corners.size()).flatMap(i -> IntStream.of(0, i - 1, i)).toArray());
  }

  private static void put(float[] values, int at, Vector3f vector) {
    values[at] = vector.x;
    values[at + 1] = vector.y;
    values[at + 2] = vector.z;
  }
}
