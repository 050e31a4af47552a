package motionlab.ui.common;

import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/**
 * Holds content that changes on every frame, so that the change does not lay the whole window out
 * again.
 */
public class LayoutBoundary extends Pane {
  private final Region content;

  /** The style sheet gives it its size. */
  public LayoutBoundary(Region content) {
    this.content = content;
    content.setManaged(false);
    getChildren().add(content);
  }

  /** One of its content's size, for a control whose size changes only with the text size. */
  public static LayoutBoundary around(Region control) {
    LayoutBoundary boundary =
        new LayoutBoundary(control) {
          @Override
          protected double computePrefWidth(double height) {
            return control.prefWidth(height);
          }

          @Override
          protected double computePrefHeight(double width) {
            return control.prefHeight(width);
          }
        };
    boundary.setMaxHeight(USE_PREF_SIZE);
    // The style sheet gives this in em, so it changes with the text size.
    boundary.minHeightProperty().subscribe((was, now) -> boundary.requestLayout());
    return Nodes.styled(boundary, "layout-boundary");
  }

  @Override
  protected void layoutChildren() {
    content.resizeRelocate(0, 0, getWidth(), getHeight());
  }
}
