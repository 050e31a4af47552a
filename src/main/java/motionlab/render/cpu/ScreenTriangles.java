package motionlab.render.cpu;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.math.Morph;
import motionlab.math.Normals;
import motionlab.picture.Lighting;
import motionlab.picture.Mesh;
import motionlab.picture.Solid;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Lights, clips and projects a viewport's solids, and sorts what can be seen into bands of rows.
 */
final class ScreenTriangles {
  /** A vertex's values. Once divided by the distance, all vary evenly across the screen. */
  static final int X = 0;

  static final int Y = 1;
  static final int NEARNESS = 2;
  static final int LIGHT = 3;
  static final int U = 4;
  static final int V = 5;
  private static final int VALUES = 6;

  /** For each triangle of a band: where its three vertices start, and the number of its solid. */
  static final class Band {
    int[] entries = new int[256];
    int length;

    private void add(int a, int b, int c, int solid) {
      if (length == entries.length) {
        entries = Arrays.copyOf(entries, 2 * length);
      }
      entries[length++] = a;
      entries[length++] = b;
      entries[length++] = c;
      entries[length++] = solid;
    }
  }

  final List<Band> bands = new ArrayList<>();
  float[] vertices = new float[0];
  private int length;

  void project(List<Solid> solids, Projection projection) {
    while (bands.size() * DepthCanvas.ROWS < projection.height()) {
      bands.add(new Band());
    }
    bands.forEach(band -> band.length = 0);
    length = 0;
    reserve(solids.stream().mapToInt(solid -> solid.mesh().vertexCount()).sum());
    for (int number = 0; number < solids.size(); number++) {
      add(solids.get(number), number, projection);
    }
  }

  private void add(Solid solid, int number, Projection projection) {
    int first = length;
    Matrix4d toView = projection.worldToView().mul(solid.placement(), new Matrix4d());
    addVertices(solid, toView, projection);
    int[] triangles = solid.mesh().triangles();
    for (int i = 0; i < triangles.length; i += 3) {
      int a = first + VALUES * triangles[i];
      int b = first + VALUES * triangles[i + 1];
      int c = first + VALUES * triangles[i + 2];
      if (isAhead(a) && isAhead(b) && isAhead(c)) {
        sort(a, b, c, number, solid.twoSided(), projection);
      } else if (isAhead(a) || isAhead(b) || isAhead(c)) {
        int[] corners = clip(solid.mesh(), i, first, toView, projection);
        for (int corner = 2; corner < corners.length; corner++) {
          sort(
              corners[0],
              corners[corner - 1],
              corners[corner],
              number,
              solid.twoSided(),
              projection);
        }
      }
    }
  }

  private void addVertices(Solid solid, Matrix4dc toView, Projection projection) {
    Mesh mesh = solid.mesh();
    reserve(mesh.vertexCount());
    Matrix3d normalToWorld = solid.placement().normal(new Matrix3d());
    Vector3d point = new Vector3d();
    float[] uvs = mesh.uvs();
    for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
      double light = 1;
      if (solid.lit()) {
        normalToWorld.transform(Normals.read(mesh.normals(), vertex, point));
        double direct =
            Lighting.SUN * Math.max(0, point.dot(Lighting.TOWARDS_SUN))
                + Lighting.FROM_CAMERA * Math.max(0, -point.dot(projection.camera().forward()));
        light = Math.min(1, Lighting.AMBIENT + direct / (point.length() + Double.MIN_NORMAL));
      }
      toView.transformPosition(Normals.read(mesh.positions(), vertex, point));
      addVertex(
          point,
          light,
          uvs == null ? 0 : uvs[2 * vertex],
          uvs == null ? 0 : uvs[2 * vertex + 1],
          projection);
    }
  }

  /** One that is behind the near plane gets a nearness of 0. */
  private void addVertex(Vector3dc seen, double light, double u, double v, Projection projection) {
    double nearness = seen.z() >= projection.camera().near() ? 1 / seen.z() : 0;
    vertices[length + X] = (float) projection.screenX(seen.x(), nearness);
    vertices[length + Y] = (float) projection.screenY(seen.y(), nearness);
    vertices[length + NEARNESS] = (float) nearness;
    vertices[length + LIGHT] = (float) light;
    vertices[length + U] = (float) (u * nearness);
    vertices[length + V] = (float) (v * nearness);
    length += VALUES;
  }

  /** Walks round a triangle, keeping the corners ahead and adding one where an edge crosses. */
  private int[] clip(Mesh mesh, int triangle, int first, Matrix4dc toView, Projection projection) {
    reserve(2);
    IntStream.Builder corners = IntStream.builder();
    double near = projection.camera().near();
    for (int i = 0; i < 3; i++) {
      int one = mesh.triangles()[triangle + i];
      int other = mesh.triangles()[triangle + (i + 1) % 3];
      boolean ahead = isAhead(first + VALUES * one);
      if (ahead) {
        corners.add(first + VALUES * one);
      }
      if (ahead != isAhead(first + VALUES * other)) {
        // Always from the end that is ahead, so that both triangles of an edge find the same point.
        int from = ahead ? one : other;
        int to = ahead ? other : one;
        Vector3d start =
            toView.transformPosition(Normals.read(mesh.positions(), from, new Vector3d()));
        Vector3d end = toView.transformPosition(Normals.read(mesh.positions(), to, new Vector3d()));
        double mix = (near - start.z) / (end.z - start.z);
        float[] uvs = mesh.uvs();
        corners.add(length);
        addVertex(
            start.lerp(end, mix).setComponent(2, near),
            Morph.lerp(
                vertices[first + VALUES * from + LIGHT],
                vertices[first + VALUES * to + LIGHT],
                mix),
            uvs == null ? 0 : Morph.lerp(uvs[2 * from], uvs[2 * to], mix),
            uvs == null ? 0 : Morph.lerp(uvs[2 * from + 1], uvs[2 * to + 1], mix),
            projection);
      }
    }
    return corners.build().toArray();
  }

  private void sort(int a, int b, int c, int solid, boolean twoSided, Projection projection) {
    // With y down, a triangle that faces the eye has a negative area.
    double area = doubledArea(vertices, a, b, c);
    if (!(area < 0 || (twoSided && area > 0))
        || most(vertices, a, b, c, X) < 0
        || least(vertices, a, b, c, X) > projection.width()
        || most(vertices, a, b, c, Y) < 0) {
      return;
    }
    int lastRow = (int) Math.min(projection.height() - 1, most(vertices, a, b, c, Y));
    for (int band = Math.max(0, (int) least(vertices, a, b, c, Y)) / DepthCanvas.ROWS;
        band <= lastRow / DepthCanvas.ROWS;
        band++) {
      bands.get(band).add(a, b, c, solid);
    }
  }

  static double doubledArea(float[] values, int a, int b, int c) {
    double x = values[a + X];
    double y = values[a + Y];
    return (values[b + X] - x) * (values[c + Y] - y) - (values[c + X] - x) * (values[b + Y] - y);
  }

  static float least(float[] values, int a, int b, int c, int value) {
    return Math.min(values[a + value], Math.min(values[b + value], values[c + value]));
  }

  static float most(float[] values, int a, int b, int c, int value) {
    return Math.max(values[a + value], Math.max(values[b + value], values[c + value]));
  }

  private boolean isAhead(int vertex) {
    return vertices[vertex + NEARNESS] > 0;
  }

  private void reserve(int vertexCount) {
    int wanted = length + VALUES * vertexCount;
    if (vertices.length < wanted) {
      vertices = Arrays.copyOf(vertices, wanted + wanted / 8);
    }
  }
}
