package motionlab.ui;

import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/**
 * Holds content that changes on every frame, so that the change does not lay the whole window out
 * again.
 */
public class Island extends Pane {
  private final Region content;

  /** The style sheet gives the island its size. */
  public Island(Region content) {
    this.content = content;
    content.setManaged(false);
    getChildren().add(content);
  }

  @Override
  protected void layoutChildren() {
    content.resizeRelocate(0, 0, getWidth(), getHeight());
  }
}
