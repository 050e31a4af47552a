package motionlab.app;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Does work off the application's thread, and hands the result back on it. A failure becomes a
 * notice.
 */
public final class Background {
  private final Executor application;
  private final Function<String, Executor> newWorker;
  private final Notices notices;
  private final Executor shared;
  private int unfinished;

  /** A new worker is an executor that runs one task at a time, made for a thread's name. */
  public Background(Executor application, Function<String, Executor> newWorker, Notices notices) {
    this.application = application;
    this.newWorker = newWorker;
    this.notices = notices;
    shared = newWorker.apply("background");
  }

  /** A thread that ends when it has nothing to do, and never keeps the application alive. */
  public static Executor thread(String name) {
    return new ThreadPoolExecutor(
        0,
        1,
        5,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        work -> {
          Thread thread = new Thread(work, name);
          thread.setDaemon(true);
          return thread;
        });
  }

  /** For short work, such as a formula or a preview. */
  public <T> void run(Supplier<T> work, Consumer<T> done) {
    run(shared, work, done, succeeded -> {});
  }

  public boolean isIdle() {
    return unfinished == 0;
  }

  /** Runs something on the application's thread, from any other. */
  public void later(Runnable action) {
    application.execute(action);
  }

  /** A queue, with a thread of its own, in which newer work replaces what has not begun. */
  public <T> Latest<T> latest(String name, Consumer<T> done) {
    return new Latest<>(newWorker.apply(name), done);
  }

  /** The ending runs last, and hears whether there was a result. */
  private <T> void run(
      Executor worker, Supplier<T> work, Consumer<T> done, Consumer<Boolean> ending) {
    unfinished++;
    CompletableFuture<?> unused =
        CompletableFuture.supplyAsync(work, worker)
            .whenCompleteAsync(
                (result, problem) -> {
                  unfinished--;
                  if (problem == null) {
                    notices.guard(() -> done.accept(result));
                  } else {
                    notices.guard(
                        () ->
                            notices.fail(Objects.requireNonNullElse(problem.getCause(), problem)));
                  }
                  notices.guard(() -> ending.accept(problem == null));
                },
                application);
  }

  /** See {@link #latest}. Work begins only once the result before it has been handed over. */
  public final class Latest<T> {
    private final Executor worker;
    private final Consumer<T> done;
    private final Value<Boolean> failed = new Value<>(false);
    private @Nullable Supplier<T> waiting;
    private boolean busy;

    private Latest(Executor worker, Consumer<T> done) {
      this.worker = worker;
      this.done = done;
    }

    public void submit(Supplier<T> work) {
      waiting = work;
      advance();
    }

    public boolean hasWaitingWork() {
      return waiting != null;
    }

    /** Whether the last work threw. */
    public Observed<Boolean> failed() {
      return failed;
    }

    private void advance() {
      Supplier<T> work = waiting;
      if (work != null && !busy) {
        waiting = null;
        busy = true;
        run(
            worker,
            work,
            done,
            succeeded -> {
              busy = false;
              notices.guard(() -> failed.set(!succeeded));
              advance();
            });
      }
    }
  }
}
