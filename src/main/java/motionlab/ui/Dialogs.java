package motionlab.ui;

import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Screen;
import javafx.stage.Window;
import motionlab.ui.model.Lab;

/** Dialogs in the window's own theme and text size. */
public final class Dialogs {
  private Dialogs() {}

  public static Dialog<ButtonType> create(
      Lab lab, Window owner, String title, Node content, ButtonType... buttons) {
    Dialog<ButtonType> dialog = new Dialog<>();
    dialog.initOwner(owner);
    dialog.setTitle(title);

    dialog.getDialogPane().setContent(content);
    dialog.getDialogPane().getButtonTypes().setAll(buttons);
    dialog
        .getDialogPane()
        .setMaxSize(
            Screen.getPrimary().getVisualBounds().getWidth() - 20,
            Screen.getPrimary().getVisualBounds().getHeight() - 50);
    lab.appearance().dressDialog(dialog.getDialogPane());
    for (ButtonType type : buttons) {
      Node button = dialog.getDialogPane().lookupButton(type);
      ButtonBar.setButtonUniformSize(button, false);
    }
    Window window = dialog.getDialogPane().getScene().getWindow();

    // A text field would keep Escape to itself.
    window.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && event.getTarget() instanceof TextInputControl) {
            dialog.close();
          }
        });
    return dialog;
  }

  /** Waits for the answer. */
  public static boolean mayReplace(Lab lab, Window owner, String question) {
    ButtonType replace = button("replace", ButtonBar.ButtonData.OTHER);
    return create(
            lab,
            owner,
            Ui.TEXT.get("app"),
            Ui.wrapped(question, "question-text"),
            replace,
            button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE))
        .showAndWait()
        .filter(replace::equals)
        .isPresent();
  }

  public static void tell(Lab lab, Window owner, String title, Node content) {
    create(lab, owner, title, content, button("close", ButtonBar.ButtonData.CANCEL_CLOSE)).show();
  }

  /**
   * Labelled by {@code button.ID}, since JavaFX's own buttons would follow the system's language.
   */
  public static ButtonType button(String id, ButtonBar.ButtonData role) {
    return new ButtonType(Ui.TEXT.get("button." + id), role);
  }
}
