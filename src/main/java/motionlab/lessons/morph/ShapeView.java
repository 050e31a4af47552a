package motionlab.lessons.morph;

import static motionlab.lessons.morph.MorphLesson.MESH;
import static motionlab.lessons.morph.MorphLesson.SHUFFLE;
import static motionlab.lessons.morph.MorphLesson.SPHERE;
import static motionlab.lessons.morph.MorphLesson.WIREFRAME;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import motionlab.kit.Shapes;
import motionlab.lesson.SceneBuffers;
import motionlab.math.Legs;
import motionlab.math.Normals;
import motionlab.math.Vertices;
import motionlab.picture.Camera;
import motionlab.picture.Colour;
import motionlab.picture.Lines;
import motionlab.picture.Mesh;
import motionlab.picture.Rect;
import motionlab.picture.Solid;
import motionlab.picture.Viewport;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** One shape of a morph, standing on the ground, as a camera sees it. */
record ShapeView(
    MorphRun run, Legs.Place place, Camera camera, SceneBuffers buffers, String bufferName) {
  /** A finer wireframe would be a solid blot. */
  static final int MOST_WIRED_TRIANGLES = 50_000;

  /** A larger mesh is drawn only once: not as its own shadow, nor as A and B. */
  static final int MOST_REPEATED_TRIANGLES = 150_000;

  /** Steeper than the sun, so that the shadow stays inside a small view. */
  private static final Vector3dc TOWARDS_LIGHT = new Vector3d(-0.2, 1, 0.05);

  private static final Colour WIRE = Colour.rgb(0x1f2328);

  /**
   * Fully shuffled triangles each span the shape. So many hide all the others, which are skipped.
   */
  private static final double MOST_TANGLED_TRIANGLES = 4000;

  /** A normal that is turned further from the eye than this cosine belongs to a back side. */
  private static final double FACING_AWAY = -0.2;

  /** In full, it has lines on it and a grid under it. */
  Viewport viewport(Rect area, boolean inFull) {
    MeshParts meshParts = run.geometry().meshParts();
    List<Mesh> meshes = meshes();
    meshParts.smoothSeams(
        meshes, run.route().share(place, stop -> stop.shape().equals(SPHERE) && !stop.shuffled()));
    // A model may be open and a tangle has no outside, so their backs can be seen.
    boolean showsBacks = run.settings().get(MESH).isPresent() || run.settings().get(SHUFFLE);
    double groundY = meshes.stream().mapToDouble(ShapeView::lowestY).min().orElseThrow() - 0.3;
    List<Solid> solids = new ArrayList<>();
    List<Lines> lines = new ArrayList<>();
    for (int part = 0; part < meshes.size(); part++) {
      Solid solid = Solid.of(meshes.get(part), meshParts.parts().get(part).colour);
      solids.add(showsBacks ? solid.bothSides() : solid);
      if (showsBacks) {
        turnNormalsToEye(meshes.get(part));
      }
      if (inFull
          && run.geometry().triangleCount() <= MOST_WIRED_TRIANGLES
          && (run.settings().get(WIREFRAME) || !showsBacks)) {
        lines.add(wires(part, meshes.get(part)));
      }
    }
    if (inFull) {
      lines.add(Shapes.grid(new Vector3d(0, groundY, 0), 12.5, 4, Colour.GRID));
    }
    boolean ownShadow =
        run.coarse().geometry().triangleCount() <= MOST_REPEATED_TRIANGLES
            && run.route().share(place, Geometry.Stop::shuffled) == 0;
    List<Solid> casting;
    if (!ownShadow) {
      casting = List.of(Shapes.ball(new Vector3d(), Math.max(1, -groundY), WIRE));
    } else if (run.coarse() == run) {
      casting = List.copyOf(solids);
    } else {
      casting =
          new ShapeView(run.coarse(), place, camera, buffers, bufferName + " shadow")
              .meshes().stream().map(mesh -> Solid.of(mesh, WIRE)).toList();
    }
    casting.forEach(solid -> solids.add(solid.shadow(TOWARDS_LIGHT, groundY, Shapes.SHADOW)));
    return new Viewport(area, camera, Colour.BACKGROUND, solids, lines);
  }

  private static double lowestY(Mesh mesh) {
    return IntStream.range(0, mesh.vertexCount())
        .mapToDouble(vertex -> mesh.positions()[3 * vertex + 1])
        .min()
        .orElse(0);
  }

  private List<Mesh> meshes() {
    return IntStream.range(0, run.geometry().meshParts().parts().size())
        .mapToObj(this::mesh)
        .toList();
  }

  private Mesh mesh(int index) {
    MeshParts.Part part = run.geometry().meshParts().parts().get(index);
    float[] positions =
        buffers.floats(bufferName + " positions " + index, 3 * part.vertices.length);
    float[] normals = buffers.floats(bufferName + " normals " + index, positions.length);
    Vertices shape = run.route().shapeAt(place);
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
        (int) Math.ceil(run.geometry().triangleCount() * tangle * tangle / MOST_TANGLED_TRIANGLES);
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

  /** Every edge on request, and otherwise the cube's cells, faintly. */
  private Lines wires(int index, Mesh mesh) {
    MeshParts.Part part = run.geometry().meshParts().parts().get(index);
    boolean all = run.settings().get(WIREFRAME);
    long[] edges = all ? part.edges() : part.cellEdges(run.geometry().base());
    float[] ends = buffers.floats("wires " + index, 6 * edges.length);
    for (int i = 0; i < edges.length; i++) {
      System.arraycopy(mesh.positions(), 3 * (int) (edges[i] >> 32), ends, 6 * i, 3);
      System.arraycopy(mesh.positions(), 3 * (int) edges[i], ends, 6 * i + 3, 3);
    }
    // Thinner for a finer mesh, so that the colours still show.
    double width = Math.max(0.3, Math.min(1.4, 50 / Math.sqrt(run.geometry().triangleCount())));
    return new Lines(ends, all ? WIRE : part.colour.towards(WIRE, 0.45), width);
  }
}
