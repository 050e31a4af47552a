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
 * Filling costs by the length of the edges, so a fan of triangles that is flat and convex, such as
 * a quad or a disc, is joined into one polygon.
 */
final class ScreenPolygons {
  /** A vertex's values. Once divided by the distance, all vary evenly across the screen. */
  static final int X = 0;

  static final int Y = 1;
  static final int NEARNESS = 2;
  static final int LIGHT = 3;
  static final int U = 4;
  static final int V = 5;
  private static final int VALUES = 6;

  private static final int MOST_CORNERS = 64;

  /** How far a corner may lie off its polygon's plane: in light, and as a share of its nearness. */
  private static final double LIGHT_TOLERANCE = 0.02;

  private static final double NEARNESS_TOLERANCE = 3e-4;

  /** For each polygon: its solid's number, its count of corners and where their vertices start. */
  static final class Band {
    int[] entries = new int[256];
    int length;

    private void add(int solid, int[] corners, int count) {
      if (length + 2 + count > entries.length) {
        entries = Arrays.copyOf(entries, 2 * entries.length);
      }
      entries[length++] = solid;
      entries[length++] = count;
      for (int i = 0; i < count; i++) {
        entries[length++] = corners[i];
      }
    }
  }

  final List<Band> bands = new ArrayList<>();
  float[] vertices = new float[0];
  private int length;
  private final int[] corners = new int[MOST_CORNERS];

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
    for (int i = 0; i < triangles.length; ) {
      int a = first + VALUES * triangles[i];
      int b = first + VALUES * triangles[i + 1];
      int c = first + VALUES * triangles[i + 2];
      i += 3;
      if (isAhead(a) && isAhead(b) && isAhead(c)) {
        if (!begin(a, b, c, solid)) {
          continue;
        }
        int count = 3;
        while (i < triangles.length
            && solid.texture() == null
            && first + VALUES * triangles[i] == a
            && first + VALUES * triangles[i + 1] == corners[count - 1]
            && continues(count, first + VALUES * triangles[i + 2])) {
          corners[count++] = first + VALUES * triangles[i + 2];
          i += 3;
        }
        sort(count, number, projection);
      } else if (isAhead(a) || isAhead(b) || isAhead(c)) {
        int[] kept = clip(solid.mesh(), i - 3, first, toView, projection);
        for (int corner = 2; corner < kept.length; corner++) {
          if (begin(kept[0], kept[corner - 1], kept[corner], solid)) {
            sort(3, number, projection);
          }
        }
      }
    }
  }

  /** Starts a polygon, and says whether it can be seen. */
  private boolean begin(int a, int b, int c, Solid solid) {
    corners[0] = a;
    corners[1] = b;
    corners[2] = c;
    // With y down, a triangle that faces the eye has a negative area.
    double area = doubledArea(a, b, c);
    return area < 0 || (solid.twoSided() && area > 0);
  }

  /** Whether the polygon stays flat and convex with one more corner. */
  private boolean continues(int count, int d) {
    int a = corners[0];
    int b = corners[count - 2];
    int c = corners[count - 1];
    // The new corner as a weighted sum of those three.
    double perArea = 1 / doubledArea(a, b, c);
    double ofA = doubledArea(d, b, c) * perArea;
    double ofB = doubledArea(a, d, c) * perArea;
    double ofC = 1 - ofA - ofB;
    return count < MOST_CORNERS
        && isAhead(d)
        && ofA > 0
        && ofB < 0
        && doubledArea(a, corners[1], d) * perArea > 0
        && Math.abs(
                ofA * vertices[a + LIGHT]
                    + ofB * vertices[b + LIGHT]
                    + ofC * vertices[c + LIGHT]
                    - vertices[d + LIGHT])
            < LIGHT_TOLERANCE
        && Math.abs(
                ofA * vertices[a + NEARNESS]
                    + ofB * vertices[b + NEARNESS]
                    + ofC * vertices[c + NEARNESS]
                    - vertices[d + NEARNESS])
            < NEARNESS_TOLERANCE * vertices[d + NEARNESS];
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
    IntStream.Builder kept = IntStream.builder();
    double near = projection.camera().near();
    for (int i = 0; i < 3; i++) {
      int one = mesh.triangles()[triangle + i];
      int other = mesh.triangles()[triangle + (i + 1) % 3];
      boolean ahead = isAhead(first + VALUES * one);
      if (ahead) {
        kept.add(first + VALUES * one);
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
        kept.add(length);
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
    return kept.build().toArray();
  }

  private void sort(int count, int solid, Projection projection) {
    float bottom = most(vertices, corners, 0, count, Y);
    if (bottom < 0
        || most(vertices, corners, 0, count, X) < 0
        || least(vertices, corners, 0, count, X) > projection.width()) {
      return;
    }
    int lastRow = (int) Math.min(projection.height() - 1, bottom);
    for (int band = Math.max(0, (int) least(vertices, corners, 0, count, Y)) / DepthCanvas.ROWS;
        band <= lastRow / DepthCanvas.ROWS;
        band++) {
      bands.get(band).add(solid, corners, count);
    }
  }

  private double doubledArea(int a, int b, int c) {
    double x = vertices[a + X];
    double y = vertices[a + Y];
    return (vertices[b + X] - x) * (vertices[c + Y] - y)
        - (vertices[c + X] - x) * (vertices[b + Y] - y);
  }

  static float least(float[] values, int[] corners, int first, int count, int value) {
    float least = values[corners[first] + value];
    for (int i = first + 1; i < first + count; i++) {
      least = Math.min(least, values[corners[i] + value]);
    }
    return least;
  }

  static float most(float[] values, int[] corners, int first, int count, int value) {
    float most = values[corners[first] + value];
    for (int i = first + 1; i < first + count; i++) {
      most = Math.max(most, values[corners[i] + value]);
    }
    return most;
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
