package motionlab.app;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import motionlab.lesson.CodeEditor;
import motionlab.script.ScriptFiles;
import motionlab.settings.Settings;
import motionlab.text.BadInput;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Runs a script again whenever its file is saved, for as long as the stage shows that file. */
final class ScriptWatch {
  /** An editor saves in several writes. */
  private static final long SETTLING_MILLIS = 100;

  private final WorkspaceModel workspace;
  private final Background background;
  private @Nullable WatchService service;
  private String lastRead = "";

  ScriptWatch(WorkspaceModel workspace, Background background) {
    this.workspace = workspace;
    this.background = background;
  }

  /** In place of any other. The stage has just been given its text. */
  void follow(Path file) {
    IOUtils.closeQuietly(service);
    lastRead = shown();
    try {
      Path real = file.toRealPath();
      WatchService watching = real.getFileSystem().newWatchService();
      service = watching;
      real.resolveSibling("").register(watching, ENTRY_CREATE, ENTRY_MODIFY);
      Background.thread("script-watch").execute(() -> watch(watching, real));
    } catch (IOException e) {
      throw BadInput.file("read", file, e);
    }
  }

  private void watch(WatchService watching, Path file) {
    try {
      while (true) {
        WatchKey key = watching.take();
        Thread.sleep(SETTLING_MILLIS);
        if (key.pollEvents().stream().anyMatch(event -> file.getFileName().equals(event.context()))
            && Files.exists(file)) {
          background.later(() -> background.run(() -> ScriptFiles.read(file), this::show));
        }
        key.reset();
      }
    } catch (InterruptedException | ClosedWatchServiceException e) {
      IOUtils.closeQuietly(watching);
    }
  }

  private String shown() {
    return workspace
        .current()
        .lesson()
        .editor()
        .map(editor -> editor.sheets().get(0).text(workspace.current().settings()))
        .orElse("");
  }

  /** What has been typed here since is not overwritten. */
  private void show(String text) {
    if (shown().equals(lastRead) && !text.equals(lastRead) && !text.isBlank()) {
      CodeEditor editor = workspace.current().lesson().editor().orElseThrow();
      Settings settings = workspace.current().settings();
      workspace.tryEdit(
          editor
              .typing(settings, editor.sheets().get(0), text, false)
              .and(editor.sheets().get(1).code(), ""));
      lastRead = shown();
    }
  }
}
