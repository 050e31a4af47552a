package motionlab.ui;

import javafx.animation.AnimationTimer;
import motionlab.app.Playback;

/** Tells the playback how much time has passed, on each pulse for as long as it asks. */
final class PlaybackTimer extends AnimationTimer {
  private final Playback playback;
  private long lastNanos;

  private PlaybackTimer(Playback playback) {
    this.playback = playback;
  }

  static void drive(Playback playback) {
    PlaybackTimer timer = new PlaybackTimer(playback);
    playback
        .needsTicks()
        .subscribe(
            needed -> {
              timer.lastNanos = 0;
              if (needed) {
                timer.start();
              } else {
                timer.stop();
              }
            });
  }

  @Override
  public void handle(long nowNanos) {
    double elapsedSeconds = lastNanos == 0 ? 0 : (nowNanos - lastNanos) / 1e9;
    lastNanos = nowNanos;
    playback.tick(elapsedSeconds);
  }
}
