package motionlab.ui.model;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Background threads, none of which keeps the application alive. */
public final class Threads {
  /** For short jobs such as a formula or a preview. Its thread ends when it has nothing to do. */
  public static final Executor ERRANDS =
      new ThreadPoolExecutor(
          0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), daemon("errands"));

  private Threads() {}

  public static ThreadFactory daemon(String name) {
    return work -> {
      Thread thread = new Thread(work, name);
      thread.setDaemon(true);
      return thread;
    };
  }

  /** Does short work off the UI thread, and hands the result or the failure back on it. */
  public static <T> void errand(Supplier<T> work, Consumer<T> done, Consumer<Throwable> failed) {
    ERRANDS.execute(
        () -> {
          try {
            T result = work.get();
            Platform.runLater(() -> done.accept(result));
          } catch (RuntimeException | Error e) {
            Platform.runLater(() -> failed.accept(e));
          }
        });
  }
}
