package motionlab.ui.pictures;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import motionlab.app.Background;
import motionlab.app.Observed;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one picture up to date: it is painted on a thread of its own, at most once a pulse. With
 * nothing to do, no timer runs.
 */
final class PaintScheduler<F> extends AnimationTimer {
  private final Background background;
  private final Background.Latest<F> queue;
  private final Supplier<Optional<Supplier<F>>> nextPainting;
  private final Consumer<F> show;
  private final IntSupplier pulsesPerPicture;
  private @Nullable F painted;
  private boolean stale;
  private int pulsesSincePainting;

  /**
   * @param nextPainting reads the present state, and gives the work that paints it, if there is any
   */
  PaintScheduler(
      Background background,
      String threadName,
      IntSupplier pulsesPerPicture,
      Supplier<Optional<Supplier<F>>> nextPainting,
      Consumer<F> show) {
    this.pulsesPerPicture = pulsesPerPicture;
    this.nextPainting = nextPainting;
    this.show = show;
    this.background = background;
    queue = background.latest(threadName, this::receive);
  }

  void refresh() {
    stale = true;
    start();
  }

  boolean isIdle() {
    return !stale && painted == null;
  }

  Observed<Boolean> failed() {
    return queue.failed();
  }

  /**
   * JavaFX may still be drawing the last pulse from the pixels on show. Changing them now would
   * skip one picture and show the next twice, so that waits, unless the painter needs its image.
   */
  private void receive(F picture) {
    if (queue.hasWaitingWork()) {
      show.accept(picture);
    } else {
      painted = picture;
      start();
    }
  }

  @Override
  public void handle(long nowNanos) {
    // Stopped a pulse late, so that a drag does not stop and start the timer on every frame.
    if (isIdle()) {
      stop();
    }
    showPainted();
    if (++pulsesSincePainting >= pulsesPerPicture.getAsInt()) {
      // After every timer of this pulse, or the playhead would be painted a pulse late.
      background.later(this::paintIfStale);
    }
  }

  private void showPainted() {
    F picture = painted;
    painted = null;
    if (picture != null) {
      show.accept(picture);
    }
  }

  private void paintIfStale() {
    if (stale) {
      // The painter needs its image, and the next picture may hold only what differs from this.
      showPainted();
      pulsesSincePainting = 0;
      stale = false;
      nextPainting.get().ifPresent(queue::submit);
    }
  }
}
