package motionlab.modelfile;

import static java.util.Objects.requireNonNullElse;
import static motionlab.modelfile.GltfFile.entry;
import static motionlab.modelfile.GltfFile.listed;
import static motionlab.modelfile.GltfFile.present;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import motionlab.settings.Model;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * One primitive of a glTF mesh, where its node puts it.
 *
 * @param placement does not count for a skinned part, which its joints place
 */
record GltfPart(Mesh mesh, MeshPrimitive primitive, Node node, Matrix4dc placement) {
  static final String POSITION = "POSITION";

  /** A node that waits to be visited, and its parent's placement. */
  private record Child(Integer index, Matrix4dc parent) {}

  /** Those of the file's scene, in its order. A file with no scene gives its meshes as they are. */
  static List<GltfPart> allIn(GlTF gltf) {
    List<GltfPart> parts = new ArrayList<>();
    if (gltf.getScenes() == null) {
      listed(gltf.getMeshes()).forEach(mesh -> add(mesh, new Node(), new Matrix4d(), parts));
      return parts;
    }
    placements(gltf, entry(gltf.getScenes(), requireNonNullElse(gltf.getScene(), 0)).getNodes())
        .forEach(
            (index, placement) -> {
              Node node = entry(gltf.getNodes(), index);
              if (node.getMesh() != null) {
                add(entry(gltf.getMeshes(), node.getMesh()), node, placement, parts);
              }
            });
    return parts;
  }

  /** Where these nodes and all that they hold stand, by their numbers, in the file's order. */
  static Map<Integer, Matrix4dc> placements(GlTF gltf, @Nullable List<Integer> roots) {
    Map<Integer, Matrix4dc> placements = new LinkedHashMap<>();
    Deque<Child> waiting = new ArrayDeque<>();
    push(roots, new Matrix4d(), waiting);
    while (!waiting.isEmpty()) {
      Child child = waiting.pop();
      Node node = entry(gltf.getNodes(), child.index());
      Matrix4d placement = child.parent().mul(localPlacement(node), new Matrix4d());
      if (placements.put(child.index(), placement) != null) {
        throw ModelFiles.refusal("gltf.nodes");
      }
      push(node.getChildren(), placement, waiting);
    }
    return placements;
  }

  /** The number of the accessor that holds its vertices. */
  int positions() {
    return present(attribute(POSITION));
  }

  @Nullable Integer attribute(String name) {
    return present(primitive.getAttributes()).get(name);
  }

  /** The names that Blender and most tools write, or those of the accessors, or numbers from 1. */
  List<String> targetNames(GlTF gltf) {
    List<?> names =
        mesh.getExtras() instanceof Map<?, ?> extras
                && extras.get("targetNames") instanceof List<?> given
            ? given
            : accessorNames(gltf);
    return IntStream.range(0, listed(primitive.getTargets()).size())
        .mapToObj(
            i ->
                i < names.size() && names.get(i) instanceof String name && names.indexOf(name) == i
                    ? name
                    : Integer.toString(i + 1))
        .toList();
  }

  float defaultWeight(int target) {
    List<Float> weights = listed(node.getWeights() != null ? node.getWeights() : mesh.getWeights());
    return target < weights.size() ? weights.get(target) : 0;
  }

  /** Those of the mesh's first primitive, since all its primitives have the same targets. */
  private List<?> accessorNames(GlTF gltf) {
    return listed(mesh.getPrimitives().get(0).getTargets()).stream()
        .map(target -> target.get(POSITION))
        .map(index -> index == null ? null : entry(gltf.getAccessors(), index).getName())
        .toList();
  }

  private static void add(Mesh mesh, Node node, Matrix4dc placement, List<GltfPart> parts) {
    for (MeshPrimitive primitive : listed(mesh.getPrimitives())) {
      // Each part has a vertex at least, and nodes can repeat a mesh many times.
      if (parts.size() == Model.MOST_VERTICES) {
        throw Model.tooLarge();
      }
      GltfPart part = new GltfPart(mesh, primitive, node, placement);
      if (part.attribute(POSITION) != null) {
        parts.add(part);
      }
    }
  }

  private static void push(@Nullable List<Integer> nodes, Matrix4dc parent, Deque<Child> waiting) {
    List<Integer> indices = listed(nodes);
    for (int i = indices.size() - 1; i >= 0; i--) {
      waiting.push(new Child(indices.get(i), parent));
    }
  }

  private static Matrix4d localPlacement(Node node) {
    if (node.getMatrix() != null) {
      return new Matrix4d().set(node.getMatrix());
    }
    float[] turn = requireNonNullElse(node.getRotation(), node.defaultRotation());
    return new Matrix4d()
        .translationRotateScale(
            new Vector3d(requireNonNullElse(node.getTranslation(), node.defaultTranslation())),
            new Quaterniond(turn[0], turn[1], turn[2], turn[3]),
            new Vector3d(requireNonNullElse(node.getScale(), node.defaultScale())));
  }
}
