package motionlab.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.application.Platform;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Window;
import motionlab.lesson.Widget;
import motionlab.ui.files.Documents;
import motionlab.ui.model.Lab;

/** What the whole window does with the mouse, dropped files and the keys that are not in a menu. */
record Gestures(Lab lab, Commands commands, Documents documents) {
  private static final KeyCombination OTHER_REDO = KeyCombination.valueOf("Shortcut+Shift+Z");

  void listenTo(Scene scene) {
    AtomicReference<EventTarget> pressed = new AtomicReference<>(scene);
    scene.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          pressed.set(event.getTarget());
          lab.desk().beginDrag();
        });
    // A press that closes a menu goes no further, and a slider fails on a drag without its press.
    scene.addEventFilter(
        MouseEvent.MOUSE_DRAGGED,
        event -> {
          if (lab.desk().drag().getValue() == null || !event.getTarget().equals(pressed.get())) {
            event.consume();
          }
        });
    scene.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> lab.desk().endDrag());
    scene.addEventFilter(KeyEvent.KEY_PRESSED, this::beforeControls);
    scene.addEventHandler(
        KeyEvent.KEY_PRESSED, event -> lessonAction(event).ifPresent(lab.playback()::press));
    scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> lab.playback().release());
    // The release of a key or button is lost when another window takes the focus.
    scene
        .windowProperty()
        .flatMap(Window::focusedProperty)
        .subscribe(
            (was, focused) -> {
              if (!Boolean.TRUE.equals(focused)) {
                lab.playback().release();
                lab.desk().endDrag();
              }
            });
    scene.setOnDragOver(
        event -> {
          if (event.getDragboard().hasFiles()) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    scene.setOnDragDropped(
        event -> {
          List<Path> files = event.getDragboard().getFiles().stream().map(File::toPath).toList();
          event.setDropCompleted(!files.isEmpty());
          // After the drop has ended, or a question would hang the program that the files came
          // from.
          Platform.runLater(() -> commands.run(() -> documents.drop(files)));
        });
  }

  /** Keys that a focused control would otherwise swallow. */
  private void beforeControls(KeyEvent event) {
    boolean presenting = lab.appearance().presenting().get();
    boolean undoing =
        event.isShortcutDown() && event.getCode() == KeyCode.Z && !event.isShiftDown();
    boolean redoing =
        OTHER_REDO.match(event) || (event.isShortcutDown() && event.getCode() == KeyCode.Y);
    boolean typing = event.getTarget() instanceof TextInputControl field && field.isUndoable();
    String command =
        presenting && event.getCode() == KeyCode.PAGE_DOWN
            ? "next"
            : presenting && event.getCode() == KeyCode.PAGE_UP
                ? "previous"
                : presenting && event.getCode() == KeyCode.ESCAPE
                    ? "present"
                    : undoing && !typing ? "undo" : redoing && !typing ? "redo" : "";
    if (!command.isEmpty()) {
      event.consume();
      commands.run(command);
    }
  }

  private Optional<Widget.Action> lessonAction(KeyEvent event) {
    if (event.isShortcutDown()
        || event.isAltDown()
        || event.getTarget() instanceof TextInputControl) {
      return Optional.empty();
    }
    String key = event.getCode().getName().replace("Numpad ", "");
    return lab.desk()
        .current()
        .lesson()
        .actions()
        .filter(action -> key.equals(String.valueOf(action.key())))
        .findFirst();
  }
}
