package motionlab.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import motionlab.app.Preferences;
import motionlab.io.SetupFiles;
import org.jspecify.annotations.Nullable;

/** Asks the user for a file. Tests, which have no system dialogs, bring their own. */
public interface FilePicker {
  Optional<Path> toOpen(String kind, List<String> extensions);

  Optional<Path> toSave(String kind, String suggestedName, String extension);

  /** The system's dialogs. They start in the folder that was used last. */
  static FilePicker system(Window owner, Preferences preferences) {
    return new FilePicker() {
      @Override
      public Optional<Path> toOpen(String kind, List<String> extensions) {
        return remember(chooser(kind, extensions).showOpenDialog(front()));
      }

      @Override
      public Optional<Path> toSave(String kind, String suggestedName, String extension) {
        FileChooser chooser = chooser(kind, List.of(extension));
        chooser.setInitialFileName(suggestedName + "." + extension);
        while (true) {
          Optional<Path> typed = remember(chooser.showSaveDialog(front()));
          if (typed.isEmpty() || SetupFiles.extension(typed.get()).equals(extension)) {
            return typed;
          }
          Path completed = Path.of(typed.get() + "." + extension);
          if (!Files.exists(completed)) {
            return Optional.of(completed);
          }
          // The system has not asked about replacing this one, so it is offered again in full.
          chooser.setInitialDirectory(completed.toFile().getParentFile());
          chooser.setInitialFileName(String.valueOf(completed.getFileName()));
        }
      }

      private Window front() {
        return Window.getWindows().stream()
            .filter(window -> window instanceof Stage && window.isFocused())
            .findFirst()
            .orElse(owner);
      }

      private FileChooser chooser(String kind, List<String> extensions) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(kind);
        chooser
            .getExtensionFilters()
            .add(
                new FileChooser.ExtensionFilter(
                    kind,
                    extensions.stream()
                        .flatMap(
                            ending ->
                                Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                        .toList()));
        File folder = new File(preferences.get("folder"));
        chooser.setInitialDirectory(folder.isAbsolute() && folder.isDirectory() ? folder : null);
        return chooser;
      }

      private Optional<Path> remember(@Nullable File file) {
        if (file != null && file.getParent() != null) {
          preferences.put("folder", file.getParent());
        }
        return Optional.ofNullable(file).map(File::toPath);
      }
    };
  }
}
