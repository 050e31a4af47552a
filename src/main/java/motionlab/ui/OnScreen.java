package motionlab.ui;

import javafx.animation.AnimationTimer;

/** Waits for what is in the scene now to have been drawn, which it has by the third pulse. */
public final class OnScreen extends AnimationTimer {
  private final Runnable action;
  private int pulses;

  private OnScreen(Runnable action) {
    this.action = action;
  }

  public static void then(Runnable action) {
    new OnScreen(action).start();
  }

  @Override
  public void handle(long nowNanos) {
    if (++pulses == 3) {
      stop();
      action.run();
    }
  }
}
