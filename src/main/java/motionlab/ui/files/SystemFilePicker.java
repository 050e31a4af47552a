package motionlab.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import motionlab.app.FilePicker;
import motionlab.app.Preferences;
import motionlab.io.SetupFiles;
import motionlab.ui.common.Dialogs;
import org.jspecify.annotations.Nullable;

/** The system's file dialogs. They start in the folder that was used last. */
public record SystemFilePicker(Dialogs dialogs, Preferences preferences) implements FilePicker {
  @Override
  public Optional<Path> toOpen(String kind, List<String> extensions) {
    return remember(dialogs.ask(chooser(kind, extensions)::showOpenDialog));
  }

  @Override
  public Optional<Path> toSave(String kind, String suggestedName, String extension) {
    FileChooser chooser = chooser(kind, List.of(extension));
    chooser.setInitialFileName(suggestedName + "." + extension);
    while (true) {
      Optional<Path> typed = remember(dialogs.ask(chooser::showSaveDialog));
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

  @Override
  public Optional<Path> folder(String title) {
    DirectoryChooser chooser = new DirectoryChooser();
    chooser.setTitle(title);
    chooser.setInitialDirectory(lastFolder());
    return remember(dialogs.ask(chooser::showDialog));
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
                        ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                    .toList()));
    chooser.setInitialDirectory(lastFolder());
    return chooser;
  }

  private @Nullable File lastFolder() {
    File folder = new File(preferences.get("folder"));
    return folder.isAbsolute() && folder.isDirectory() ? folder : null;
  }

  private Optional<Path> remember(Optional<File> file) {
    file.map(File::getParent).ifPresent(folder -> preferences.put("folder", folder));
    return file.map(File::toPath);
  }
}
