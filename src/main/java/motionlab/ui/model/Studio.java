package motionlab.ui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import motionlab.lesson.Clock;
import motionlab.lesson.Timing;
import motionlab.slide.Slide;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the pictures up with the desk. One order at a time goes to a worker thread, at most once a
 * pulse, and it is always the latest state. With nothing to do, no timer runs.
 */
public final class Studio {
  /** So long after the last change, a CPU-drawn scene is drawn again with smooth edges. */
  private static final long SETTLING_NANOS = 150_000_000;

  private final Desk desk;
  private final Appearance appearance;
  private final ObservableValue<Lab.Spotlight> spotlight;
  private final Notices notices;
  private final Darkroom darkroom = new Darkroom();
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(Threads.daemon("pictures"));
  private final ObjectProperty<PaintRequest.Surface> sceneSurface =
      new SimpleObjectProperty<>(PaintRequest.Surface.NONE);
  private final ObjectProperty<PaintRequest.Surface> chartSurface =
      new SimpleObjectProperty<>(PaintRequest.Surface.NONE);
  private final BooleanProperty failed = new SimpleBooleanProperty();
  private final List<Consumer<PaintedFrame>> viewers = new ArrayList<>();
  private final CompletableFuture<Void> firstResult = new CompletableFuture<>();
  private final AnimationTimer timer =
      new AnimationTimer() {
        @Override
        public void handle(long nowNanos) {
          pulsed = true;
          // Only here, so that a drag does not stop and start the timer on every frame.
          if (isIdle() || awaitsLayout()) {
            stop();
          }
          advance();
        }
      };
  private @Nullable PaintedFrame latest;
  private PaintRequest.@Nullable HeldAxes held;
  private boolean stale;
  private boolean rough;
  private boolean working;
  private boolean pulsed;
  private long changedNanos;

  Studio(
      Desk desk, Appearance appearance, ObservableValue<Lab.Spotlight> spotlight, Notices notices) {
    this.desk = desk;
    this.appearance = appearance;
    this.spotlight = spotlight;
    this.notices = notices;
    desk.drag().subscribe(drag -> held = drag == null ? null : axesOnScreen());
    Stream.<ObservableValue<?>>of(
            desk.slide(),
            desk.guide(),
            desk.drag(),
            spotlight,
            sceneSurface,
            chartSurface,
            appearance.theme(),
            appearance.renderer(),
            appearance.presenting())
        .forEach(input -> input.subscribe(value -> refresh()));
  }

  public ObjectProperty<PaintRequest.Surface> sceneSurface() {
    return sceneSurface;
  }

  public ObjectProperty<PaintRequest.Surface> chartSurface() {
    return chartSurface;
  }

  /** Whether the last order threw, so that the pictures on screen are not the lesson's. */
  public ObservableValue<Boolean> failed() {
    return failed;
  }

  /** The viewer gets each print on the UI thread, for as long as the window lives. */
  public void onPrint(Consumer<PaintedFrame> viewer) {
    viewers.add(viewer);
  }

  /** Runs the action once the first order has been printed, or has failed. */
  public void onFirstResult(Runnable action) {
    CompletableFuture<Void> unused = firstResult.thenRun(action);
  }

  /** The print on screen, unless it is still that of another lesson. */
  public Optional<PaintedFrame> latest() {
    return Optional.ofNullable(latest)
        .filter(print -> print.order().slide().lesson() == desk.current().lesson());
  }

  public boolean showsPresentSettings() {
    return failed.get()
        || latest()
            .filter(print -> print.order().slide().settings().equals(desk.current().settings()))
            .isPresent();
  }

  /** The clock of the run on screen. */
  public Clock clock() {
    return latest()
        .map(print -> print.slideRun().run().clock())
        .orElseGet(() -> new Clock(60, 0, 0, Timing.SPAN.max()));
  }

  /**
   * The present slide, with a playhead that a shortened timeline has left behind brought back onto
   * it.
   */
  public Slide slideWithinTimeline() {
    Slide slide = desk.current();
    return slide.at(Math.min(slide.atSeconds(), clock().spanSeconds()));
  }

  public boolean isIdle() {
    return !stale && !rough && !working;
  }

  public void close() {
    timer.stop();
    worker.shutdownNow();
  }

  private void refresh() {
    stale = true;
    changedNanos = System.nanoTime();
    if (!worker.isShutdown()) {
      timer.start();
    }
  }

  private PaintRequest.@Nullable HeldAxes axesOnScreen() {
    return latest()
        .map(
            print -> {
              Slide slide = print.order().slide();
              return new PaintRequest.HeldAxes(
                  slide.lesson(),
                  slide.chartId(),
                  PaintRequest.HeldAxes.spanSetting(slide),
                  print.plot().chart().x(),
                  print.plot().chart().y());
            })
        .orElse(null);
  }

  private boolean awaitsLayout() {
    return !firstResult.isDone() && chartSurface.get().width() == 0;
  }

  private void advance() {
    if (isIdle() || awaitsLayout()) {
      return;
    }
    boolean settled = System.nanoTime() - changedNanos > SETTLING_NANOS;
    if (working || !pulsed || !(stale || settled)) {
      return;
    }
    PaintRequest order =
        new PaintRequest(
            desk.current(),
            desk.guide().get(),
            appearance.style(),
            spotlight.getValue().seriesId(),
            sceneSurface.get(),
            chartSurface.get(),
            held,
            appearance.usesSubScene(),
            !stale);
    stale = false;
    rough = false;
    pulsed = false;
    working = true;
    CompletableFuture<?> unused =
        CompletableFuture.supplyAsync(() -> darkroom.develop(order), worker)
            .whenCompleteAsync(this::deliver, Platform::runLater);
  }

  private void deliver(@Nullable PaintedFrame print, @Nullable Throwable problem) {
    working = false;
    if (worker.isShutdown()) {
      return;
    }
    failed.set(print == null);
    if (problem != null) {
      notices.fail(Objects.requireNonNullElse(problem.getCause(), problem));
    }
    if (print != null) {
      latest = print;
      rough =
          !print.order().smooth()
              && !print.order().leavesToSubScene(print.scene())
              && !print.scene().viewports().isEmpty();
      for (Consumer<PaintedFrame> viewer : List.copyOf(viewers)) {
        try {
          viewer.accept(print);
        } catch (RuntimeException e) {
          notices.fail(e);
        }
      }
    }
    firstResult.complete(null);
    advance();
  }
}
