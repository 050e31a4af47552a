package motionlab.bench;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.DoublePredicate;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.stage.Screen;
import javafx.stage.Stage;
import motionlab.app.Autosaver;
import motionlab.app.FixedPicker;
import motionlab.app.LaunchRequest;
import motionlab.app.Options;
import motionlab.app.Preferences;
import motionlab.app.Renderer;
import motionlab.ui.Launcher;
import motionlab.ui.WindowHost;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** The real window, in a benchmark's own process. */
final class BenchWindow {
  /** What the next file dialog answers. */
  static volatile Path picked = Preferences.home().resolve("picked.csv");

  private BenchWindow() {}

  static WindowHost open(Renderer renderer) {
    // JavaFX's threads would keep a failed benchmark waiting for ever.
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          System.err.print(ExceptionUtils.getStackTrace(failure));
          Runtime.getRuntime().halt(1);
        });
    System.setProperty("java.awt.headless", "true");
    Launcher.configure(renderer);
    Platform.startup(() -> Platform.setImplicitExit(false));
    return onUi(
        () -> {
          Preferences preferences = new Preferences(Preferences.home());
          preferences.put("welcomed", true);
          WindowHost host =
              new WindowHost(
                  preferences,
                  new Options(preferences, renderer),
                  new Autosaver(Preferences.home()),
                  System.err::print,
                  new FixedPicker(() -> picked),
                  () -> {});
          host.window().show(LaunchRequest.lastState(null));
          fillScreen(host.window().stage());
          Launcher.warmUpLessons();
          return host;
        });
  }

  /** There is no window manager to do it. */
  static void fillScreen(Stage stage) {
    Rectangle2D screen = Screen.getPrimary().getBounds();
    stage.setX(0);
    stage.setY(0);
    stage.setWidth(screen.getWidth());
    stage.setHeight(screen.getHeight());
  }

  static Bounds onScreen(Node node) {
    return node.localToScreen(node.getLayoutBounds());
  }

  static <T> T onUi(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater).join();
  }

  static void onUiDo(Runnable work) {
    CompletableFuture.runAsync(work, Platform::runLater).join();
  }

  /** Runs the script on each pulse, with the seconds since the first, until it returns false. */
  static void eachPulse(DoublePredicate script) {
    CompletableFuture<Void> done = new CompletableFuture<>();
    long start = System.nanoTime();
    Platform.runLater(
        () ->
            new AnimationTimer() {
              @Override
              public void handle(long pulseNanos) {
                if (!script.test(Benchmarks.millisSince(start) / 1000)) {
                  stop();
                  done.complete(null);
                }
              }
            }.start());
    done.orTimeout(60, TimeUnit.SECONDS).join();
  }
}
