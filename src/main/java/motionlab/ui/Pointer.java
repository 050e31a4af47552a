package motionlab.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.event.EventTarget;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.stage.Window;
import motionlab.app.Playback;
import motionlab.app.WorkspaceModel;

/** What a whole window does with the mouse and with dropped files. */
record Pointer(WorkspaceModel workspace, Playback playback, Consumer<List<Path>> dropped) {
  void listenTo(Scene scene) {
    AtomicReference<EventTarget> pressed = new AtomicReference<>(scene);
    scene.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          pressed.set(event.getTarget());
          workspace.beginDrag();
        });
    // A press that closes a menu goes no further, and a slider fails on a drag without its press.
    scene.addEventFilter(
        MouseEvent.MOUSE_DRAGGED,
        event -> {
          if (!workspace.dragging().get() || !event.getTarget().equals(pressed.get())) {
            event.consume();
          }
        });
    scene.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> workspace.endDrag());
    // The release of a key or button is lost when another window takes the focus.
    scene
        .windowProperty()
        .flatMap(Window::focusedProperty)
        .subscribe(
            (was, focused) -> {
              if (!Boolean.TRUE.equals(focused)) {
                playback.release();
                workspace.endDrag();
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
          List<File> files = event.getDragboard().getFiles();
          event.setDropCompleted(!files.isEmpty());
          // After the drop has ended, or a question would hang the program that the files came
          // from.
          if (!files.isEmpty()) {
            Platform.runLater(() -> dropped.accept(files.stream().map(File::toPath).toList()));
          }
        });
  }
}
