package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.CUBE;
import static motionlab.lessons.morph.MorphLesson.PYRAMID;
import static motionlab.lessons.morph.MorphLesson.SPHERE;
import static motionlab.lessons.morph.MorphLesson.TARGET;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import motionlab.math.CubeMesh;
import motionlab.math.DerivedShapes;
import motionlab.math.Morph;
import motionlab.math.MorphVolume;
import motionlab.math.Tolerance;
import motionlab.math.Vertices;
import motionlab.settings.Model;
import org.apache.commons.lang3.ArrayUtils;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A base mesh and the shapes that come from it. What is costly is worked out once, on request. */
final class Geometry {
  private static final long SHUFFLE_SEED = 1;

  /** One shape of a route. */
  record Stop(String shape, boolean shuffled) {}

  private final Vertices base;
  private final Vertices target;
  private final int vertexCount;
  private final int[] triangles;
  private final MeshParts meshParts;
  private final Fit fit;
  private final boolean facesDiffer;
  private final Map<List<Stop>, MorphVolume> volumes = new ConcurrentHashMap<>();
  private final Map<String, Double> radii = new ConcurrentHashMap<>();
  private int @Nullable [] shuffledOrder;

  private Geometry(
      Vertices base,
      Vertices target,
      int vertexCount,
      int[] triangles,
      MeshParts meshParts,
      Fit fit,
      boolean facesDiffer) {
    this.base = base;
    this.target = target;
    this.vertexCount = vertexCount;
    this.triangles = triangles;
    this.meshParts = meshParts;
    this.fit = fit;
    this.facesDiffer = facesDiffer;
  }

  static Geometry of(CubeMesh cube) {
    return new Geometry(
        cube.vertices(),
        cube.vertices(),
        cube.positions().length / 3,
        cube.triangles(),
        MeshParts.of(cube),
        Fit.NONE,
        false);
  }

  /** The target is fitted as the mesh was and takes its triangles, so that blend shapes line up. */
  static Geometry of(
      Model mesh, float[] positions, float[] targetPositions, int[] targetTriangles) {
    Fit fit = Fit.of(mesh);
    return new Geometry(
        fit.applyTo(positions),
        fit.applyTo(targetPositions),
        mesh.vertexCount(),
        mesh.triangles(),
        MeshParts.of(mesh),
        fit,
        targetTriangles.length > 0 && !Faces.same(mesh.triangles(), targetTriangles));
  }

  Fit fit() {
    return fit;
  }

  boolean facesDiffer() {
    return facesDiffer;
  }

  Vertices base() {
    return base;
  }

  int vertexCount() {
    return vertexCount;
  }

  int[] triangles() {
    return triangles;
  }

  MeshParts meshParts() {
    return meshParts;
  }

  Morph morph(Stop from, Stop to) {
    return new Morph(vertices(from), vertices(to));
  }

  Vertices vertices(Stop stop) {
    Vertices shape =
        switch (stop.shape()) {
          case CUBE -> DerivedShapes.cube(base);
          case SPHERE -> DerivedShapes.sphere(base);
          case PYRAMID -> DerivedShapes.pyramid(base);
          default -> stop.shape().equals(TARGET.name()) ? target : base;
        };
    if (!stop.shuffled()) {
      return shape;
    }
    int[] order = shuffledOrder();
    return (index, into) -> shape.get(order[index], into);
  }

  MorphVolume volume(Stop from, Stop to) {
    MorphVolume back = volumes.get(List.of(to, from));
    return back != null
        ? back.reversed()
        : volumes.computeIfAbsent(
            List.of(from, to), leg -> MorphVolume.of(morph(from, to), triangles));
  }

  /** How far the shape reaches from the centre. */
  double radius(String shape) {
    return radii.computeIfAbsent(
        shape, key -> radius(vertices(new Stop(shape, false)), vertexCount));
  }

  static double radius(Vertices shape, int vertexCount) {
    Vector3d vertex = new Vector3d();
    double furthest = 0;
    for (int i = 0; i < vertexCount; i++) {
      furthest = Math.max(furthest, shape.get(i, vertex).lengthSquared());
    }
    return Math.sqrt(furthest);
  }

  /** The base vertex nearest to a point. Ties go to the greatest x, then y, then z. */
  int nearest(Vector3dc point) {
    Vector3d vertex = new Vector3d();
    Vector3d best = base.get(0, new Vector3d());
    int bestIndex = 0;
    for (int i = 1; i < vertexCount; i++) {
      double further = base.get(i, vertex).distanceSquared(point) - best.distanceSquared(point);
      if (further < -Tolerance.ROUNDING
          || (further <= Tolerance.ROUNDING && isGreater(vertex, best))) {
        best.set(vertex);
        bestIndex = i;
      }
    }
    return bestIndex;
  }

  /** How many triangles of a shape have no area. */
  long collapsedTriangles(Vertices shape) {
    Vector3d a = new Vector3d();
    Vector3d b = new Vector3d();
    Vector3d c = new Vector3d();
    return IntStream.range(0, triangles.length / 3)
        .filter(
            i -> {
              shape.get(triangles[3 * i], a);
              return shape
                      .get(triangles[3 * i + 1], b)
                      .sub(a)
                      .cross(shape.get(triangles[3 * i + 2], c).sub(a))
                      .length()
                  < Tolerance.ROUNDING;
            })
        .count();
  }

  private static boolean isGreater(Vector3d a, Vector3d b) {
    return a.x != b.x ? a.x > b.x : a.y != b.y ? a.y > b.y : a.z > b.z;
  }

  private synchronized int[] shuffledOrder() {
    if (shuffledOrder == null) {
      shuffledOrder = IntStream.range(0, vertexCount).toArray();
      ArrayUtils.shuffle(shuffledOrder, new Random(SHUFFLE_SEED));
    }
    return shuffledOrder;
  }

  int triangleCount() {
    return triangles.length / 3;
  }
}
