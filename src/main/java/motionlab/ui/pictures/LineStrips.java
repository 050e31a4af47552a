package motionlab.ui.pictures;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import motionlab.picture.Camera;
import motionlab.picture.Lines;
import motionlab.picture.Viewport;
import motionlab.render.raster.PaintStyle;
import motionlab.ui.common.FxColours;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** JavaFX has no 3D lines, so each segment becomes a strip that faces the camera. */
final class LineStrips extends MeshView {
  private TriangleMesh mesh = meshOf(0);
  private final PhongMaterial material = new PhongMaterial();
  private List<Object> shown = List.of();

  /** A copy, since a lesson writes each frame into the same array. */
  private float[] shownEnds = new float[0];

  LineStrips() {

    setMaterial(material);
    setCullFace(CullFace.NONE);
  }

  void show(Lines lines, Viewport viewport, PaintStyle style) {
    Camera camera = viewport.camera();
    List<Object> wanted = List.of(lines.colour(), lines.width(), camera, viewport.area(), style);
    if (wanted.equals(shown) && Arrays.equals(lines.ends(), shownEnds)) {
      return;
    }
    shown = wanted;
    shownEnds = lines.ends().clone();
    Matrix4d toView = camera.worldToView();
    double halfWidthAtUnitDistance =
        lines.width() * style.lineWeight() / 2 / camera.focalLength(viewport.area());
    FloatBuffer corners = FloatBuffer.allocate(12 * lines.count());
    Vector3d from = new Vector3d();
    Vector3d to = new Vector3d();
    for (int segment = 0; segment < lines.count(); segment++) {
      if (lines.inView(segment, toView, camera.near() / Lines.LIFT, from, to)) {
        double alongX = to.x / to.z - from.x / from.z;
        double alongY = to.y / to.z - from.y / from.z;
        double scale =
            halfWidthAtUnitDistance / Math.max(1e-12, Math.sqrt(alongX * alongX + alongY * alongY));
        putEnd(corners, from, -alongY * scale, alongX * scale);
        putEnd(corners, to, -alongY * scale, alongX * scale);
      }
    }
    int strips = corners.position() / 12;
    setVisible(strips > 0);
    // JavaFX can fail on a mesh whose size has changed, so another size is another mesh.
    if (mesh.getFaces().size() != 18 * strips) {
      mesh = meshOf(strips);
      setMesh(mesh);
    }
    mesh.getPoints().setAll(corners.array(), 0, corners.position());
    material.setDiffuseColor(FxColours.colour(lines.colour().faded(1), style.theme()));
  }

  private static void putEnd(FloatBuffer corners, Vector3d end, double sideX, double sideY) {
    end.mul(Lines.LIFT);
    corners
        .put((float) (end.x + sideX * end.z))
        .put((float) (end.y + sideY * end.z))
        .put((float) end.z);
    corners
        .put((float) (end.x - sideX * end.z))
        .put((float) (end.y - sideY * end.z))
        .put((float) end.z);
  }

  private static TriangleMesh meshOf(int strips) {
    int[] order = {0, 1, 2, 2, 1, 3};
    int[] faces = new int[18 * strips];
    for (int i = 0; i < 6 * strips; i++) {
      faces[3 * i] = 4 * (i / 6) + order[i % 6];
    }
    TriangleMesh made = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    made.getNormals().setAll(0, 0, -1);
    made.getTexCoords().setAll(0, 0);
    made.getFaces().setAll(faces);
    return made;
  }
}
