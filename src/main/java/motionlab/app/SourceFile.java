package motionlab.app;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The file that the slides were opened from or saved to, and when it had last been written then.
 *
 * @param path as text, since a later start may have an encoding that cannot hold it
 */
public record SourceFile(String path, long modifiedMillis) {
  public static SourceFile of(Path file) {
    return new SourceFile(file.toAbsolutePath().toString(), file.toFile().lastModified());
  }

  /** Empty if this run cannot use the path. */
  public Optional<Path> file() {
    try {
      return Optional.of(Path.of(path));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  public boolean exists() {
    return file().filter(Files::exists).isPresent();
  }

  /** Whether another copy of the application, or another machine, has written it since. */
  public boolean changedElsewhere() {
    return exists() && new File(path).lastModified() != modifiedMillis;
  }

  public String name() {
    return new File(path).getName();
  }
}
