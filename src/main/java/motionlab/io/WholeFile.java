package motionlab.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import org.apache.commons.io.FileUtils;

/** Writes a file whole or not at all: beside its place first, and then moved there in one step. */
public final class WholeFile {
  /** Writes a file's bytes. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFile() {}

  /** Throws {@link BadInput} if it cannot. Whatever is thrown, an existing file stays as it was. */
  public static void write(Path file, Content content) {
    try (Draft draft = new Draft(file)) {
      draft.write(content);
      draft.publish();
    }
  }

  /**
   * A file that does not take its place until it is published. Closing discards one that has not.
   */
  public static final class Draft implements AutoCloseable {
    private final Path named;
    private final Path target;
    private final Path temporary;

    public Draft(Path file) {
      named = file;
      try {
        // Through a link, not over it.
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
          throw BadInput.of("write", file, Messages.COMMON.get("io.not-a-file"));
        }
        if (Files.exists(target) && !Files.isWritable(target)) {
          throw new AccessDeniedException(file.toString());
        }
      } catch (IOException e) {
        throw BadInput.file("write", file, e);
      }
      temporary =
          target.resolveSibling(
              ".motionlab-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
    }

    public void write(Content content) {
      Unfinished.FILES.add(temporary);
      try (FileChannel channel =
          FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        if (Files.exists(target)
            && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
          Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
        }
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(org.apache.commons.io.output.CloseShieldOutputStream.wrap(out));
        out.flush();
        channel.force(false);
      } catch (IOException e) {
        throw BadInput.file("write", named, e);
      }
    }

    public void publish() {
      try {
        Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        throw BadInput.file("write", named, e);
      }
    }

    @Override
    public void close() {
      FileUtils.deleteQuietly(temporary.toFile());
      Unfinished.FILES.remove(temporary);
    }
  }

  /** Ctrl+C in the middle of a long export leaves nothing behind. */
  private static final class Unfinished {
    static final Set<Path> FILES = ConcurrentHashMap.newKeySet();

    static {
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(() -> FILES.forEach(file -> FileUtils.deleteQuietly(file.toFile()))));
    }
  }
}
