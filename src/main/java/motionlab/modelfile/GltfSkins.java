package motionlab.modelfile;

import static motionlab.modelfile.GltfFile.entry;
import static motionlab.modelfile.GltfFile.listed;
import static motionlab.modelfile.GltfFile.present;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Skin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Places a skinned part's vertices by its joints, in their rest pose. */
final class GltfSkins {
  private static final int MOST_JOINTS = 65_536;

  /** Sets of four joints for each vertex. */
  private static final int MOST_SETS = 4;

  private final GltfAccessors accessors;
  private final GlTF gltf;
  private final Map<Integer, Matrix4dc> nodes = new HashMap<>();
  private final Map<Integer, List<Matrix4dc>> jointsBySkin = new HashMap<>();

  GltfSkins(GltfAccessors accessors) {
    this.accessors = accessors;
    gltf = accessors.file().description();
  }

  /** The placement of each vertex of a part. What it returns holds until the next call. */
  IntFunction<Matrix4dc> placing(GltfPart part) throws IOException {
    Integer skin = part.node().getSkin();
    if (skin == null || part.attribute("JOINTS_0") == null) {
      Matrix4dc placement = skin == null ? part.placement() : new Matrix4d();
      return vertex -> placement;
    }
    List<Matrix4dc> joints = joints(skin);
    List<float[]> numbers = new ArrayList<>();
    List<float[]> weights = new ArrayList<>();
    for (int set = 0; set < MOST_SETS && part.attribute("JOINTS_" + set) != null; set++) {
      numbers.add(fours(part, "JOINTS_" + set));
      weights.add(fours(part, "WEIGHTS_" + set));
    }
    Matrix4d sum = new Matrix4d();
    return vertex -> {
      sum.zero();
      double total = 0;
      for (int set = 0; set < numbers.size(); set++) {
        for (int i = 4 * vertex; i < 4 * vertex + 4; i++) {
          if (weights.get(set)[i] > 0) {
            sum.fma4x3(entry(joints, (int) numbers.get(set)[i]), weights.get(set)[i]);
            total += weights.get(set)[i];
          }
        }
      }
      // Dividing also turns weights that are stored as whole numbers into shares.
      return total == 0 ? sum.identity() : sum.scaleLocal(1 / total).m33(1);
    };
  }

  private float[] fours(GltfPart part, String attribute) throws IOException {
    Integer index = part.attribute(attribute);
    GltfAccessors.require(accessors.count(index) == accessors.count(part.positions()));
    return accessors.values(index, "VEC4", 4);
  }

  /** What each joint does to a vertex: from the pose it was bound in to the rest pose. */
  private List<Matrix4dc> joints(Integer skinIndex) throws IOException {
    List<Matrix4dc> known = jointsBySkin.get(skinIndex);
    if (known != null) {
      return known;
    }
    if (nodes.isEmpty()) {
      Set<Integer> roots =
          IntStream.range(0, listed(gltf.getNodes()).size())
              .boxed()
              .collect(Collectors.toCollection(TreeSet::new));
      listed(gltf.getNodes()).forEach(node -> listed(node.getChildren()).forEach(roots::remove));
      nodes.putAll(GltfPart.placements(gltf, List.copyOf(roots)));
    }
    Skin skin = entry(gltf.getSkins(), skinIndex);
    List<Integer> members = listed(skin.getJoints());
    Integer bound = skin.getInverseBindMatrices();
    int count = bound == null ? members.size() : accessors.count(bound);
    GltfAccessors.require(count >= members.size() && count <= MOST_JOINTS);
    float[] unbinding = bound == null ? null : accessors.values(bound, "MAT4", 16);
    List<Matrix4dc> joints = new ArrayList<>();
    for (Integer member : members) {
      Matrix4d joint = new Matrix4d(present(nodes.get(member)));
      joints.add(
          unbinding == null ? joint : joint.mul(new Matrix4d().set(unbinding, 16 * joints.size())));
    }
    jointsBySkin.put(skinIndex, joints);
    return joints;
  }
}
