package motionlab.lessons.morph;

import de.javagl.obj.ObjReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.NoSuchElementException;
import motionlab.settings.Model;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import motionlab.text.Progress;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.XmlStreamReader;

/** Reads an OBJ file's vertices, in their order, and its faces. */
final class ObjLoader {
  static final int LARGEST_MEGABYTES = 200;

  private ObjLoader() {}

  static Model load(Path file, Progress progress) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        throw new IOException(Messages.COMMON.get("io.not-a-file"));
      }
      return read(file, attributes.size(), progress);
    } catch (IOException e) {
      throw BadInput.file("read", file, e);
    } catch (BadInput e) {
      throw e.about(file.getFileName());
    }
  }

  private static Model read(Path file, long size, Progress progress) throws IOException {
    if (size > LARGEST_MEGABYTES * 1_000_000L) {
      throw new BadInput(MorphLesson.TEXT.get("bad.obj.size", LARGEST_MEGABYTES));
    }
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
    return collector.model(
        String.valueOf(file.getFileName()),
        file.toString(),
        fraction -> progress.reached(0.9 + 0.1 * fraction));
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
              MorphLesson.TEXT.get(statements.isAtVertex() ? "bad.obj.vertex" : "bad.obj.face"))
          .about(statements.place());
    }
  }
}
