package motionlab.ui.model;

import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import motionlab.text.BadInput;
import motionlab.ui.Ui;

/** Messages for the user. */
public final class Notices {
  /**
   * The serial number tells apart two notices with the same words. Details are there to be copied.
   */
  public record Notice(int serial, String text, boolean problem, String details) {}

  private final ObjectProperty<Notice> latest =
      new SimpleObjectProperty<>(new Notice(0, "", false, ""));
  private String shownFailure = "";

  public ObservableValue<Notice> latest() {
    return latest;
  }

  public void tell(String text) {
    post(text, false, "");
  }

  public void warn(String text) {
    post(text, true, "");
  }

  public void copy(String text) {
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    tell(Ui.TEXT.get("notice.copied"));
  }

  /** Runs something that may refuse the user's input. */
  public void guard(Runnable action) {
    try {
      action.run();
    } catch (BadInput e) {
      warn(e.getMessage());
    }
  }

  /** Reports what went wrong. A fault that repeats on every frame is reported once. */
  public void fail(Throwable problem) {
    if (problem instanceof BadInput refusal) {
      warn(refusal.getMessage());
      return;
    }
    if (!problem.toString().equals(shownFailure)) {
      shownFailure = problem.toString();
      String details = org.apache.commons.lang3.exception.ExceptionUtils.getStackTrace(problem);
      System.err.print(details);
      post(Ui.TEXT.get("notice.failure", BadInput.quote(problem.toString())), true, details);
    }
  }

  public void dismissed() {
    shownFailure = "";
  }

  private void post(String text, boolean problem, String details) {
    latest.set(new Notice(latest.get().serial() + 1, text, problem, details));
  }
}
