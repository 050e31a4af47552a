package motionlab.app;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The file that the slides were opened from or saved to, and when it had last been written then.
 */
public record SourceFile(Path file, long modifiedMillis) {
  public static SourceFile of(Path file) {
    return new SourceFile(file, file.toFile().lastModified());
  }

  /** Whether another copy of the application, or another machine, has written it since. */
  public boolean changedElsewhere() {
    return Files.exists(file) && !equals(of(file));
  }

  public String name() {
    return String.valueOf(file.getFileName());
  }
}
