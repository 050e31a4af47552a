package motionlab.ui.pictures;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import motionlab.picture.Mesh;
import motionlab.picture.Texture;
import org.joml.Matrix4d;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Keeps JavaFX's copies of the meshes and textures in use, and uploads only what has changed. */
final class FxMeshes {
  private Map<Key, Upload> previous = new HashMap<>();
  private Map<Key, Upload> current = new HashMap<>();
  private IdentityHashMap<int[], WritableImage> previousImages = new IdentityHashMap<>();
  private IdentityHashMap<int[], WritableImage> currentImages = new IdentityHashMap<>();

  /** Lets go of whatever the last picture did not use. */
  void beginPicture() {
    previous = current;
    current = new HashMap<>();
    previousImages = currentImages;
    currentImages = new IdentityHashMap<>();
  }

  /** The mesh, stretched along its own axes. */
  @SuppressWarnings("ReferenceEquality") // a mesh's identity says whether its arrays changed
  TriangleMesh mesh(Mesh mesh, Vector3fc stretch) {
    Key key = new Key(mesh.triangles(), stretch, 0);
    // Two meshes of one picture can share their triangles, but not one copy.
    while (current.containsKey(key) && requireNonNull(current.get(key)).shown != mesh) {
      key = new Key(key.triangles(), stretch, key.copy() + 1);
    }
    Upload upload =
        current.computeIfAbsent(
            key,
            absent -> Objects.requireNonNullElseGet(previous.get(absent), () -> new Upload(mesh)));
    upload.move(mesh, stretch);
    return upload.target;
  }

  /** The array counts by its identity. */
  private record Key(int[] triangles, Vector3fc stretch, int copy) {}

  Image image(Texture texture) {
    return currentImages.computeIfAbsent(
        texture.argb(),
        argb -> {
          WritableImage image = previousImages.get(argb);
          if (image == null || image.getWidth() != texture.width()) {
            image = new WritableImage(texture.width(), texture.height());
          }
          image
              .getPixelWriter()
              .setPixels(
                  0,
                  0,
                  texture.width(),
                  texture.height(),
                  PixelFormat.getIntArgbPreInstance(),
                  argb,
                  0,
                  texture.width());
          return image;
        });
  }

  /** One mesh in JavaFX's form. Its faces are set once; vertices that no face uses are left out. */
  private static final class Upload {
    final TriangleMesh target = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
    final int[] usedVertices;
    @Nullable Mesh shown;

    Upload(Mesh mesh) {
      int[] triangles = mesh.triangles();
      int[] renumbered = new int[mesh.vertexCount()];
      Arrays.fill(renumbered, -1);
      int[] used = new int[mesh.vertexCount()];
      int count = 0;
      int[] faces = new int[3 * triangles.length];
      for (int i = 0; i < triangles.length; i++) {
        if (renumbered[triangles[i]] < 0) {
          used[count] = triangles[i];
          renumbered[triangles[i]] = count++;
        }
        faces[3 * i] = renumbered[triangles[i]];
        faces[3 * i + 1] = faces[3 * i];
        faces[3 * i + 2] = mesh.uvs() == null ? 0 : faces[3 * i];
      }
      usedVertices = Arrays.copyOf(used, count);
      target.getFaces().setAll(faces);
    }

    @SuppressWarnings("ReferenceEquality") // a mesh's identity says whether its arrays changed
    void move(Mesh original, Vector3fc stretch) {
      if (shown == original) {
        return;
      }
      shown = original;
      Mesh mesh =
          stretch.equals(1, 1, 1)
              ? original
              : original.placed(new Matrix4d().scaling(stretch.x(), stretch.y(), stretch.z()));
      float[] uvs = mesh.uvs();
      target.getPoints().setAll(used(mesh.positions(), 3));
      target.getNormals().setAll(used(mesh.normals(), 3));
      target.getTexCoords().setAll(uvs == null ? new float[2] : used(uvs, 2));
    }

    private float[] used(float[] values, int perVertex) {
      float[] kept = new float[perVertex * usedVertices.length];
      for (int i = 0; i < usedVertices.length; i++) {
        System.arraycopy(values, perVertex * usedVertices[i], kept, perVertex * i, perVertex);
      }
      return kept;
    }
  }
}
