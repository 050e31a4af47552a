package motionlab.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Asks the user for a file. */
public interface FilePicker {
  Optional<Path> toOpen(String kind, List<String> extensions);

  Optional<Path> toSave(String kind, String suggestedName, String extension);

  Optional<Path> folder(String title);
}
