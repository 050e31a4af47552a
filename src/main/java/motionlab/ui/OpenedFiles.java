package motionlab.ui;

import com.sun.glass.ui.Application;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;

/**
 * On a Mac a double-clicked file is no argument but an event, which only JavaFX's own Glass layer
 * hears. One that comes before the window waits for it.
 */
final class OpenedFiles {
  private final CompletableFuture<Consumer<List<Path>>> opener = new CompletableFuture<>();

  /** On JavaFX's thread, as early as may be. */
  void listen() {
    List<String> arguments =
        ProcessHandle.current().info().arguments().map(List::of).orElse(List.of());
    Application glass = Application.GetApplication();
    Application.EventHandler before = glass.getEventHandler();
    glass.setEventHandler(
        new Application.EventHandler() {
          @Override
          public void handleOpenFilesAction(Application app, long time, String[] names) {
            // Started from a terminal, the arguments come this way too, and have been dealt with.
            List<Path> files =
                Arrays.stream(names)
                    .map(File::new)
                    .filter(File::exists)
                    .filter(file -> !arguments.contains(file.getPath()))
                    .map(File::toPath)
                    .toList();
            if (!files.isEmpty()) {
              CompletableFuture<Void> unused =
                  opener.thenAcceptAsync(open -> open.accept(files), Platform::runLater);
            }
          }

          @Override
          public void handleQuitAction(Application app, long time) {
            before.handleQuitAction(app, time);
          }

          @Override
          public boolean handleThemeChanged(String name) {
            return before.handleThemeChanged(name);
          }
        });
  }

  void handTo(Consumer<List<Path>> open) {
    opener.complete(open);
  }
}
