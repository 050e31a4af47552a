package motionlab.app;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import motionlab.text.BadInput;
import org.jspecify.annotations.Nullable;

/** Brings the last state back, and keeps the present one on disk a moment after each change. */
public final class Autosaver {
  private static final long DELAY_MILLIS = 700;

  private final Path home;
  private final Executor writer =
      CompletableFuture.delayedExecutor(
          DELAY_MILLIS, TimeUnit.MILLISECONDS, Background.thread("autosave"));
  private final AtomicReference<@Nullable SavedState> pending = new AtomicReference<>();
  private Autosave store;
  private volatile SavedState restored = SavedState.fresh();
  private volatile String problem = "";
  private boolean closed;

  /** Reads the disk, so make it off the application's thread. */
  public Autosaver(Path home) {
    this.home = home;
    store = Autosave.claim(home);
    load();
  }

  /** What the next window opens with: the state on disk, and later that of the window before. */
  public SavedState restored() {
    return restored;
  }

  /** False while the state cannot be written, as on a full disk. */
  public boolean works() {
    return problem.isEmpty();
  }

  /** Gives the workspace its last state, and follows it from then on. */
  void attach(WorkspaceModel workspace, Notices notices, Background background) {
    restore(workspace, notices);
    workspace
        .state()
        .onChange(
            () -> {
              restored = workspace.state().get();
              if (pending.getAndSet(restored) == null) {
                writer.execute(
                    () -> savePending(message -> background.later(() -> notices.warn(message))));
              }
            });
  }

  synchronized void close(SavedState last) {
    if (!closed) {
      closed = true;
      save(last);
      store.close();
    }
  }

  private void restore(WorkspaceModel workspace, Notices notices) {
    workspace.restore(restored);
    if (!works()) {
      notices.warn(problem);
    }
    offerAbandoned(workspace, notices, Set.of());
  }

  /** Each start restores one copy's state, so the unsaved slides of any other are offered. */
  private void offerAbandoned(WorkspaceModel workspace, Notices notices, Set<Path> seen) {
    List<Path> abandoned = Autosave.abandoned(home, store);
    abandoned.stream()
        .min(Comparator.comparing(seen::contains))
        .ifPresent(
            folder ->
                notices.offer(
                    Notices.TEXT.get("notice.abandoned"),
                    Notices.Kind.ADVICE,
                    Notices.TEXT.get("offer.switch"),
                    () -> {
                      Set<Path> visited =
                          new HashSet<>(
                              abandoned.stream().allMatch(seen::contains) ? Set.of() : seen);
                      store.folder().ifPresent(visited::add);
                      if (switchTo(folder, workspace.state().get())) {
                        workspace.restore(restored);
                      }
                      if (!works()) {
                        notices.warn(problem);
                      }
                      offerAbandoned(workspace, notices, visited);
                    }));
  }

  /**
   * The present state stays in its own folder, from which it is offered in turn if it is unsaved.
   */
  private synchronized boolean switchTo(Path folder, SavedState present) {
    Optional<Autosave> other = save(present) ? Autosave.take(folder) : Optional.empty();
    other.ifPresent(
        taken -> {
          pending.set(null);
          store.close();
          store = taken;
          load();
        });
    return other.isPresent();
  }

  private void load() {
    try {
      restored = store.load();
    } catch (BadInput e) {
      restored = SavedState.fresh();
      problem = e.getMessage();
    }
  }

  private synchronized void savePending(Consumer<String> warn) {
    SavedState state = pending.getAndSet(null);
    String before = problem;
    if (state != null && !closed && !save(state) && !problem.equals(before)) {
      warn.accept(problem);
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
