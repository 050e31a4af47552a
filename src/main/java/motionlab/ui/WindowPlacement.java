package motionlab.ui;

import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The size and place that the main window opens with. */
record WindowPlacement(Rectangle2D area, boolean maximised) {
  private static final double WIDTH = 1366;
  private static final double HEIGHT = 768;

  /** GTK's default of 200 pixels, or less on a scaled screen. */
  private static final double LARGEST_LOST_SIDE = 200;

  static WindowPlacement first() {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width = Math.min(WIDTH, screen.getWidth());
    double height = Math.min(HEIGHT, screen.getHeight());
    // Left to centre a window as high as the screen, JavaFX can put its title bar out of reach.
    return new WindowPlacement(
        new Rectangle2D(
            screen.getMinX() + (screen.getWidth() - width) / 2,
            screen.getMinY() + (screen.getHeight() - height) / 3,
            width,
            height),
        false);
  }

  static WindowPlacement of(Stage stage) {
    return new WindowPlacement(
        new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight()),
        stage.isMaximized());
  }

  void applyTo(Stage stage) {
    Runnable size =
        () -> {
          stage.setWidth(area.getWidth());
          stage.setHeight(area.getHeight());
        };
    size.run();
    stage.setX(area.getMinX());
    stage.setY(area.getMinY());
    stage.setMaximized(maximised);
    // Under some Linux window managers a new window loses its size, and gets GTK's default.
    Scene scene = stage.getScene();
    List.of(scene.widthProperty(), scene.heightProperty())
        .forEach(
            side ->
                side.subscribe(
                    (was, now) -> {
                      if (scene.getWidth() > 0
                          && Math.max(scene.getWidth(), scene.getHeight()) <= LARGEST_LOST_SIDE
                          && Math.abs(scene.getWidth() - scene.getHeight()) <= 1) {
                        Platform.runLater(size);
                      }
                    }));
  }
}
