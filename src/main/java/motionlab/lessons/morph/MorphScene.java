package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.MESH;
import static motionlab.lessons.morph.MorphLesson.ROUTE;
import static motionlab.lessons.morph.MorphLesson.SHUFFLE;
import static motionlab.lessons.morph.MorphLesson.SPHERE;
import static motionlab.lessons.morph.MorphLesson.TEXT;
import static motionlab.lessons.morph.MorphLesson.WIREFRAME;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import motionlab.kit.Shapes;
import motionlab.lesson.SceneRequest;
import motionlab.math.DerivedShapes;
import motionlab.math.Legs;
import motionlab.math.Normals;
import motionlab.math.Vertices;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Dash;
import motionlab.picture.Figure;
import motionlab.picture.Lines;
import motionlab.picture.Marker;
import motionlab.picture.Mesh;
import motionlab.picture.ScenePicture;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The morphing mesh on a ground grid, with the probe and its path drawn over it. */
final class MorphScene {
  private static final Vector3dc GROUND = new Vector3d(0, -DerivedShapes.HALF - 0.5, 0);

  private static final Lines GRID = Shapes.grid(GROUND, 12.5, 4, Colour.GRID);
  private static final Colour WIRE = Colour.rgb(0x1f2328);

  /** A finer wireframe would be a solid blot. */
  private static final int MOST_WIRED_TRIANGLES = 50_000;

  /**
   * Fully shuffled triangles each span the shape. So many hide all the others, which are skipped.
   */
  private static final double MOST_TANGLED_TRIANGLES = 4000;

  /** A normal that is turned further from the eye than this cosine belongs to a back side. */
  private static final double FACING_AWAY = -0.2;

  private static final int PATH_PIECES = 16;

  private final MorphRun run;
  private final SceneRequest request;
  private final Legs.Place place;
  private final Vertices shape;
  private final double axisLength;
  private final Camera camera;

  MorphScene(MorphRun run, SceneRequest request) {
    this.run = run;
    this.request = request;
    place = run.placeAt(request.seconds());
    shape = run.route().shapeAt(place);
    double radius =
        run.settings().get(ROUTE).stream().mapToDouble(run.geometry()::radius).max().orElseThrow();
    double framed = Math.max(1.4 * DerivedShapes.HALF, 1.05 * radius);
    axisLength = 0.84 * framed;
    camera = request.viewpoint().framing(new Vector3d(), framed, request.area());
  }

  ScenePicture picture() {
    MeshParts meshParts = run.geometry().meshParts();
    List<Mesh> meshes = IntStream.range(0, meshParts.parts().size()).mapToObj(this::mesh).toList();
    meshParts.smoothSeams(
        meshes, run.route().share(place, stop -> stop.shape().equals(SPHERE) && !stop.shuffled()));
    // A model may be open and a tangle has no outside, so their backs can be seen.
    boolean showsBacks = run.settings().get(MESH).isPresent() || run.settings().get(SHUFFLE);
    boolean wanted = run.settings().get(WIREFRAME);
    int triangles = run.geometry().triangles().length / 3;
    List<Solid> solids = new ArrayList<>();
    List<Lines> lines = new ArrayList<>(List.of(GRID));
    lines.addAll(Shapes.axes(new Vector3d(), axisLength));
    for (int part = 0; part < meshes.size(); part++) {
      Solid solid = Solid.of(meshes.get(part), meshParts.parts().get(part).colour);
      solids.add(showsBacks ? solid.bothSides() : solid);
      if (showsBacks) {
        turnNormalsToEye(meshes.get(part));
      }
      if (wanted && triangles <= MOST_WIRED_TRIANGLES) {
        lines.add(wires(part, meshes.get(part)));
      }
    }
    List<Figure> figures =
        new ArrayList<>(Shapes.axisLabels(new Vector3d(), axisLength, camera, request.area()));
    addProbe(figures);
    run.warnings()
        .forEach(
            warning ->
                figures.add(Figure.Label.at(12, 42, warning, Colour.VERMILION).strong().plated()));
    figures.add(
        Figure.Label.at(
                12,
                18,
                run.route().label(place.leg()) + " → " + run.route().label(place.leg() + 1),
                Colour.TEXT)
            .sized(15)
            .strong()
            .plated());
    figures.add(
        Figure.Label.at(
                12,
                request.area().bottom() - 14,
                TEXT.get(
                    wanted && triangles > MOST_WIRED_TRIANGLES ? "scene.too-fine" : "scene.counts",
                    run.geometry().vertexCount(),
                    triangles,
                    MOST_WIRED_TRIANGLES),
                Colour.MUTED)
            .plated());
    return new ScenePicture(
        List.of(new Viewport(request.area(), camera, Colour.BACKGROUND, solids, lines)), figures);
  }

