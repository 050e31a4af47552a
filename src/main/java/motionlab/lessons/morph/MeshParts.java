package motionlab.lessons.morph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import motionlab.math.CubeMesh;
import motionlab.math.DerivedShapes;
import motionlab.math.Normals;
import motionlab.math.Vertices;
import motionlab.picture.Colour;
import motionlab.picture.Mesh;
import motionlab.settings.Model;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A mesh as it is drawn: in parts of one colour, each with vertices of its own.
 *
 * @param seams groups of mesh vertices that lie on each other, along the cube's edges
 */
record MeshParts(List<Part> parts, Collection<List<Integer>> seams) {
  /**
   * A model with no more triangles than this is drawn with flat facets, as it was probably meant.
   */
  private static final int MOST_FACETS = 1000;

  /** Okabe and Ito's hues, at full strength since the lighting darkens them. */
  private static final List<Colour> FACE_COLOURS =
      Stream.of(0xffa53a, 0x6cc8ff, 0xf09ccb, 0x22d3a0, 0xf5e84a, 0x3f8fe0)
          .map(Colour::rgb)
          .toList();

  private static final Colour MODEL_COLOUR = Colour.rgb(0xf0c08a);

  /** Some of the mesh. Its triangles count its own vertices. */
  static final class Part {
    /** For each of its vertices, the number of the mesh's. */
    final int[] vertices;

    final int[] triangles;
    final Colour colour;
    private long @Nullable [] edges;
    private long @Nullable [] cellEdges;

    Part(int[] vertices, int[] triangles, Colour colour) {
      this.vertices = vertices;
      this.triangles = triangles;
      this.colour = colour;
    }

    /** Each edge once, with its two vertices in the high and the low half. */
    synchronized long[] edges() {
      if (edges == null) {
        long[] all = new long[triangles.length];
        Arrays.setAll(
            all,
            corner -> {
              long from = triangles[corner];
              long to = triangles[corner % 3 == 2 ? corner - 2 : corner + 1];
              return (Math.min(from, to) << 32) | Math.max(from, to);
            });
        // Sorted and not hashed: a grid's edges collide in a hash table.
        Arrays.sort(all);
        edges =
            IntStream.range(0, all.length)
                .filter(i -> i == 0 || all[i] != all[i - 1])
                .mapToLong(i -> all[i])
                .toArray();
      }
      return edges;
    }

    /** Of a cube's face: the edges that run along an axis, and so no cell's diagonal. */
    synchronized long[] cellEdges(Vertices cube) {
      if (cellEdges == null) {
        cellEdges =
            Arrays.stream(edges())
                .filter(
                    edge -> {
                      Vector3d along =
                          cube.get(vertices[(int) (edge >> 32)], new Vector3d())
                              .sub(cube.get(vertices[(int) edge], new Vector3d()));
                      return Math.abs(along.get(along.maxComponent())) > 0.9 * along.length();
                    })
                .toArray();
      }
      return cellEdges;
    }
  }

  static MeshParts of(CubeMesh cube) {
    int perFace = cube.positions().length / 3 / CubeMesh.FACES;
    List<Part> faces =
        IntStream.range(0, CubeMesh.FACES)
            .mapToObj(
                face ->
                    new Part(
                        IntStream.range(face * perFace, (face + 1) * perFace).toArray(),
                        Arrays.copyOf(cube.triangles(), cube.triangles().length / CubeMesh.FACES),
                        FACE_COLOURS.get(face)))
            .toList();
    Map<Vector3d, List<Integer>> seams = new HashMap<>();
    Vertices vertices = cube.vertices();
    Vector3d p = new Vector3d();
    for (int i = 0; i < perFace; i++) {
      // The first face lies across X and Y, and the others number their rims alike.
      if (Math.max(Math.abs(vertices.get(i, p).x), Math.abs(p.y)) == DerivedShapes.HALF) {
        for (Part face : faces) {
          // Adding 0 turns −0 into 0, which would otherwise be another key.
          Vector3d place = vertices.get(face.vertices[i], new Vector3d()).add(0, 0, 0);
          seams.computeIfAbsent(place, key -> new ArrayList<>()).add(face.vertices[i]);
        }
      }
    }
    return new MeshParts(faces, seams.values());
  }

  static MeshParts of(Model model) {
    int[] triangles = model.triangles();
    Part whole =
        triangles.length / 3 <= MOST_FACETS
            ? new Part(triangles, IntStream.range(0, triangles.length).toArray(), MODEL_COLOUR)
            : new Part(IntStream.range(0, model.vertexCount()).toArray(), triangles, MODEL_COLOUR);
    return new MeshParts(List.of(whole), List.of());
  }

  /**
   * Each face has its own normals along a seam, which keeps the cube's edges sharp. This moves them
   * to their mean, all the way at a roundness of 1, so that the sphere shows no seam.
   */
  void smoothSeams(List<Mesh> faces, double roundness) {
    int perFace = faces.get(0).vertexCount();
    Vector3d normal = new Vector3d();
    Vector3d mean = new Vector3d();
    for (List<Integer> seam : seams) {
      mean.zero();
      for (int vertex : seam) {
        mean.add(Normals.read(faces.get(vertex / perFace).normals(), vertex % perFace, normal));
      }
      Normals.unit(mean);
      for (int vertex : seam) {
        float[] normals = faces.get(vertex / perFace).normals();
        Normals.write(
            normals,
            vertex % perFace,
            Normals.unit(Normals.read(normals, vertex % perFace, normal).lerp(mean, roundness)));
      }
    }
  }
}
