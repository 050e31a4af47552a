package motionlab.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import motionlab.slide.Slide;
import motionlab.ui.model.Lab;

/**
 * A control that is told when to look at the desk again, so that it needs no listener of its own.
 */
public record ControlView(Node node, Consumer<Slide> follower) {
  void follow(Slide slide) {
    follower.accept(slide);
  }

  /** Several controls inside one node. */
  static ControlView of(Node node, List<ControlView> parts) {
    return new ControlView(node, slide -> parts.forEach(part -> part.follow(slide)));
  }

  ControlView and(Consumer<Slide> more) {
    return new ControlView(node, follower.andThen(more));
  }

  /** Runs the action after every change that can alter a control. */
  static void onChange(Lab lab, Runnable action) {
    Stream.<ObservableValue<?>>of(
            lab.desk().slide(),
            lab.desk().guide(),
            lab.desk().drag(),
            lab.spotlight(),
            lab.appearance().theme(),
            lab.appearance().presenting())
        .forEach(input -> input.subscribe((was, now) -> action.run()));
    action.run();
  }
}
