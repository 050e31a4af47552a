package motionlab.io;

import static java.util.Objects.requireNonNull;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import motionlab.text.BadInput;
import motionlab.text.Messages;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.SystemUtils;
import org.apache.commons.lang3.ThreadUtils;

/** Writes files whole or not at all: beside their place first, and then moved there in one step. */
public final class WholeFile {
  private static final String PREFIX = ".motionlab-";
  private static final Pattern DRAFT_NAME = Pattern.compile("\\.motionlab-[\\p{XDigit}-]+\\.part");

  /** Longer than any export takes, and than two machines' clocks differ. */
  private static final Duration ABANDONED_AFTER = Duration.ofDays(2);

  /** A virus scanner holds a new file for a moment on Windows. */
  private static final int MOVE_ATTEMPTS = 8;

  private static final long PAUSE_MILLIS = 60;

  /** The drafts on disk. Its lock keeps the JVM's exit out of the making and publishing of one. */
  private static final Set<Path> DRAFTS = new HashSet<>();

  private static boolean exiting;

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(WholeFile::discardAll));
  }

  /** Writes a file's bytes. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private WholeFile() {}

  /** Throws {@link BadInput} if it cannot. Whatever is thrown, an existing file stays as it was. */
  public static void write(Path file, Content content) {
    try (Batch batch = new Batch()) {
      batch.add(file, content);
      batch.publish();
    }
  }

  /**
   * Files of which none takes its place until all are written. Closing discards the unpublished.
   */
  public static final class Batch implements AutoCloseable {
    private record Draft(Path named, Path target, Path temporary) {}

    private final List<Draft> drafts = new ArrayList<>();

    public void add(Path file, Content content) {
      try {
        Path target = writableTarget(file);
        if (drafts.isEmpty()) {
          removeAbandonedDrafts(requireNonNull(target.getParent()));
        }
        Path temporary =
            target.resolveSibling(
                PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".part");
        drafts.add(new Draft(file, target, temporary));
        try (FileChannel channel = create(temporary)) {
          if (Files.exists(target)
              && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
          }
          OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
          content.writeTo(CloseShieldOutputStream.wrap(out));
          out.flush();
          channel.force(false);
        }
      } catch (IOException e) {
        throw BadInput.file("write", file, e);
      }
    }

    public void publish() {
      synchronized (DRAFTS) {
        drafts.forEach(Batch::move);
      }
    }

    private static void move(Draft draft) {
      for (int attempt = 1; ; attempt++) {
        try {
          Files.move(draft.temporary(), draft.target(), StandardCopyOption.ATOMIC_MOVE);
          return;
        } catch (IOException e) {
          if (!SystemUtils.IS_OS_WINDOWS || e instanceof NoSuchFileException) {
            throw BadInput.file("write", draft.named(), e);
          }
          if (attempt == MOVE_ATTEMPTS) {
            throw BadInput.of("write", draft.named(), Messages.COMMON.get("io.in-use"));
          }
          ThreadUtils.sleepQuietly(Duration.ofMillis(attempt * PAUSE_MILLIS));
        }
      }
    }

    @Override
    public void close() {
      synchronized (DRAFTS) {
        for (Draft draft : drafts) {
          FileUtils.deleteQuietly(draft.temporary().toFile());
          DRAFTS.remove(draft.temporary());
        }
      }
    }
  }

  /** Through a link, not over it. */
  private static Path writableTarget(Path file) throws IOException {
    if (!Files.exists(file)) {
      return file.toAbsolutePath();
    }
    if (!Files.isRegularFile(file)) {
      throw new IOException(Messages.COMMON.get("io.not-a-file"));
    }
    if (!Files.isWritable(file)) {
      throw new AccessDeniedException(file.toString());
    }
    return file.toRealPath();
  }

  private static FileChannel create(Path temporary) throws IOException {
    synchronized (DRAFTS) {
      if (exiting) {
        throw new IOException(Messages.COMMON.get("io.interrupted"));
      }
      DRAFTS.add(temporary);
      return FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }
  }

  /** Ctrl+C in the middle of a long export leaves nothing behind. */
  private static void discardAll() {
    synchronized (DRAFTS) {
      exiting = true;
      DRAFTS.forEach(file -> FileUtils.deleteQuietly(file.toFile()));
    }
  }

  /**
   * A process that was killed outright could not tidy up, so a later write to its folder does. Only
   * its age can tell: on a shared folder, a draft's writer may be alive on another machine.
   */
  private static void removeAbandonedDrafts(Path folder) {
    long longAgoMillis = System.currentTimeMillis() - ABANDONED_AFTER.toMillis();
    for (String name : ArrayUtils.nullToEmpty(folder.toFile().list())) {
      if (DRAFT_NAME.matcher(name).matches()
          && folder.resolve(name).toFile().lastModified() < longAgoMillis) {
        FileUtils.deleteQuietly(folder.resolve(name).toFile());
      }
    }
  }
}
