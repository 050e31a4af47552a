package motionlab.io.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import motionlab.picture.Mesh;
import motionlab.text.Progress;

/** A mesh as OBJ: every vertex in its order, and every triangle. */
final class ObjWriter {
  private ObjWriter() {}

  // Line by line, since the OBJ library would first copy a large mesh into millions of objects.
  static void write(Mesh mesh, OutputStream out, Progress progress) throws IOException {
    Writer writer = new OutputStreamWriter(out, UTF_8);
    float[] positions = mesh.positions();
    int[] triangles = mesh.triangles();
    double total = positions.length + triangles.length;
    writer.write("# Motion Lab\no morph\n");
    for (int i = 0; i < positions.length; i += 3) {
      writer.write(
          "v "
              + plain(positions[i])
              + " "
              + plain(positions[i + 1])
              + " "
              + plain(positions[i + 2])
              + "\n");
      progress.reached(i / total);
    }
    for (int i = 0; i < triangles.length; i += 3) {
      writer.write(
          "f "
              + (triangles[i] + 1)
              + " "
              + (triangles[i + 1] + 1)
              + " "
              + (triangles[i + 2] + 1)
              + "\n");
      progress.reached((positions.length + i + 3) / total);
    }
    writer.flush();
  }

  private static String plain(float value) {
    return new BigDecimal(Float.toString(value)).stripTrailingZeros().toPlainString();
  }
}
