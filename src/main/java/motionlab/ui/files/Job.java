package motionlab.ui.files;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import motionlab.text.BadInput;
import motionlab.text.Progress;
import motionlab.ui.Dialogs;
import motionlab.ui.Ui;
import motionlab.ui.model.Lab;
import motionlab.ui.model.Threads;
import org.jspecify.annotations.Nullable;

/**
 * Work that runs off the UI thread. If it takes more than a moment, a dialog shows its progress.
 */
public final class Job {
  private static final long PATIENCE_MILLIS = 300;

  private final ProgressBar bar = new ProgressBar();
  private volatile boolean cancelled;
  private volatile int shownPercent;
  private boolean finished;
  private @Nullable Dialog<ButtonType> dialog;

  private Job() {}

  /** A refusal or a failure becomes a notice, and a cancelled job ends without a word. */
  public static <T> void run(
      Lab lab, Window owner, String what, Function<Progress, T> work, Consumer<T> done) {
    Job job = new Job();
    CompletableFuture.delayedExecutor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
        .execute(() -> job.showDialog(lab, owner, what));
    Threads.daemon("job")
        .newThread(
            () -> {
              Runnable ending;
              try {
                T result = work.apply(job::reached);
                ending = () -> lab.notices().guard(() -> done.accept(result));
              } catch (CancellationException e) {
                ending = () -> {};
              } catch (OutOfMemoryError e) {
                ending = () -> lab.notices().fail(BadInput.of("memory"));
              } catch (RuntimeException | Error e) {
                ending = () -> lab.notices().fail(e);
              }
              Platform.runLater(job::finish);
              Platform.runLater(ending);
            })
        .start();
  }

  private void reached(double fraction) {
    if (cancelled) {
      throw new CancellationException();
    }
    int percent = (int) (100 * fraction);
    if (percent != shownPercent) {
      shownPercent = percent;
      Platform.runLater(() -> bar.setProgress(fraction));
    }
  }

  private void showDialog(Lab lab, Window owner, String what) {
    if (finished || !owner.isShowing()) {
      return;
    }
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.setAccessibleText(what);
    dialog =
        Dialogs.create(
            lab,
            owner,
            Ui.TEXT.get("app"),
            Ui.styled(new VBox(Ui.wrapped(what), bar), "job"),
            Dialogs.button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
    dialog.setOnHidden(event -> cancelled = true);
    dialog.show();
  }

  private void finish() {
    finished = true;
    // An indeterminate bar would go on animating.
    bar.setProgress(1);
    if (dialog != null) {
      dialog.close();
    }
  }
}
