package motionlab.modelfile;

import de.javagl.obj.AbstractWritableObj;
import de.javagl.obj.FloatTuple;
import de.javagl.obj.ObjFace;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import motionlab.settings.Model;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.joml.Vector3f;

/** Gathers what the OBJ library reads in primitive arrays, since its own objects would not fit. */
final class ObjCollector extends AbstractWritableObj {

  private float[] positions = new float[3 * 256];
  private int vertexCount;

  /** For each face, its number of corners and then their vertices. */
  private final IntStream.Builder faces = IntStream.builder();

  private int triangleCount;

  /** What follows x, y and z is a weight or a colour. */
  @Override
  public void addVertex(FloatTuple vertex) {
    if (vertex.getDimensions() < 3
        || !new Vector3f(vertex.getX(), vertex.getY(), vertex.getZ()).isFinite()) {
      throw new BadInput(ModelFiles.TEXT.get("bad.obj.vertex"));
    }
    if (vertexCount == Model.MOST_VERTICES) {
      throw Model.tooLarge();
    }
    if (3 * vertexCount == positions.length) {
      positions = Arrays.copyOf(positions, 2 * positions.length);
    }
    for (int axis = 0; axis < 3; axis++) {
      positions[3 * vertexCount + axis] = vertex.get(axis);
    }
    vertexCount++;
  }

  @Override
  public void addFace(ObjFace face) {
    int corners = face.getNumVertices();
    if (corners < 3 || corners > ModelFiles.MOST_CORNERS) {
      throw new BadInput(ModelFiles.TEXT.get("bad.obj.corners", corners, ModelFiles.MOST_CORNERS));
    }
    triangleCount += corners - 2;
    if (triangleCount > Model.MOST_TRIANGLES) {
      throw Model.tooLarge();
    }
    faces.add(corners);
    for (int i = 0; i < corners; i++) {
      if (face.getVertexIndex(i) < 0) {
        throw new BadInput(ModelFiles.TEXT.get("bad.obj.index"));
      }
      faces.add(face.getVertexIndex(i));
    }
  }

  /** Faces are split only now, since a file may list them before their vertices. */
  Model model(Path file, Progress progress) {
    IntBuffer triangles = IntBuffer.allocate(3 * triangleCount);
    PrimitiveIterator.OfInt numbers = faces.build().iterator();
    while (numbers.hasNext()) {
      int[] corners = new int[numbers.nextInt()];
      for (int i = 0; i < corners.length; i++) {
        corners[i] = numbers.nextInt();
        if (corners[i] >= vertexCount) {
          throw BadInput.of("model.index", corners[i] + 1, vertexCount);
        }
      }
      Triangulator.split(corners, positions, triangles);
      progress.reached((double) triangles.position() / triangles.capacity());
    }
    return Model.of(
        String.valueOf(file.getFileName()),
        List.of(file),
        Arrays.copyOf(positions, 3 * vertexCount),
        triangles.array(),
        List.of());
  }
}
