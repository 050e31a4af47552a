package motionlab.modelfile;

import static java.util.Objects.requireNonNull;

import earcut4j.Earcut;
import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import motionlab.math.Normals;
import org.joml.Vector3d;

/** Splits a face of n corners into n − 2 triangles that keep its winding and stay inside it. */
final class Triangulator {
  private Triangulator() {}

  static void split(int[] corners, float[] positions, IntBuffer triangles) {
    double[] flat = corners.length == 3 ? new double[0] : flattened(corners, positions);
    if (isConvex(flat)) {
      for (int i = 2; i < corners.length; i++) {
        triangles.put(corners[0]).put(corners[i - 1]).put(corners[i]);
      }
    } else {
      cutAlong(Earcut.earcut(flat), corners, triangles);
    }
  }

  /** The corners' coordinates in the plane of the axes that the face is most nearly parallel to. */
  private static double[] flattened(int[] corners, float[] positions) {
    Vector3d origin = Normals.read(positions, corners[0], new Vector3d());
    Vector3d area = new Vector3d();
    Vector3d point = new Vector3d();
    Vector3d next = new Vector3d();
    for (int i = 1; i < corners.length - 1; i++) {
      area.add(
          Normals.read(positions, corners[i], point)
              .sub(origin)
              .cross(Normals.read(positions, corners[i + 1], next).sub(origin)));
    }
    int across = area.maxComponent();
    double[] flat = new double[2 * corners.length];
    for (int i = 0; i < corners.length; i++) {
      flat[2 * i] = positions[3 * corners[i] + (across + 1) % 3];
      flat[2 * i + 1] = positions[3 * corners[i] + (across + 2) % 3];
    }
    return flat;
  }

  private static boolean isConvex(double[] flat) {
    int left = 0;
    int right = 0;
    for (int a = 0; a < flat.length; a += 2) {
      int b = (a + 2) % flat.length;
      int c = (a + 4) % flat.length;
      double turn =
          (flat[b] - flat[a]) * (flat[c + 1] - flat[b + 1])
              - (flat[b + 1] - flat[a + 1]) * (flat[c] - flat[b]);
      left += turn > 0 ? 1 : 0;
      right += turn < 0 ? 1 : 0;
    }
    return Math.max(left, right) == flat.length / 2;
  }

  /**
   * Earcut drops corners that lie in line, which would tear open once a morph bends that line. So
   * only its cuts are taken, and whatever they leave is filled in.
   */
  private static void cutAlong(List<Integer> ears, int[] corners, IntBuffer triangles) {
    List<TreeSet<Integer>> cuts =
        IntStream.range(0, corners.length).mapToObj(i -> new TreeSet<>(Set.of(i + 1))).toList();
    for (int i = 0; i < ears.size(); i++) {
      int from = ears.get(i);
      int to = ears.get(i % 3 == 2 ? i - 2 : i + 1);
      cuts.get(Math.min(from, to)).add(Math.max(from, to));
    }
    Deque<int[]> open = new ArrayDeque<>(List.of(new int[] {0, corners.length - 1}));
    while (!open.isEmpty()) {
      int[] edge = open.pop();
      if (edge[1] - edge[0] > 1) {
        // The triangle on an edge has its third corner at the longest shorter cut from its start.
        int apex = requireNonNull(cuts.get(edge[0]).lower(edge[1]));
        triangles.put(corners[edge[0]]).put(corners[apex]).put(corners[edge[1]]);
        open.push(new int[] {edge[0], apex});
        open.push(new int[] {apex, edge[1]});
      }
    }
  }
}
