package motionlab.math;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Vector2d;

/**
 * A cube, built from one face that is turned six ways. Faces share no vertices, so each owns a
 * sixth of both arrays.
 *
 * @param positions x, y, z of each vertex
 * @param triangles three vertex numbers each, anticlockwise seen from outside
 */
public record CubeMesh(double[] positions, int[] triangles) {
  public static final int FACES = 6;
  private static final double HALF = DerivedShapes.HALF;

  /** Each face has n × n cells, all split along the same diagonal. */
  public static CubeMesh grid(int n) {
    List<Vector2d> points = new ArrayList<>();
    IntStream.Builder triangles = IntStream.builder();
    for (int row = 0; row <= n; row++) {
      for (int column = 0; column <= n; column++) {
        int here = points.size();
        int above = here + n + 1;
        points.add(new Vector2d(HALF * (2 * column - n) / n, HALF * (2 * row - n) / n));
        if (row < n && column < n) {
          triangles.add(here).add(here + 1).add(above + 1);
          triangles.add(here).add(above + 1).add(above);
        }
      }
    }
    return turnedSixWays(points, triangles.build().toArray());
  }

  /** Splits every triangle in four, so many times. That arrives at the grid of n = 2^levels. */
  public static CubeMesh subdivided(int levels) {
    List<Vector2d> points =
        new ArrayList<>(
            List.of(
                new Vector2d(-HALF, -HALF),
                new Vector2d(HALF, -HALF),
                new Vector2d(-HALF, HALF),
                new Vector2d(HALF, HALF)));
    int[] triangles = {0, 1, 3, 0, 3, 2};
    for (int level = 0; level < levels; level++) {
      triangles = splitInFour(triangles, points);
    }
    return turnedSixWays(points, triangles);
  }

  public Vertices vertices() {
    return (index, into) ->
        into.set(positions[3 * index], positions[3 * index + 1], positions[3 * index + 2]);
  }

  private static int[] splitInFour(int[] triangles, List<Vector2d> points) {
    Map<Set<Integer>, Integer> middles = new HashMap<>();
    // The two triangles of an edge must get the same new vertex, or the surface could tear there.
    IntBinaryOperator middle =
        (a, b) ->
            middles.computeIfAbsent(
                Set.of(a, b),
                edge -> {
                  points.add(new Vector2d(points.get(a)).add(points.get(b)).div(2));
                  return points.size() - 1;
                });
    IntStream.Builder finer = IntStream.builder();
    for (int i = 0; i < triangles.length; i += 3) {
      int a = triangles[i];
      int b = triangles[i + 1];
      int c = triangles[i + 2];
      int ab = middle.applyAsInt(a, b);
      int bc = middle.applyAsInt(b, c);
      int ca = middle.applyAsInt(c, a);
      finer.add(a).add(ab).add(ca);
      finer.add(b).add(bc).add(ab);
      finer.add(c).add(ca).add(bc);
      finer.add(ab).add(bc).add(ca);
    }
    return finer.build().toArray();
  }

  private static CubeMesh turnedSixWays(List<Vector2d> points, int[] faceTriangles) {
    double[] positions = new double[3 * FACES * points.size()];
    int[] triangles = new int[FACES * faceTriangles.length];
    for (int face = 0; face < FACES; face++) {
      int first = face * points.size();
      for (int i = 0; i < points.size(); i++) {
        System.arraycopy(
            turned(face, points.get(i).x, points.get(i).y), 0, positions, 3 * (first + i), 3);
      }
      for (int i = 0; i < faceTriangles.length; i++) {
        triangles[face * faceTriangles.length + i] = first + faceTriangles[i];
      }
    }
    return new CubeMesh(positions, triangles);
  }

  /** A quarter turn only swaps coordinates and signs, so the faces meet exactly. */
  private static double[] turned(int face, double u, double v) {
    return switch (face) {
      case 0 -> new double[] {u, v, HALF};
      case 1 -> new double[] {HALF, v, -u};
      case 2 -> new double[] {-u, v, -HALF};
      case 3 -> new double[] {-HALF, v, u};
      case 4 -> new double[] {u, HALF, -v};
      default -> new double[] {u, -HALF, v};
    };
  }
}
