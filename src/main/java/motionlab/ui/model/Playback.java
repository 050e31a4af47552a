package motionlab.ui.model;

import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import motionlab.lesson.Clock;
import motionlab.lesson.Widget;
import org.jspecify.annotations.Nullable;

/** Moves the playhead. Its timer runs only while something plays or a button is held. */
public final class Playback {
  /** After a stall, the playhead moves on by no more than this. */
  private static final double LONGEST_TICK_SECONDS = 0.25;

  private final Desk desk;
  private final Studio studio;
  private final Appearance appearance;
  private final Notices notices;
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final BooleanProperty looping = new SimpleBooleanProperty();
  private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
  private final AnimationTimer timer =
      new AnimationTimer() {
        @Override
        public void handle(long nowNanos) {
          tick(nowNanos);
        }
      };
  private Widget.@Nullable Action pressed;
  private Object pressGesture = new Object();
  private long lastNanos;

  Playback(Desk desk, Studio studio, Appearance appearance, Notices notices) {
    this.desk = desk;
    this.studio = studio;
    this.appearance = appearance;
    this.notices = notices;
    playing.subscribe((was, now) -> updateTimer());
    desk.lesson().subscribe((was, now) -> pause());
    desk.slideIndex().subscribe((was, now) -> pause());
    appearance.reducedMotion().subscribe((was, now) -> pause());
  }

  public ObservableValue<Boolean> playing() {
    return playing;
  }

  public BooleanProperty looping() {
    return looping;
  }

  public ObjectProperty<Double> speed() {
    return speed;
  }

  public boolean timerRuns() {
    return playing.get() || (pressed != null && pressed.held());
  }

  public void toggle() {
    if (playing.get()) {
      pause();
    } else {
      play();
    }
  }

  public void pause() {
    playing.set(false);
  }

  /** Plays on after something that the user added, unless they have asked for reduced motion. */
  public void playUnlessReduced() {
    if (!appearance.reducedMotion().get()) {
      playing.set(true);
    }
  }

  public void rewind() {
    desk.seek(0);
  }

  /** Pauses on the simulated frame that ends nearest to a time. */
  public void scrubTo(double seconds) {
    pause();
    Clock clock = studio.clock();
    int before = clock.frameAt(seconds);
    boolean afterIsNearer = clock.time(before + 1) - seconds < seconds - clock.time(before);
    desk.seek(Math.min(clock.spanSeconds(), clock.time(afterIsNearer ? before + 1 : before)));
  }

  /** By simulated frames, whatever the speed. */
  public void step(int frames) {
    pause();
    Clock clock = studio.clock();
    int frame = Math.max(0, Math.min(clock.lastFrame(), clock.frameAt(seconds()) + frames));
    desk.seek(Math.min(clock.spanSeconds(), clock.time(frame)));
  }

  public void reset() {
    pause();
    looping.set(false);
    speed.set(1.0);
  }

  /** A lesson's button or key goes down. The key's auto-repeat is ignored. */
  public void press(Widget.Action action) {
    if (action.equals(pressed)) {
      return;
    }
    pressed = action;
    pressGesture = new Object();
    if (action.held()) {
      pause();
      updateTimer();
      return;
    }
    Clock clock = studio.clock();
    apply(action, clock.time(clock.frameAt(seconds())));
    playUnlessReduced();
  }

  public void release() {
    pressed = null;
    updateTimer();
  }

  private void play() {
    if (seconds() >= studio.clock().spanSeconds()) {
      rewind();
    }
    playing.set(true);
  }

  private double seconds() {
    return desk.current().atSeconds();
  }

  private void apply(Widget.Action action, double seconds) {
    notices.guard(
        () -> desk.edit(action.edit().apply(desk.current().settings(), seconds), pressGesture));
  }

  private void updateTimer() {
    lastNanos = 0;
    if (timerRuns()) {
      timer.start();
    } else {
      timer.stop();
    }
  }

  private void tick(long nowNanos) {
    double elapsed =
        lastNanos == 0 ? 0 : Math.min(LONGEST_TICK_SECONDS, (nowNanos - lastNanos) / 1e9);
    lastNanos = nowNanos;
    if (!playing.get()) {
      if (pressed != null) {
        apply(pressed, elapsed);
      }
      return;
    }
    double span = studio.clock().spanSeconds();
    double next = seconds() + elapsed * speed.get();
    desk.seek(next < span ? next : looping.get() ? next % span : span);
    // An event just added at the end may be about to lengthen the timeline.
    if (next >= span && !looping.get() && studio.showsPresentSettings()) {
      pause();
    }
  }
}