  /** Of the first triangle behind a point of the picture, the corner that is nearest to the hit. */
  OptionalInt vertexUnder(double x, double y) {
    Vector3d ray = camera.rayThrough(x, y, request.area());
    int[] triangles = run.geometry().triangles();
    Vector3d a = new Vector3d();
    Vector3d b = new Vector3d();
    Vector3d c = new Vector3d();
    double nearest = Double.POSITIVE_INFINITY;
    OptionalInt picked = OptionalInt.empty();
    for (int first = 0; first < triangles.length; first += 3) {
      double distance =
          Intersectiond.intersectRayTriangle(
              camera.eye(),
              ray,
              shape.get(triangles[first], a),
              shape.get(triangles[first + 1], b),
              shape.get(triangles[first + 2], c),
              1e-12);
      if (distance > 0 && distance < nearest) {
        nearest = distance;
        Vector3d hit = new Vector3d(camera.eye()).fma(distance, ray);
        picked =
            OptionalInt.of(
                Arrays.stream(triangles, first, first + 3)
                    .boxed()
                    .min(Comparator.comparingDouble(vertex -> shape.get(vertex, a).distance(hit)))
                    .orElseThrow());
      }
    }
    return picked;
  }

  private Mesh mesh(int index) {
    MeshParts.Part part = run.geometry().meshParts().parts().get(index);
    float[] positions = request.buffers().floats("positions " + index, 3 * part.vertices.length);
    float[] normals = request.buffers().floats("normals " + index, positions.length);
    Vector3d vertex = new Vector3d();
    for (int i = 0; i < part.vertices.length; i++) {
      Normals.write(positions, i, shape.get(part.vertices[i], vertex));
    }
    int[] triangles = thinned(part.triangles);
    Normals.compute(positions, triangles, normals);
    return new Mesh(positions, normals, triangles);
  }

  /** A triangle's area, and so the time to fill it, grows with the square of the shuffled share. */
  private int[] thinned(int[] triangles) {
    double tangle = run.route().share(place, Geometry.Stop::shuffled);
    int stride =
        (int)
            Math.ceil(
                run.geometry().triangles().length / 3.0 * tangle * tangle / MOST_TANGLED_TRIANGLES);
    return stride <= 1
        ? triangles
        : IntStream.range(0, triangles.length)
            .filter(corner -> corner / 3 % stride == 0)
            .map(corner -> triangles[corner])
            .toArray();
  }

  private void turnNormalsToEye(Mesh mesh) {
    Vector3d normal = new Vector3d();
    Vector3d toEye = new Vector3d();
    for (int i = 0; i < mesh.vertexCount(); i++) {
      Normals.read(mesh.positions(), i, toEye).negate().add(camera.eye());
      if (Normals.read(mesh.normals(), i, normal).dot(toEye) < FACING_AWAY * toEye.length()) {
        Normals.write(mesh.normals(), i, normal.negate());
      }
    }
  }

  private Lines wires(int part, Mesh mesh) {
    long[] edges = run.geometry().meshParts().parts().get(part).edges();
    float[] ends = request.buffers().floats("wires " + part, 6 * edges.length);
    for (int i = 0; i < edges.length; i++) {
      System.arraycopy(mesh.positions(), 3 * (int) (edges[i] >> 32), ends, 6 * i, 3);
      System.arraycopy(mesh.positions(), 3 * (int) edges[i], ends, 6 * i + 3, 3);
    }
    // Thinner for a finer mesh, so that the colours still show.
    return new Lines(
        ends,
        WIRE,
        Math.max(0.3, Math.min(1.2, 40 / Math.sqrt(run.geometry().triangles().length / 3.0))));
  }

  /** Flat figures, since much of the path runs inside the solid. */
  private void addProbe(List<Figure> figures) {
    for (int leg = 0; leg < run.legs().count(); leg++) {
      DoubleStream.Builder path = DoubleStream.builder();
      for (int piece = 0; piece <= PATH_PIECES; piece++) {
        camera
            .project(run.probeAt(new Legs.Place(leg, (double) piece / PATH_PIECES)), request.area())
            .ifPresent(spot -> path.add(spot.x).add(spot.y));
      }
      double[] xy = path.build().toArray();
      if (xy.length >= 4) {
        figures.add(new Figure.Polyline(xy, Colour.TEXT, leg == place.leg() ? 2 : 1, Dash.SOLID));
      }
    }
    for (int stop = 0; stop <= run.legs().count(); stop++) {
      camera
          .project(run.probeAtStop(stop), request.area())
          .ifPresent(
              spot -> figures.add(new Figure.Dot(spot.x, spot.y, 3, Marker.CIRCLE, Colour.TEXT)));
    }
    camera
        .project(run.probeAt(place), request.area())
        .ifPresent(
            spot -> {
              figures.add(new Figure.Dot(spot.x, spot.y, 8, Marker.DIAMOND, Colour.BACKGROUND));
              figures.add(new Figure.Dot(spot.x, spot.y, 5.5, Marker.DIAMOND, Colour.TEXT));
            });
  }
}
