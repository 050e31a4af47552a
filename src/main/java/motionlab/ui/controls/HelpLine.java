package motionlab.ui.controls;

import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Shows the help of the control that is under the pointer or has the focus. */
final class HelpLine {
  private HelpLine() {}

  static void attach(Node control, String help) {
    control.getProperties().put(HelpLine.class, help);
    control.setAccessibleHelp(help);
  }

  static void follow(Node panel, Label line) {
    panel.addEventFilter(
        MouseEvent.MOUSE_ENTERED_TARGET, event -> show((Node) event.getTarget(), line));
    panel.sceneProperty().flatMap(Scene::focusOwnerProperty).subscribe(owner -> show(owner, line));
  }

  private static void show(@Nullable Node from, Label line) {
    for (Node node = from; node != null; node = node.getParent()) {
      if (node.hasProperties() && node.getProperties().get(HelpLine.class) instanceof String help) {
        line.setText(help);
        return;
      }
    }
  }
}
