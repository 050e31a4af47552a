package motionlab.ui.pictures;

import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import motionlab.app.Background;
import motionlab.app.Observed;

/**
 * Keeps one picture up to date: it is painted on a thread of its own, at most once a pulse. With
 * nothing to do, no timer runs.
 */
final class PaintScheduler<F> extends AnimationTimer {
  private final Background.Latest<F> queue;
  private final Supplier<Optional<Supplier<F>>> nextPainting;
  private boolean stale;

  /**
   * @param nextPainting reads the present state, and gives the work that paints it, if there is any
   */
  PaintScheduler(Background.Latest<F> queue, Supplier<Optional<Supplier<F>>> nextPainting) {
    this.queue = queue;
    this.nextPainting = nextPainting;
  }

  void refresh() {
    stale = true;
    start();
  }

  boolean isIdle() {
    return !stale;
  }

  Observed<Boolean> failed() {
    return queue.failed();
  }

  @Override
  public void handle(long nowNanos) {
    // Stopped a pulse late, so that a drag does not stop and start the timer on every frame.
    if (!stale) {
      stop();
      return;
    }
    stale = false;
    nextPainting.get().ifPresent(queue::submit);
  }
}
