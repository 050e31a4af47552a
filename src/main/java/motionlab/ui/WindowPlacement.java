package motionlab.ui;

import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Gives the main window its first size and place. */
final class WindowPlacement {
  private static final double WIDTH = 1366;
  private static final double HEIGHT = 768;

  /** GTK's default of 200 pixels, or less on a scaled screen. */
  private static final double LARGEST_LOST_SIDE = 200;

  private WindowPlacement() {}

  static void place(Stage stage) {
    Rectangle2D screen = Screen.getPrimary().getVisualBounds();
    double width = Math.min(WIDTH, screen.getWidth());
    double height = Math.min(HEIGHT, screen.getHeight());
    Runnable size =
        () -> {
          stage.setWidth(width);
          stage.setHeight(height);
        };
    size.run();
    // Left to centre a window as high as the screen, JavaFX can put its title bar out of reach.
    stage.setX(screen.getMinX() + (screen.getWidth() - width) / 2);
    stage.setY(screen.getMinY() + (screen.getHeight() - height) / 3);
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
