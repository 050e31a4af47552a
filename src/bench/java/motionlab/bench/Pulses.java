package motionlab.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Stage;

/** The frames of a window while a script runs on each of them. */
record Pulses(List<Double> millis) {
  private static final double MEASURED_SECONDS = 4;

  /** The script gets the seconds since the start. They count as measured once they are positive. */
  static Pulses of(double warmUpSeconds, DoubleConsumer script) {
    CompletableFuture<Pulses> done = new CompletableFuture<>();
    Platform.runLater(
        () ->
            new AnimationTimer() {
              private final long start = System.nanoTime();
              private final List<Double> gaps = new ArrayList<>();
              private long last;

              @Override
              public void handle(long pulseTime) {
                // The clock, because the pulse's own time stamp hides lateness.
                long now = System.nanoTime();
                double seconds = (now - start) / 1e9 - warmUpSeconds;
                if (seconds > 0) {
                  gaps.add((now - last) / 1e6);
                }
                last = now;
                if (seconds > MEASURED_SECONDS) {
                  stop();
                  done.complete(new Pulses(gaps));
                } else {
                  script.accept(seconds);
                }
              }
            }.start());
    return done.join();
  }

  static <T> T onUi(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Platform::runLater).join();
  }

  /** A window of the size that the figures are stated for. */
  static Stage window(Parent root) {
    Stage stage = new Stage();
    stage.setScene(new Scene(root));
    stage.show();
    return sized(stage);
  }

  static Stage sized(Stage stage) {
    stage.setMaximized(false);
    stage.setX(0);
    stage.setY(0);
    stage.setWidth(1366);
    stage.setHeight(768);
    return stage;
  }

  double seconds() {
    return millis.stream().mapToDouble(gap -> gap).sum() / 1000;
  }

  double perSecond() {
    return millis.size() / seconds();
  }

  double percentile99() {
    return Benchmarks.percentile(millis, 0.99);
  }
}
