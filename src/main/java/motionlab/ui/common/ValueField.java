package motionlab.ui.common;

import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import motionlab.text.BadInput;

/**
 * A field whose text applies on Enter or on leaving it. Refused text gives way to the old value.
 */
public final class ValueField extends TextField {
  private final Consumer<String> apply;
  private final Label complaint;
  private String shown = "";

  /**
   * @param apply may throw {@link BadInput}
   * @param complaint where a refusal is shown
   */
  public ValueField(String name, Consumer<String> apply, Label complaint) {
    this.apply = apply;
    this.complaint = complaint;
    getStyleClass().add("value");
    setAccessibleText(name);
    setOnAction(event -> commit());
    focusedProperty()
        .subscribe(
            (was, now) -> {
              if (!now) {
                commit();
              }
            });
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            setText(shown);
            complain("");
          }
        });
  }

  /** Applies what has been typed in the focused field but not yet entered. */
  public static void commitTyping(Scene scene) {
    if (scene.getFocusOwner() instanceof ValueField field) {
      field.commit();
    }
  }

  public static Label complaintLabel() {
    Label label = Nodes.wrapped("", "complaint");
    Nodes.show(label, false);
    return label;
  }

  /** What the user is typing stays, unless the value itself has changed. */
  public void show(String text) {
    if (!text.equals(shown)) {
      shown = text;
      setText(text);
      complain("");
    }
  }

  public void commit() {
    if (getText().equals(shown)) {
      return;
    }
    try {
      apply.accept(getText());
      complain("");
    } catch (BadInput e) {
      complain(e.getMessage());
    }
    setText(shown);
  }

  public void complain(String message) {
    Nodes.say(complaint, message, true);
    pseudoClassStateChanged(PseudoClass.getPseudoClass("danger"), !message.isEmpty());
  }
}
