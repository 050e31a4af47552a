package motionlab.modelfile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static motionlab.modelfile.GltfFile.listed;

import de.javagl.jgltf.model.GltfConstants;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import motionlab.math.Normals;
import motionlab.settings.Model;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Joins the parts of a glTF scene into one model. Morph targets of one name become one. */
final class GltfLoader {
  private final GltfAccessors accessors;
  private final GltfSkins skins;
  private final float[] positions;
  private final Map<String, Float> defaultWeights = new HashMap<>();
  private final IntBuffer triangles;
  private final Map<String, float[]> targets = new LinkedHashMap<>();

  /** Everything is counted, and held to the limits, before any room is taken for it. */
  private GltfLoader(GltfAccessors accessors, List<GltfPart> parts) {
    this.accessors = accessors;
    skins = new GltfSkins(accessors);
    long vertexCount = parts.stream().mapToLong(part -> accessors.count(part.positions())).sum();
    long triangleCount = parts.stream().mapToLong(this::triangleCount).sum();
    if (vertexCount > Model.MOST_VERTICES || triangleCount > Model.MOST_TRIANGLES) {
      throw Model.tooLarge();
    }
    Set<String> names = new LinkedHashSet<>();
    for (GltfPart part : parts) {
      Model.checkShapeKeys(listed(part.primitive().getTargets()).size(), vertexCount);
      names.addAll(part.targetNames(accessors.file().description()));
      Model.checkShapeKeys(names.size(), vertexCount);
    }
    positions = new float[3 * (int) vertexCount];
    triangles = IntBuffer.allocate(3 * (int) triangleCount);
    names.forEach(name -> targets.put(name, new float[positions.length]));
  }

  static Model read(Path path, Progress progress) throws IOException {
    GltfFile file = new GltfFile(path);
    List<GltfPart> parts = GltfPart.allIn(file.description());
    GltfLoader loader = new GltfLoader(new GltfAccessors(file), parts);
    int firstVertex = 0;
    for (GltfPart part : parts) {
      int count = loader.accessors.count(part.positions());
      IntFunction<Matrix4dc> placing = loader.skins.placing(part);
      loader.addVertices(part, placing, firstVertex, count);
      // A mirror turns the faces inside out.
      loader.addTriangles(part, placing.apply(0).determinant() < 0, firstVertex, count);
      firstVertex += count;
      progress.reached(3.0 * firstVertex / loader.positions.length);
    }
    return Model.of(
        String.valueOf(path.getFileName()),
        file.files(),
        loader.positions,
        loader.triangles.array(),
        loader.targets.entrySet().stream()
            .map(
                target ->
                    new Model.ShapeKey(
                        target.getKey(),
                        target.getValue(),
                        loader.defaultWeights.getOrDefault(target.getKey(), 0f)))
            .toList());
  }

  private void addVertices(
      GltfPart part, IntFunction<Matrix4dc> placing, int firstVertex, int count)
      throws IOException {
    float[] own = accessors.vectors(part.positions());
    Vector3d vertex = new Vector3d();
    for (int i = 0; i < count; i++) {
      Normals.write(
          positions,
          firstVertex + i,
          placing.apply(i).transformPosition(Normals.read(own, i, vertex)));
    }
    for (float[] target : targets.values()) {
      System.arraycopy(positions, 3 * firstVertex, target, 3 * firstVertex, 3 * count);
    }
    List<String> names = part.targetNames(accessors.file().description());
    Vector3d shift = new Vector3d();
    for (int key = 0; key < names.size(); key++) {
      Integer shifts = part.primitive().getTargets().get(key).get(GltfPart.POSITION);
      if (shifts != null) {
        defaultWeights.putIfAbsent(names.get(key), part.defaultWeight(key));
        GltfAccessors.require(accessors.count(shifts) == count);
        float[] xyz = accessors.vectors(shifts);
        float[] target = requireNonNull(targets.get(names.get(key)));
        for (int i = 0; i < count; i++) {
          Normals.read(own, i, vertex).add(Normals.read(xyz, i, shift));
          Normals.write(target, firstVertex + i, placing.apply(i).transformPosition(vertex));
        }
      }
    }
  }

  private void addTriangles(GltfPart part, boolean mirrored, int firstVertex, int count)
      throws IOException {
    int triangleCount = triangleCount(part);
    if (triangleCount == 0) {
      return;
    }
    Integer accessor = part.primitive().getIndices();
    int[] indices =
        accessor == null ? IntStream.range(0, count).toArray() : accessors.indices(accessor);

    for (int i = 0; i < triangleCount; i++) {
      int[] corners =
          switch (mode(part)) {
            case GltfConstants.GL_TRIANGLE_STRIP -> new int[] {i, i + 1 + i % 2, i + 2 - i % 2};
            case GltfConstants.GL_TRIANGLE_FAN -> new int[] {i + 1, i + 2, 0};
            default -> new int[] {3 * i, 3 * i + 1, 3 * i + 2};
          };
      for (int corner = 0; corner < 3; corner++) {
        int vertex = indices[corners[mirrored ? 2 - corner : corner]];
        if (vertex < 0 || vertex >= count) {
          throw BadInput.of("model.index", Integer.toUnsignedLong(vertex) + 1, count);
        }
        triangles.put(firstVertex + vertex);
      }
    }
  }

  /** Points and lines give vertices alone. */
  private int triangleCount(GltfPart part) {
    int corners =
        accessors.count(requireNonNullElse(part.primitive().getIndices(), part.positions()));
    return switch (mode(part)) {
      case GltfConstants.GL_TRIANGLES -> corners / 3;
      case GltfConstants.GL_TRIANGLE_STRIP, GltfConstants.GL_TRIANGLE_FAN ->
          Math.max(0, corners - 2);
      default -> 0;
    };
  }

  private static int mode(GltfPart part) {
    return requireNonNullElse(part.primitive().getMode(), GltfConstants.GL_TRIANGLES);
  }
}
