package motionlab.app;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Answers every file dialog with the same file; null cancels it. */
public record FixedPicker(Supplier<Path> picked) implements FilePicker {
  @Override
  public Optional<Path> toOpen(String kind, List<String> extensions) {
    return Optional.ofNullable(picked.get());
  }

  @Override
  public Optional<Path> toSave(String kind, String suggestedName, String extension) {
    return Optional.ofNullable(picked.get());
  }

  @Override
  public Optional<Path> folder(String title) {
    return Optional.ofNullable(picked.get());
  }
}
