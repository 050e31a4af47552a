package motionlab.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;

/**
 * A control that is told when to look at the state again, so that it needs no listener of its own.
 */
record ControlView(Node node, Consumer<ControlState> follower) {
  void follow(ControlState state) {
    follower.accept(state);
  }

  /** Several controls inside one node. */
  static ControlView of(Node node, List<ControlView> parts) {
    return new ControlView(node, state -> parts.forEach(part -> part.follow(state)));
  }

  ControlView and(Consumer<ControlState> more) {
    return new ControlView(node, follower.andThen(more));
  }
}
