package motionlab.ui;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.KeyCombination;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import motionlab.app.Value;
import motionlab.app.WorkspaceModel;
import org.jspecify.annotations.Nullable;

/**
 * Puts the presentation on the class's screen and, where there is another, the teacher's window on
 * that.
 */
final class PresenterScreens {
  private final Stage stage;
  private final WorkspaceModel workspace;
  private final Value<Integer> chosenScreen;
  private final Supplier<Stage> newTeacherWindow;
  private List<Rectangle2D> screens = pluggedScreens();
  private @Nullable Stage teacher;
  private @Nullable Rectangle2D placeBefore;
  private boolean moving;

  /**
   * @param chosenScreen counted from 1; 0 for one that the window is not on
   */
  PresenterScreens(
      Stage stage,
      WorkspaceModel workspace,
      Value<Integer> chosenScreen,
      Supplier<Stage> newTeacherWindow) {
    this.stage = stage;
    this.workspace = workspace;
    this.chosenScreen = chosenScreen;
    this.newTeacherWindow = newTeacherWindow;
  }

  void follow() {
    stage.setFullScreenExitHint("");
    stage.setFullScreenExitKeyCombination(KeyCombination.NO_MATCH);
    workspace.presenting().onChange(this::arrange);
    InvalidationListener plugged = all -> Platform.runLater(() -> use(pluggedScreens()));
    Screen.getScreens().addListener(plugged);
    stage.addEventHandler(
        WindowEvent.WINDOW_HIDING,
        event -> {
          Screen.getScreens().removeListener(plugged);
          hideTeacher();
        });
    // The system, too, can end full screen.
    stage
        .fullScreenProperty()
        .subscribe(
            (was, now) -> {
              if (!now && !moving) {
                Platform.runLater(
                    () -> workspace.present(workspace.presenting().get() && stage.isFullScreen()));
              }
            });
  }

  /** The room on each screen, the primary one's first. */
  void use(List<Rectangle2D> newScreens) {
    screens = newScreens;
    arrange();
  }

  boolean hasTeacherScreen() {
    return teacher != null && teacher.isShowing();
  }

  private static List<Rectangle2D> pluggedScreens() {
    return Screen.getScreens().stream().map(Screen::getVisualBounds).toList();
  }

  private void arrange() {
    moving = true;
    if (workspace.presenting().get()) {
      present();
    } else {
      hideTeacher();
      stage.setFullScreen(false);
      Rectangle2D before = placeBefore;
      placeBefore = null;
      if (before != null) {
        move(stage, screenOf(before).intersects(before) ? before : screenOf(before));
      }
    }
    moving = false;
  }

  private Rectangle2D screenOf(Rectangle2D window) {
    return screens.stream()
        .filter(
            screen ->
                screen.contains(
                    window.getMinX() + window.getWidth() / 2,
                    window.getMinY() + window.getHeight() / 2))
        .findFirst()
        .orElse(screens.get(0));
  }

  private void present() {
    Rectangle2D place = WindowPlacement.of(stage).area();
    Rectangle2D home = screenOf(placeBefore == null ? place : placeBefore);
    int chosen = chosenScreen.get();
    Rectangle2D forClass =
        chosen >= 1 && chosen <= screens.size()
            ? screens.get(chosen - 1)
            : screens.stream().filter(screen -> !screen.equals(home)).findFirst().orElse(home);
    if (!forClass.equals(screenOf(place)) || stage.isFullScreen()) {
      placeBefore = placeBefore == null ? place : placeBefore;
      stage.setFullScreen(false);
      stage.setMaximized(false);
      move(stage, forClass);
    }
    stage.setFullScreen(true);
    screens.stream()
        .filter(screen -> !screen.equals(forClass))
        .min(Comparator.comparing(screen -> !screen.equals(home)))
        .ifPresentOrElse(this::showTeacher, this::hideTeacher);
  }

  private void showTeacher(Rectangle2D screen) {
    if (teacher == null) {
      teacher = newTeacherWindow.get();
      teacher.setOnCloseRequest(event -> workspace.present(false));
    }
    move(teacher, screen);
    teacher.show();
  }

  private void hideTeacher() {
    if (teacher != null) {
      teacher.hide();
    }
  }

  private static void move(Stage window, Rectangle2D area) {
    window.setX(area.getMinX());
    window.setY(area.getMinY());
    window.setWidth(area.getWidth());
    window.setHeight(area.getHeight());
  }
}
