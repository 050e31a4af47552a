package motionlab.ui;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import motionlab.app.LaunchRequest;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.ui.files.Autosaver;
import motionlab.ui.files.FilePicker;
import motionlab.ui.model.Appearance;
import motionlab.ui.model.Darkroom;
import motionlab.ui.model.Lab;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.SystemUtils;

/** Starts JavaFX, or says what is missing. */
public final class Launcher {
  /** Held here, because the logging system would let go of it and its filter. */
  private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

  /** A system property for timing the launch, and for finding out which classes a launch loads. */
  public static final String QUIT_ONCE_DRAWN = "motionlab.quitOnceDrawn";

  private Launcher() {}

  /** Returns an exit code once the window has closed. */
  public static int open(LaunchRequest opening) {
    if (SystemUtils.IS_OS_LINUX && StringUtils.isBlank(System.getenv("DISPLAY"))) {
      return refuse(System.err, "launch.no-display");
    }
    Path home = Preferences.home();
    Preferences preferences = new Preferences(home);
    Renderer renderer =
        opening.renderer() != null
            ? opening.renderer()
            : preferences.get(Appearance.RENDERER_KEY, Renderer.AUTO);
    configure(renderer);
    CompletableFuture<Autosaver> autosaver =
        CompletableFuture.supplyAsync(() -> new Autosaver(home));
    Darkroom.warmUp(
        autosaver.thenApply(
            saver ->
                Objects.requireNonNullElse(
                    opening.shown(), saver.restored().workspace().current())));
    PrintStream err = System.err;
    // JavaFX prints a stack trace for each native library that it tries and does not find.
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      Platform.startup(() -> {});
    } catch (RuntimeException | LinkageError e) {
      return refuse(err, reason(String.valueOf(e.getMessage())), String.valueOf(e.getMessage()));
    } finally {
      System.setErr(err);
    }
    CompletableFuture<Integer> exitCode = new CompletableFuture<>();
    Platform.runLater(
        () -> {
          try {
            showWindow(opening, new Lab(preferences, renderer), autosaver, exitCode);
          } catch (RuntimeException | Error e) {
            exitCode.completeExceptionally(e);
          }
        });
    return exitCode.join();
  }

  private static void showWindow(
      LaunchRequest opening,
      Lab lab,
      CompletableFuture<Autosaver> autosaver,
      CompletableFuture<Integer> exitCode) {
    Stage stage = new Stage();
    MainWindow window =
        new MainWindow(stage, lab, autosaver.join(), FilePicker.system(stage, lab.preferences()));
    if (Boolean.getBoolean(QUIT_ONCE_DRAWN)) {
      lab.studio()
          .onFirstResult(
              () ->
                  OnScreen.then(
                      () ->
                          System.out.println(
                              lab.studio().failed().getValue() ? "failed" : "drawn")));
      CompletableFuture<Void> unused =
          window
              .complete()
              .thenRun(
                  () ->
                      OnScreen.then(
                          () -> {
                            System.out.println("complete");
                            Platform.runLater(stage::hide);
                          }));
    }
    // The event comes while JavaFX is still taking the window down. If the JVM exits before JavaFX
    // has stopped, it pulls the renderer away from under it.
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDDEN,
        event ->
            Platform.runLater(
                () -> {
                  Platform.exit();
                  exitCode.complete(0);
                }));
    window.show(opening);
  }

  /** What JavaFX must be told before it starts. */
  public static void configure(Renderer renderer) {
    if (renderer == Renderer.SUBSCENE) {
      System.setProperty("prism.forceGPU", "true");
    }
    // Greyscale text matches the pictures, and has no coloured fringes on a projector.
    System.setProperty("prism.lcdtext", "false");
    // Without OpenGL, stretching a cached background costs far more than filling it afresh.
    System.setProperty(
        "prism.disableRegionCaching", Boolean.toString(renderer != Renderer.SUBSCENE));
    // JavaFX runs well from the class path, which is what lets the application be one jar.
    JAVAFX_LOG.setFilter(
        entry ->
            !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
  }

  private static String reason(String message) {
    if (message.contains("DISPLAY")) {
      return "launch.no-display";
    }
    return SystemUtils.IS_OS_LINUX && message.matches("(?is).*(gtk|glass).*")
        ? "launch.no-gtk"
        : "launch.failed";
  }

  private static int refuse(PrintStream err, String key, Object... details) {
    err.println(Ui.TEXT.get(key, details));
    err.println(Ui.TEXT.get("launch.export-works"));
    return 1;
  }
}
