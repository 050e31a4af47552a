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
import motionlab.app.Notices;
import motionlab.text.Progress;
import motionlab.ui.common.Dialogs;
import motionlab.ui.common.Nodes;
import motionlab.ui.common.UiText;
import org.jspecify.annotations.Nullable;

/**
 * Work that runs off the UI thread. If it takes more than a moment, a dialog shows its progress.
 */
final class Job {
  private static final long PATIENCE_MILLIS = 300;

  private final Dialogs dialogs;
  private final String what;
  private final ProgressBar bar = new ProgressBar();
  private volatile boolean cancelled;
  private volatile int shownPercent;
  private boolean finished;
  private @Nullable Dialog<ButtonType> dialog;

  Job(Dialogs dialogs, String what) {
    this.dialogs = dialogs;
    this.what = what;
  }

  /** A refusal or a failure becomes a notice, and a cancelled job ends without a word. */
  <T> void run(Function<Progress, T> work, Consumer<T> done, Notices notices) {
    CompletableFuture.delayedExecutor(PATIENCE_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater)
        .execute(this::showDialog);
    Thread thread =
        new Thread(
            () -> {
              Runnable ending;
              try {
                T result = work.apply(this::reached);
                ending = () -> notices.guard(() -> done.accept(result));
              } catch (CancellationException e) {
                ending = () -> {};
              } catch (RuntimeException | Error e) {
                ending = () -> notices.fail(e);
              }
              Platform.runLater(this::finish);
              Platform.runLater(ending);
            },
            "job");
    thread.setDaemon(true);
    thread.start();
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

  private void showDialog() {
    if (finished || !dialogs.front().isShowing()) {
      return;
    }
    bar.setMaxWidth(Double.MAX_VALUE);
    bar.setAccessibleText(what);
    dialog =
        dialogs.create(
            UiText.TEXT.get("app"),
            Nodes.styled(new VBox(Nodes.wrapped(what), bar), "job"),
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
