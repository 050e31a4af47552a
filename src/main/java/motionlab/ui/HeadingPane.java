package motionlab.ui;

import javafx.geometry.Orientation;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** The title, and after it the question if there is room to read it whole. */
public final class HeadingPane extends Pane {
  private static final double GAP = 12;

  private Region title() {
    return (Region) getChildren().get(0);
  }

  @Override
  public Orientation getContentBias() {
    return Orientation.HORIZONTAL;
  }

  @Override
  protected double computeMinWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefWidth(double height) {
    return 0;
  }

  @Override
  protected double computePrefHeight(double width) {
    return title().prefHeight(width > 0 ? width : -1);
  }

  @Override
  protected void layoutChildren() {
    double width = Math.min(getWidth(), Math.ceil(title().prefWidth(-1)));
    title().resizeRelocate(0, 0, width, getHeight());
    Region question = (Region) getChildren().get(1);
    double wanted = Math.ceil(question.prefWidth(-1));
    question.setVisible(width + GAP + wanted <= getWidth());
    question.resizeRelocate(width + GAP, 1, wanted, getHeight());
  }
}
