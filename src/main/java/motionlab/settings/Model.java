package motionlab.settings;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * A user's 3D model, as read. It never changes, so settings, undo steps and slides all share one.
 */
public final class Model {
  public static final int MOST_VERTICES = 600_000;
  public static final int MOST_TRIANGLES = 1_200_000;

  /** No model chosen. */
  public static final Model NONE = new Model("", List.of(), new float[0], new int[0], List.of());

  private static final int MOST_SHAPE_KEYS = 1000;

  /** In all shape keys together, so that a setup can hold them. */
  private static final int MOST_SHAPE_KEY_VERTICES = 2_000_000;

  /**
   * A morph target that came in the model's own file: another place for each vertex.
   *
   * @param weight how much of it the model shows by default
   */
  public record ShapeKey(String name, float[] positions, float weight) {}

  private final String name;
  private final List<Path> files;
  private final float[] positions;
  private final int[] triangles;
  private final List<ShapeKey> shapeKeys;
  private final String digest;

  private Model(
      String name, List<Path> files, float[] positions, int[] triangles, List<ShapeKey> shapeKeys) {
    this.name = name;
    this.files = files;
    this.positions = positions;
    this.triangles = triangles;
    this.shapeKeys = shapeKeys;
    this.digest = positions.length == 0 ? "" : digestOf(positions, triangles, shapeKeys);
  }

  /** Takes the arrays over, or throws {@link BadInput} if they are not a model. */
  public static Model of(
      String name, List<Path> files, float[] positions, int[] triangles, List<ShapeKey> shapeKeys) {
    int vertices = positions.length / 3;
    if (positions.length % 3 != 0 || triangles.length % 3 != 0) {
      throw BadInput.of("model.threes");
    }
    if (vertices > MOST_VERTICES || triangles.length / 3 > MOST_TRIANGLES) {
      throw tooLarge();
    }
    if (vertices == 0) {
      throw BadInput.of("model.empty");
    }
    checkShapeKeys(shapeKeys.size(), vertices);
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
    for (ShapeKey key : shapeKeys) {
      if (!Float.isFinite(key.weight())
          || key.positions().length != positions.length
          || !IntStream.range(0, positions.length)
              .allMatch(i -> Float.isFinite(key.positions()[i]))) {
        throw BadInput.of("model.key", BadInput.quote(key.name()));
      }
    }
    return new Model(name, files, positions, triangles, shapeKeys);
  }

  /** One that comes from no file, and has no shape keys. */
  public static Model of(String name, float[] positions, int[] triangles) {
    return of(name, List.of(), positions, triangles, List.of());
  }

  public static void checkShapeKeys(int count, long vertexCount) {
    if (count > MOST_SHAPE_KEYS || count * vertexCount > MOST_SHAPE_KEY_VERTICES) {
      throw BadInput.of("model.keys", MOST_SHAPE_KEYS, MOST_SHAPE_KEY_VERTICES);
    }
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

  /** Its file as the user gave it, or else its name. */
  public String path() {
    return files.isEmpty() ? name : files.get(0).toString();
  }

  /** The file and the buffers that it was read from. A setup never holds them. */
  public List<Path> files() {
    return files;
  }

  public List<ShapeKey> shapeKeys() {
    return shapeKeys;
  }

  /** The x, y, z of each vertex. Not a copy: do not write to it. */
  public float[] positions() {
    return positions;
  }

  /** Three vertex indices, from 0, for each triangle. Not a copy: do not write to it. */
  public int[] triangles() {
    return triangles;
  }

  /** The vertices with each shape key, counted from 0, added at a weight. */
  public float[] posed(IntToDoubleFunction weightOfKey) {
    float[] posed = positions.clone();
    for (int key = 0; key < shapeKeys.size(); key++) {
      double weight = weightOfKey.applyAsDouble(key);
      float[] moved = shapeKeys.get(key).positions();
      for (int i = 0; weight != 0 && i < posed.length; i++) {
        posed[i] = (float) (posed[i] + weight * ((double) moved[i] - positions[i]));
      }
    }
    return posed;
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

  private static String digestOf(float[] positions, int[] triangles, List<ShapeKey> shapeKeys) {
    ByteBuffer bytes = ByteBuffer.allocate(4 * (1 + positions.length + triangles.length));
    bytes.asIntBuffer().put(positions.length).put(triangles);
    bytes.asFloatBuffer().put(1 + triangles.length, positions);
    try {
      MessageDigest sha = MessageDigest.getInstance("SHA-256");
      sha.update(bytes.array());
      for (ShapeKey key : shapeKeys) {
        bytes.asFloatBuffer().put(key.positions());
        sha.update(bytes.array(), 0, 4 * positions.length);
        sha.update((key.name() + (key.weight() == 0 ? "" : " " + key.weight())).getBytes(UTF_8));
      }
      return HexFormat.of().formatHex(sha.digest(), 0, 12);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java has SHA-256", e);
    }
  }
}
