package motionlab.ui.files;

import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import motionlab.app.Autosave;
import motionlab.app.SavedState;
import motionlab.text.BadInput;
import motionlab.ui.model.Lab;
import motionlab.ui.model.Threads;
import org.jspecify.annotations.Nullable;

/** Brings the last state back, and keeps the present one on disk a moment after each change. */
public final class Autosaver {
  private static final long DELAY_MILLIS = 700;

  private final Autosave store;
  private final ScheduledExecutorService writer =
      Executors.newSingleThreadScheduledExecutor(Threads.daemon("autosave"));
  private final AtomicReference<@Nullable SavedState> pending = new AtomicReference<>();
  private SavedState restored = SavedState.fresh();
  private volatile String problem = "";

  /** Reads the disk, so make it off the UI thread. */
  public Autosaver(Path home) {
    store = Autosave.claim(home);
    try {
      restored = store.load();
    } catch (BadInput e) {
      problem = e.getMessage();
    }
  }

  public SavedState restored() {
    return restored;
  }

  /** False while the state cannot be written, as on a full disk. */
  public boolean works() {
    return problem.isEmpty();
  }

  public void follow(Lab lab) {
    if (!problem.isEmpty()) {
      lab.notices().warn(problem);
    }
    Runnable changed =
        () -> {
          if (pending.getAndSet(lab.desk().state()) == null && !writer.isShutdown()) {
            Future<?> unused =
                writer.schedule(() -> savePending(lab), DELAY_MILLIS, TimeUnit.MILLISECONDS);
          }
        };
    lab.desk().revision().subscribe((was, now) -> changed.run());
    lab.desk()
        .slide()
        .subscribe(
            (was, now) -> {
              if (!lab.playback().playing().getValue()) {
                changed.run();
              }
            });
    lab.playback().playing().subscribe((was, now) -> changed.run());
  }

  public void close(SavedState last) {
    writer.shutdown();
    synchronized (this) {
      pending.set(null);
      save(last);
      store.close();
    }
  }

  private synchronized void savePending(Lab lab) {
    SavedState state = pending.getAndSet(null);
    boolean worked = works();
    if (state != null && !save(state) && worked) {
      Platform.runLater(() -> lab.notices().warn(problem));
    }
  }

  private boolean save(SavedState state) {
    try {
      store.save(state);
      problem = "";
    } catch (BadInput e) {
      problem = e.getMessage();
    }
    return works();
  }
}
