package motionlab.settings;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * A user's 3D model, as read. It never changes, so settings, undo steps and slides all share one.
 */
public final class Model {
  public static final int MOST_VERTICES = 600_000;
  public static final int MOST_TRIANGLES = 1_200_000;

  /** No model chosen. */
  public static final Model NONE = new Model("", "", new float[0], new int[0]);

  private final String name;
  private final String path;
  private final float[] positions;
  private final int[] triangles;
  private final String digest;

  private Model(String name, String path, float[] positions, int[] triangles) {
    this.name = name;
    this.path = path;
    this.positions = positions;
    this.triangles = triangles;
    this.digest = positions.length == 0 ? "" : digestOf(positions, triangles);
  }

  /**
   * Takes the arrays over, or throws {@link BadInput} if they are not a model.
   *
   * @param path where it was read from on this machine, or just its name; never saved in a setup
   */
  public static Model of(String name, String path, float[] positions, int[] triangles) {
    int vertices = positions.length / 3;
    if (positions.length % 3 != 0 || triangles.length % 3 != 0) {
      throw BadInput.of("model.threes");
    }
    if (vertices > MOST_VERTICES || triangles.length / 3 > MOST_TRIANGLES) {
      throw tooLarge();
    }
    if (triangles.length == 0) {
      throw BadInput.of("model.faces");
    }
    for (int i = 0; i < positions.length; i++) {
      if (!Float.isFinite(positions[i])) {
        throw BadInput.of("model.finite", i / 3 + 1);
      }
    }
    for (int index : triangles) {
      if (index < 0 || index >= vertices) {
        throw BadInput.of("model.index", index + 1L, vertices);
      }
    }
    return new Model(name, path, positions, triangles);
  }

  public static BadInput tooLarge() {
    return BadInput.of("model.size", MOST_VERTICES, MOST_TRIANGLES);
  }

  public boolean isPresent() {
    return positions.length > 0;
  }

  public String name() {
    return name;
  }

  public String path() {
    return path;
  }

  /** The x, y, z of each vertex. Not a copy: do not write to it. */
  public float[] positions() {
    return positions;
  }

  /** Three vertex indices, from 0, for each triangle. Not a copy: do not write to it. */
  public int[] triangles() {
    return triangles;
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  /** Stands for the geometry: equal geometry has an equal digest. */
  public String digest() {
    return digest;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Model model && digest.equals(model.digest) && name.equals(model.name);
  }

  @Override
  public int hashCode() {
    return digest.hashCode();
  }

  private static String digestOf(float[] positions, int[] triangles) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * (1 + positions.length + triangles.length));
    bytes.asIntBuffer().put(positions.length).put(triangles);
    bytes.asFloatBuffer().put(1 + triangles.length, positions);
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes.array()), 0, 12);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}
