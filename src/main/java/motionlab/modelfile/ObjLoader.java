package motionlab.modelfile;

import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.NoSuchElementException;
import motionlab.settings.Model;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads an OBJ file's vertices, in their order, and its faces. */
final class ObjLoader {

  private ObjLoader() {}

  static Model read(Path file, long size, Progress progress) throws IOException {
    ObjCollector collector = new ObjCollector();
    // Despite its name, this reader suits any text: it follows a byte-order mark, or takes UTF-8.
    try (BoundedInputStream bytes =
            BoundedInputStream.builder().setPath(file).setMaxCount(size).get();
        ObjStatements statements =
            new ObjStatements(
                XmlStreamReader.builder().setInputStream(bytes).get(),
                () -> progress.reached(0.9 * bytes.getCount() / Math.max(1, size)))) {
      parse(statements, collector);
    }
    return collector.model(file, fraction -> progress.reached(0.9 + 0.1 * fraction));
  }

  private static void parse(ObjStatements statements, ObjCollector collector) throws IOException {
    try {
      ObjReader.read(statements, collector);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (BadInput e) {
      throw e.about(statements.place());
    } catch (IOException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | NoSuchElementException e) {
      // The library says neither where it failed nor, in a user's words, why.
      throw new BadInput(
              ModelFiles.TEXT.get(statements.isAtVertex() ? "bad.obj.vertex" : "bad.obj.face"))
          .about(statements.place());
    }
  }
}
